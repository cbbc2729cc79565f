// IPSC 2003 G, Hackenbush on any graph.
// A move cuts an edge, and whatever no longer reaches vertex 1 falls. Who cannot move loses.
// By the fusion principle, the vertices of a cycle merge, and each of its edges becomes a loop,
// of value 1. A bridge adds 1 to the value of what stands on it, and parts side by side add by XOR.
// The first player wins unless the graph's value is 0.
// From `hackenbench export ipsc2003g --variant simd-hooks-fuse`. MIT licence.
use std::cell::Cell;
use std::collections::TryReserveError;
use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::hint::select_unpredictable;
use std::io::{BufWriter, ErrorKind, Read, Write, self};
use std::mem::replace;
use std::ops::{BitXor, BitXorAssign, Range};
use std::process::ExitCode;
use std::slice::ChunksExactMut;
use std::sync::LazyLock;

// Hackenbush on any graph, as a fold over a spanning tree.
#[derive(Clone, Copy, Default)]
#[repr(C, packed(4))]
pub struct FusedSubtree {
	tag_xor: u64,
	value: Nimber,
}
impl FusedSubtree {
	#[inline]
	pub fn is_on_bridge(self) -> bool {
		self.tag_xor == 0
	}
	#[inline]
	pub fn merge_with(self, other: Self) -> Self {
		Self { tag_xor: self.tag_xor ^ other.tag_xor, value: self.value ^ other.value }
	}
}
impl Fold for FusedSubtree {
	#[inline]
	fn merge_child(self, child: Self) -> Self {
		let subtree = Colon(child.value);
		let value = select_unpredictable(
			child.is_on_bridge(),
			subtree.get_bridge_value(),
			subtree.get_cycle_value(),
		);
		self.merge_with(Self { value, ..child })
	}
	#[inline]
	fn get_value(self) -> Nimber {
		self.value
	}
}
pub struct TagGenerator(u64);
impl Default for TagGenerator {
	fn default() -> Self {
		Self(RandomState::new().hash_one(()))
	}
}
impl TagGenerator {
	#[inline]
	pub fn generate_tag_pair(&mut self) -> [FusedSubtree; 2] {
		self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
		let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
		let tag_xor = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
		[0, 1].map(|value| FusedSubtree { tag_xor, value: Nimber(value) })
	}
}

// The games' recurrences: how a vertex's state is computed from its children's.
pub trait Fold: Copy + Default {
	fn merge_child(self, child: Self) -> Self;
	fn get_value(self) -> Nimber;
}

// Hackenbush on a tree, by the colon principle: `g(v) = XOR of (g(child) + 1)`.
#[derive(Clone, Copy, Default)]
pub struct Colon(pub Nimber);
impl Colon {
	#[inline]
	pub fn get_bridge_value(self) -> Nimber {
		Nimber(self.0.0 + 1)
	}
	#[inline]
	pub fn get_cycle_value(self) -> Nimber {
		self.0 ^ Nimber(1)
	}
}
impl Fold for Colon {
	#[inline]
	fn merge_child(self, child: Self) -> Self {
		Self(self.0 ^ child.get_bridge_value())
	}
	#[inline]
	fn get_value(self) -> Nimber {
		self.0
	}
}

// Vertices, edges, graph sizes and their validation.
pub type Vertex = u32;
pub type Edge = [Vertex; 2];
pub const GROUND: Vertex = 1;
pub const LIMIT: u32 = 100_000_000;
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
	Tree,
	Multigraph,
}
pub trait Sink {
	fn begin(&mut self, size: Size) -> Result<(), Fault>;
	fn add(&mut self, edges: &[Edge]);
}
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
	pub vertices: u32,
	pub edges: u32,
}
impl Size {
	#[inline]
	pub fn new(class: Class, vertices: u32, edges: u32) -> Result<Self, Fault> {
		match class {
			_ if vertices > LIMIT => Err(Fault::TooManyVertices(vertices)),
			Class::Tree if vertices == 0 => Err(Fault::NoGround),
			Class::Multigraph if vertices == 0 => Err(Fault::NoGround),
			Class::Multigraph if edges > LIMIT => Err(Fault::TooManyEdges(edges)),
			_ => Ok(Self { vertices, edges }),
		}
	}
	#[inline]
	pub fn slots(self) -> usize {
		self.vertices as usize + 1
	}
	#[inline]
	pub fn stray_label(self, labels: &[Vertex]) -> Option<(usize, Fault)> {
		let max_offset =
			run_with_avx2(|| labels.iter().fold(0, |max, label| label.wrapping_sub(1).max(max)));
		if max_offset < self.vertices {
			return None;
		}
		let index = labels.iter().position(|label| label.wrapping_sub(1) >= self.vertices)?;
		match labels[index] {
			0 => Some((index, Fault::LabelZero)),
			label => Some((index, Fault::LabelTooLarge { label, vertices: self.vertices })),
		}
	}
}

// Selects the fastest decoder that the CPU supports: AVX2, or else a byte at a time.
pub struct Simd;
impl Decoder for Simd {
	fn decode_block(block: &[u8], numbers: &mut [u32]) -> Option<usize> {
		#[cfg(target_arch = "x86_64")]
		if vector::has_vector_support() {
			return unsafe { decode_strips(block, numbers) };
		}
		ByteLoop::decode_block(block, numbers)
	}
}
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn decode_strips(block: &[u8], numbers: &mut [u32]) -> Option<usize> {
	static TABLE: [u64; strip::TABLE_SIZE] = {
		let mut table = [0; strip::TABLE_SIZE];
		strip::fill_shuffle_table(&mut table);
		table
	};
	let mut words = [0; STRIP_CAPACITY];
	let mut count = 0;
	for start in (CHUNK_SIZE..block.len()).step_by(STRIP_SIZE) {
		let chunk_count = STRIP_SIZE.min(block.len() - start) / CHUNK_SIZE;
		let text = &block[start - CHUNK_SIZE..];
		match strip::decode_strip(text, chunk_count, &TABLE, &mut words, &mut numbers[count..]) {
			strip::DECLINED => return None,
			strip_count => count += strip_count,
		}
	}
	Some(count)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
	pub framing: Framing,
	pub class: Class,
}
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
	Counted,
}

// Hackenbush on any graph, with no adjacency lists:
#[derive(Default)]
pub struct FusionSolver {
	renumbering: Renumbering,
	grown_graph: GrownGraph,
	spanning_forest: SpanningForest<WideCell<FusedSubtree>>,
}
impl FusionSolver {
	#[inline]
	pub fn fold_graph(
		&mut self,
		initial_state: impl Fn(Slot) -> FusedSubtree,
		mut visit: impl FnMut(Slot, FusedSubtree, Slot),
	) -> Result<Nimber, Fault> {
		if let Some(value) = self.grown_graph.fold_graph(&initial_state, &mut visit)? {
			return Ok(value);
		}
		let GrownGraph { growth_order, tag_generator, .. } = &mut self.grown_graph;
		let peeler = self.spanning_forest.extract_forest(
			growth_order.size,
			&mut growth_order.edges,
			initial_state,
		)?;
		for &edge in &growth_order.edges {
			for (endpoint, tag) in edge.into_iter().zip(tag_generator.generate_tag_pair()) {
				let cell = &mut peeler.cells[endpoint as usize];
				let state = cell.get_state().merge_with(tag);
				*cell = WideCell::new(cell.get_degree(), cell.get_neighbour_xor(), state);
			}
		}
		peeler.pin_root(GROUND);
		peeler.peel_all(
			&mut |(child, child_state), (parent, parent_state): (Slot, FusedSubtree)| {
				visit(child, child_state, parent);
				parent_state.merge_child(child_state)
			},
		);
		Ok(peeler.cells[GROUND as usize].get_state().get_value())
	}
}
impl Sink for FusionSolver {
	fn begin(&mut self, size: Size) -> Result<(), Fault> {
		self.grown_graph.growth_order.begin(size)
	}
	fn add(&mut self, edges: &[Edge]) {
		self.grown_graph.growth_order.add(edges);
	}
}
impl Solver for FusionSolver {
	fn finish(&mut self) -> Result<Nimber, Fault> {
		let GrowthOrder { size, edges, .. } = &mut self.grown_graph.growth_order;
		if size.edges < size.vertices / 4 {
			*size = self.renumbering.drop_isolated_vertices(*size, edges)?;
		}
		self.fold_graph(|_| FusedSubtree::default(), |_, _, _| ())
	}
}

// Fast path for a graph whose edges are in growth order, which gives a spanning tree directly.
#[derive(Default)]
pub struct GrownGraph {
	pub growth_order: GrowthOrder,
	pub tag_generator: TagGenerator,
	states: Vec<FusedSubtree>,
}
impl GrownGraph {
	#[inline(never)]
	pub fn fold_graph(
		&mut self,
		initial_state: impl Fn(Slot) -> FusedSubtree,
		mut visit: impl FnMut(Slot, FusedSubtree, Slot),
	) -> Result<Option<Nimber>, Fault> {
		let Self { growth_order, tag_generator, states } = self;
		if !growth_order.arrange_edges() {
			return Ok(None);
		}
		reserve_capacity(states, count_slots(growth_order.size))?;
		states.extend((0..count_slots(growth_order.size) as Slot).map(initial_state));
		let states = &mut states[..];
		growth_order.remove_non_tree_edges(|edge| {
			for (endpoint, tag) in edge.into_iter().zip(tag_generator.generate_tag_pair()) {
				states[endpoint as usize] = states[endpoint as usize].merge_with(tag);
			}
		});
		growth_order.visit_bottom_up(move |child, parent| {
			visit(child, states[child as usize], parent);
			states[parent as usize] = states[parent as usize].merge_child(states[child as usize]);
		});
		Ok(Some(self.states[GROUND as usize].get_value()))
	}
}

// Detects edge lists in growth order: each edge after the first has an endpoint in an earlier edge.
#[derive(Default)]
pub struct GrowthOrder {
	pub size: Size,
	pub edges: Vec<Edge>,
	flags: Vec<bool>,
	non_tree_masks: Vec<u64>,
}
impl Sink for GrowthOrder {
	#[inline]
	fn begin(&mut self, size: Size) -> Result<(), Fault> {
		self.size = size;
		refill_buffer(&mut self.non_tree_masks, size.edges.div_ceil(64) as usize, 0)?;
		reserve_capacity(&mut self.flags, count_slots(size))?;
		reserve_capacity(&mut self.edges, size.edges as usize)
	}
	#[inline]
	fn add(&mut self, edges: &[Edge]) {
		for batch in edges.chunks(BATCH_SIZE) {
			let start = self.edges.len();
			self.edges.extend_from_slice(batch);
			hash_labels(&mut self.edges[start..]);
		}
	}
}
impl GrowthOrder {
	#[inline]
	pub fn arrange_edges(&mut self) -> bool {
		let are_adjacent = |[a, b]: &[Edge; 2]| a.iter().any(|endpoint| b.contains(endpoint));
		if self.edges.first_chunk().is_none_or(are_adjacent) && self.orient_edges() {
			return true;
		}
		if !self.edges.last_chunk().is_some_and(are_adjacent) {
			return false;
		}
		self.edges.reverse();
		self.orient_edges()
	}
	fn orient_edges(&mut self) -> bool {
		self.flags.clear();
		self.flags.resize(count_slots(self.size), false);
		let is_seen = &mut self.flags[..];
		if let Some(&[first_vertex, _]) = self.edges.first() {
			is_seen[first_vertex as usize] = true;
		}
		for (edges, non_tree_mask) in self.edges.chunks_mut(64).zip(&mut self.non_tree_masks) {
			let mut u_seen_mask = 0u64;
			let mut v_seen_mask = 0u64;
			for_each_unrolled(edges, |&[u, v]| {
				u_seen_mask = 2 * u_seen_mask + u64::from(is_seen[u as usize]);
				v_seen_mask = 2 * v_seen_mask + u64::from(is_seen[v as usize]);
				is_seen[u as usize] = true;
				is_seen[v as usize] = true;
			});
			let unused_bits = 64 - edges.len();
			if u_seen_mask | v_seen_mask != u64::MAX >> unused_bits {
				return false;
			}
			*non_tree_mask = (u_seen_mask & v_seen_mask) << unused_bits;
			let flip_mask = v_seen_mask & !u_seen_mask;
			if flip_mask != 0 {
				run_with_avx2(move || flip_edges(edges, flip_mask));
			}
		}
		true
	}
	#[inline]
	pub fn remove_non_tree_edges(&mut self, mut visit: impl FnMut(Edge)) {
		if self.non_tree_masks.iter().all(|&mask| mask == 0) {
			return;
		}
		let edges = Cell::from_mut(&mut self.edges[..]).as_slice_of_cells();
		let mut retained_count = 0;
		for (chunk, &non_tree_mask) in edges.chunks(64).zip(&self.non_tree_masks) {
			let mut unvisited_mask = non_tree_mask;
			while unvisited_mask != 0 {
				visit(chunk[63 - unvisited_mask.trailing_zeros() as usize].get());
				unvisited_mask &= unvisited_mask - 1;
			}
			let mut tree_mask = !non_tree_mask;
			for_each_unrolled(chunk, |edge| {
				edges[retained_count].set(edge.get());
				retained_count += (tree_mask >> 63) as usize;
				tree_mask <<= 1;
			});
		}
		self.edges.truncate(retained_count);
	}
	#[inline(always)]
	pub fn visit_bottom_up(&mut self, mut visit: impl FnMut(Slot, Slot)) {
		let edges = &mut self.edges[..];
		let is_on_root_path = &mut self.flags[..];
		if edges.first().is_none_or(|&[first_vertex, _]| first_vertex == GROUND) {
			let (remainder, chunks) = edges.as_rchunks::<4>();
			for chunk in chunks.iter().rev() {
				for &[parent, child] in chunk.iter().rev() {
					visit(child, parent);
				}
			}
			for &[parent, child] in remainder.iter().rev() {
				visit(child, parent);
			}
			return;
		}
		is_on_root_path.fill(false);
		is_on_root_path[GROUND as usize] = true;
		let edges = Cell::from_mut(edges).as_slice_of_cells();
		let mut deferred_count = 0;
		for [parent, child] in edges.iter().rev().map(Cell::get) {
			if !is_on_root_path[child as usize] {
				visit(child, parent);
				continue;
			}
			is_on_root_path[parent as usize] = true;
			deferred_count += 1;
			edges[edges.len() - deferred_count].set([child, parent]);
		}
		for [parent, child] in edges[edges.len() - deferred_count..].iter().map(Cell::get) {
			visit(child, parent);
		}
	}
}

// Drops the isolated vertices of a graph, so that solving it takes time in its edge count alone.
#[derive(Default)]
pub struct Renumbering {
	new_labels: Vec<Vertex>,
	old_slots: Vec<Slot>,
}
impl Renumbering {
	pub fn drop_isolated_vertices(
		&mut self,
		size: Size,
		edges: &mut [Edge],
	) -> Result<Size, Fault> {
		let Self { new_labels, old_slots } = self;
		grow_buffer(new_labels, count_slots(size), 0)?;
		reserve_capacity(old_slots, 2 * edges.len() + 1)?;
		old_slots.push(GROUND);
		new_labels[GROUND as usize] = GROUND;
		for endpoint in edges.as_flattened_mut() {
			let new_label = &mut new_labels[*endpoint as usize];
			if *new_label == 0 {
				old_slots.push(*endpoint);
				*new_label = old_slots.len() as Vertex;
			}
			*endpoint = *new_label;
		}
		for &slot in old_slots.iter() {
			new_labels[slot as usize] = 0;
		}
		hash_labels(edges);
		Ok(Size { vertices: old_slots.len() as u32, ..size })
	}
}

// Finds a spanning forest by hooking and union-find, with no graph traversal.
const SPANNING_BATCH_SIZE: usize = 256;
#[derive(Default)]
pub struct SpanningForest<C> {
	trees: DisjointSets,
	batch: Vec<Edge>,
	peeler: Peeler<C>,
}
impl<C: VertexCell> SpanningForest<C> {
	pub fn extract_forest(
		&mut self,
		size: Size,
		edges: &mut Vec<Edge>,
		initial_state: impl Fn(Slot) -> C::State,
	) -> Result<&mut Peeler<C>, Fault> {
		self.batch.resize(SPANNING_BATCH_SIZE, [0; 2]);
		refill_buffer(&mut self.trees.parents, count_slots(size), 0)?;
		self.assign_parents(edges);
		let max_forest_size = Size { edges: size.vertices, ..size };
		self.peeler.begin_from_parents(max_forest_size, &self.trees.parents, initial_state)?;
		self.trees.compress_parents();
		self.join_trees(edges);
		Ok(&mut self.peeler)
	}
	#[inline(never)]
	fn assign_parents(&mut self, edges: &mut Vec<Edge>) {
		let parents = &mut self.trees.parents[..];
		let batch = &mut self.batch[..SPANNING_BATCH_SIZE];
		let mut retained_count = 0;
		for start in (0..edges.len()).step_by(SPANNING_BATCH_SIZE) {
			let batch = &mut batch[..SPANNING_BATCH_SIZE.min(edges.len() - start)];
			let pairs = batch.iter_mut().zip(&edges[start..]);
			run_with_avx2(|| {
				for (sorted, &edge) in pairs {
					*sorted = sort_endpoints(edge);
				}
			});
			prefetch_indices(parents, batch.iter().map(|&[_, high]| high));
			let retained = &mut edges[..];
			for &[low, high] in batch.iter() {
				let displaced =
					if low == high { low } else { replace(&mut parents[high as usize], low) };
				retained[retained_count] = [displaced, high];
				retained_count += usize::from(displaced != 0);
			}
		}
		edges.truncate(retained_count);
	}
	#[inline(never)]
	fn join_trees(&mut self, edges: &mut Vec<Edge>) {
		let remaining = &mut edges[..];
		let batch = &mut self.batch[..SPANNING_BATCH_SIZE];
		let trees = &mut self.trees;
		let mut retained_count = 0;
		for start in (0..remaining.len()).step_by(SPANNING_BATCH_SIZE) {
			let batch_edges = remaining[start..].iter().take(SPANNING_BATCH_SIZE);
			trees.prefetch_paths(batch_edges.flatten().copied());
			let endpoints = remaining[start..].as_flattened();
			for (ancestor, &endpoint) in batch.as_flattened_mut().iter_mut().zip(endpoints) {
				*ancestor = trees.get_parent(trees.get_parent(trees.get_parent(endpoint)));
			}
			let mut tree_edge_count = 0;
			for index in 0..SPANNING_BATCH_SIZE.min(remaining.len() - start) {
				let edge = remaining[start + index];
				let [u_ancestor, v_ancestor] = batch[index];
				let u_root = trees.find_root(u_ancestor);
				let v_root = trees.find_root(v_ancestor);
				trees.set_parent(u_root.max(v_root), u_root.min(v_root));
				batch[tree_edge_count % SPANNING_BATCH_SIZE] = edge;
				remaining[retained_count] = edge;
				tree_edge_count += usize::from(u_root != v_root);
				retained_count += usize::from(u_root == v_root);
			}
			self.peeler.add_slot_edges(&batch[..tree_edge_count]);
		}
		edges.truncate(retained_count);
	}
}

// What the peeler stores per vertex. The fields are adjacent, so a visit costs one cache miss.
pub trait VertexCell: Copy + Default {
	type State: Copy + Default;
	const MAX_DEGREE: u32;
	fn new(degree: u32, neighbour_xor: Slot, state: Self::State) -> Self;
	fn get_degree(self) -> u32;
	fn get_neighbour_xor(self) -> Slot;
	fn get_state(self) -> Self::State;
	fn add_neighbour(&mut self, neighbour: Slot);
	fn remove_leaf(&mut self, leaf: Slot, state: Self::State);
}
#[derive(Clone, Copy, Default)]
#[repr(C, packed(4))]
pub struct WideCell<S: Copy> {
	adjacency: u64,
	state: S,
}
impl<S: Copy + Default> VertexCell for WideCell<S> {
	type State = S;
	const MAX_DEGREE: u32 = u32::MAX;
	#[inline]
	fn new(degree: u32, neighbour_xor: Slot, state: S) -> Self {
		Self { adjacency: u64::from(degree) << 32 | u64::from(neighbour_xor), state }
	}
	#[inline]
	fn get_degree(self) -> u32 {
		(self.adjacency >> 32) as u32
	}
	#[inline]
	fn get_neighbour_xor(self) -> Slot {
		self.adjacency as Slot
	}
	#[inline]
	fn get_state(self) -> S {
		self.state
	}
	#[inline]
	fn add_neighbour(&mut self, neighbour: Slot) {
		self.adjacency = (self.adjacency ^ u64::from(neighbour)) + (1 << 32);
	}
	#[inline]
	fn remove_leaf(&mut self, leaf: Slot, state: S) {
		let adjacency = (self.adjacency ^ u64::from(leaf)).wrapping_sub(1 << 32);
		*self = Self { adjacency, state };
	}
}
pub trait FoldEdge<S>: FnMut((Slot, S), (Slot, S)) -> S {}
impl<S, F: FnMut((Slot, S), (Slot, S)) -> S> FoldEdge<S> for F {}

// Folds a forest by removing ("peeling") its leaves, with no adjacency lists.
const SLOTS_PER_BLOCK: usize = 1024;
const RAKE_CUTOFF: usize = 24;
#[derive(Default)]
pub struct Peeler<C> {
	pub cells: Vec<C>,
	leaves: Vec<Slot>,
	list_ranker: ListRanker,
	unpeeled_edge_count: usize,
}
impl<C: VertexCell> Peeler<C> {
	#[inline]
	pub fn begin_graph(
		&mut self,
		size: Size,
		initial_state: impl Fn(Slot) -> C::State,
	) -> Result<(), Fault> {
		self.unpeeled_edge_count = 0;
		self.list_ranker.begin_graph(size)?;
		reserve_capacity(&mut self.cells, count_slots(size))?;
		let cells = (0..count_slots(size) as Slot).map(|slot| C::new(0, 0, initial_state(slot)));
		run_with_avx2(|| self.cells.extend(cells));
		Ok(())
	}
	#[inline]
	pub fn begin_from_parents(
		&mut self,
		size: Size,
		parents: &[Slot],
		initial_state: impl Fn(Slot) -> C::State,
	) -> Result<(), Fault> {
		self.list_ranker.begin_graph(size)?;
		self.list_ranker.sample_parents(parents);
		self.unpeeled_edge_count = parents.iter().filter(|&&parent| parent != 0).count();
		self.cells.try_reserve_exact(parents.len().saturating_sub(self.cells.len()))?;
		self.cells.resize(parents.len(), C::default());
		let cells = &mut self.cells[..parents.len()];
		cells[0] = C::default();
		for start in (1..parents.len()).step_by(PREFETCH_BATCH_SIZE) {
			let batch = start..parents.len().min(start + PREFETCH_BATCH_SIZE);
			prefetch_indices(cells, parents[batch.clone()].iter().copied());
			for slot in batch {
				let parent = parents[slot];
				cells[slot] = C::new(u32::from(parent != 0), parent, initial_state(slot as Slot));
				cells[parent as usize].add_neighbour(slot as Slot);
			}
		}
		cells[0] = C::default();
		Ok(())
	}
	#[inline]
	pub fn add_slot_edges(&mut self, edges: &[Edge]) {
		let cells = &mut self.cells[..];
		prefetch_indices(cells, edges.as_flattened().iter().copied());
		for_each_unrolled(edges, |&[u, v]| {
			cells[u as usize].add_neighbour(v);
			cells[v as usize].add_neighbour(u);
		});
		self.list_ranker.sample_edges(edges);
		self.unpeeled_edge_count += edges.len();
	}
	#[inline]
	pub fn pin_root(&mut self, root: Slot) {
		self.cells[root as usize].add_neighbour(0);
		self.cells[root as usize].add_neighbour(0);
	}
	pub fn peel_all(&mut self, fold_edge: &mut impl FoldEdge<C::State>) -> bool {
		if self.cells.len() <= RAKE_CUTOFF {
			self.peel_small_graph(fold_edge);
			return self.unpeeled_edge_count == 0;
		}
		let leaf_count = self.rake_blocks(fold_edge);
		let raked_root_count = self.cells[0].get_degree().wrapping_neg() & C::MAX_DEGREE;
		self.unpeeled_edge_count = self.unpeeled_edge_count.wrapping_add(raked_root_count as usize);
		self.list_ranker.find_paths(&mut self.cells, self.unpeeled_edge_count);
		for index in 0..leaf_count {
			self.peel_path(self.leaves[index], fold_edge);
		}
		self.unpeeled_edge_count == 0
	}
	#[inline(always)]
	fn rake_blocks(&mut self, fold_edge: &mut impl FoldEdge<C::State>) -> usize {
		self.leaves.resize(2 * SLOTS_PER_BLOCK, 0);
		let cutoff = RAKE_CUTOFF.min(self.cells.len() / 16);
		let mut leaf_count = 0;
		for start in (0..self.cells.len()).step_by(SLOTS_PER_BLOCK).rev() {
			let block = start..self.cells.len().min(start + SLOTS_PER_BLOCK);
			let new_leaves = &mut self.leaves[leaf_count..leaf_count + block.len()];
			list_leaves(&self.cells[block], start as Slot, new_leaves);
			leaf_count += retain_greater_than(0, new_leaves);
			let max_pending_count = if start == 0 { cutoff } else { SLOTS_PER_BLOCK / 2 };
			while leaf_count > max_pending_count {
				rake_leaves(&mut self.cells, &mut self.leaves[..leaf_count], fold_edge);
				self.unpeeled_edge_count = self.unpeeled_edge_count.wrapping_sub(leaf_count);
				let max_unscanned_slot = start.saturating_sub(1) as Slot;
				leaf_count =
					retain_greater_than(max_unscanned_slot, &mut self.leaves[..leaf_count]);
			}
		}
		leaf_count
	}
	#[inline(never)]
	fn peel_small_graph(&mut self, fold_edge: &mut impl FoldEdge<C::State>) {
		let cells = &mut self.cells[..];
		let mut peeled_count = 0;
		for cursor in (1..cells.len()).rev() {
			let mut vertex = cursor as Slot;
			let mut cell = cells[cursor];
			while (u64::from(cell.get_degree() ^ 1) << 32 | u64::from(!vertex))
				<= u64::from(!(cursor as Slot))
			{
				(vertex, cell) = peel_leaf(cells, vertex, cell, fold_edge);
				peeled_count += 1;
			}
		}
		self.unpeeled_edge_count -= peeled_count;
	}
	#[inline(never)]
	fn peel_path(&mut self, leaf: Slot, fold_edge: &mut impl FoldEdge<C::State>) {
		let cells = &mut self.cells[..];
		let mut peeled_count = 0;
		let mut vertex = leaf;
		let mut cell = cells[leaf as usize];
		while cell.get_degree() == 1 {
			let parent = cells[cell.get_neighbour_xor() as usize];
			if parent.get_degree() == C::MAX_DEGREE {
				let path = self.list_ranker.get_path(parent);
				peeled_count += path.len();
				(vertex, cell) = self.list_ranker.fold_path(path, cells, (vertex, cell), fold_edge);
			} else {
				peeled_count += 1;
				(vertex, cell) = peel_leaf(cells, vertex, cell, fold_edge);
			}
		}
		self.unpeeled_edge_count -= peeled_count;
	}
}
#[inline(always)]
fn peel_leaf<C: VertexCell>(
	cells: &mut [C],
	leaf: Slot,
	cell: C,
	fold_edge: &mut impl FoldEdge<C::State>,
) -> (Slot, C) {
	let parent = cell.get_neighbour_xor();
	let parent_cell = &mut cells[parent as usize];
	let state = fold_edge((leaf, cell.get_state()), (parent, parent_cell.get_state()));
	parent_cell.remove_leaf(leaf, state);
	(parent, *parent_cell)
}
fn list_leaves<C: VertexCell>(cells: &[C], first_slot: Slot, output: &mut [Slot]) {
	run_with_avx2(move || {
		for (index, (slot, cell)) in output.iter_mut().zip(cells).enumerate() {
			*slot = u32::from(cell.get_degree() == 1) * (first_slot + index as Slot);
		}
	});
}
#[inline(never)]
fn rake_leaves<C: VertexCell>(
	cells: &mut [C],
	leaves: &mut [Slot],
	fold_edge: &mut impl FoldEdge<C::State>,
) {
	prefetch_indices(cells, leaves.iter().copied());
	prefetch_indices(cells, leaves.iter().map(|&leaf| cells[leaf as usize].get_neighbour_xor()));
	for_each_unrolled(Cell::from_mut(leaves).as_slice_of_cells(), |item| {
		let leaf = item.get();
		let (parent, parent_cell) = peel_leaf(cells, leaf, cells[leaf as usize], fold_edge);
		item.set(select_unpredictable(parent_cell.get_degree() == 1, parent, 0));
	});
}

// Maps vertex labels to array indices ("slots"), so that strided labels do not conflict in the cache.
pub type Slot = u32;
pub const PAGE_SIZE: usize = 512;
pub const GROUP_SIZE: usize = 8;
pub const BATCH_SIZE: usize = 1024;
#[inline]
pub fn get_label_hasher() -> impl Fn(Vertex) -> Slot + Copy {
	static KEY: LazyLock<u32> = LazyLock::new(|| RandomState::new().hash_one(()) as u32);
	create_label_hasher(*KEY)
}
#[inline]
fn create_label_hasher(key: u32) -> impl Fn(Vertex) -> Slot + Copy {
	move |label| {
		let product = (label / PAGE_SIZE as u32).wrapping_mul(key | 1);
		let page_hash = (product ^ product >> 16).wrapping_mul(0x9e37_79b1) >> 23;
		label ^ (page_hash & !(GROUP_SIZE as u32 - 1))
	}
}
#[inline]
pub fn hash_labels(edges: &mut [Edge]) -> &[Edge] {
	let hash_label = get_label_hasher();
	let endpoints = edges.as_flattened_mut();
	run_with_avx2(move || {
		for endpoint in endpoints {
			*endpoint = hash_label(*endpoint);
		}
	});
	edges
}
#[inline]
pub fn count_slots(size: Size) -> usize {
	size.slots().next_multiple_of(if size.slots() > PAGE_SIZE { PAGE_SIZE } else { 1 })
}

// The loop that an export runs: read a case, solve it, print the winner.
pub fn answer_stdin<D: Decoder>(
	format: Format,
	player_names: [&str; 2],
	mut solver: impl Solver,
) -> ExitCode {
	let input = io::stdin().lock();
	let output = io::stdout().lock();
	match write_answers(input, output, D::decode_block, format, player_names, &mut solver) {
		Ok(()) => ExitCode::SUCCESS,
		Err(error) => {
			let _ = writeln!(io::stderr(), "error: {error}");
			ExitCode::FAILURE
		}
	}
}
pub fn write_answers(
	input: impl Read,
	output: impl Write,
	decode: DecodeFn,
	format: Format,
	player_names: [&str; 2],
	solver: &mut dyn Solver,
) -> io::Result<()> {
	let mut cases = CaseParser::new(Tokenizer::new(input, decode), format);
	let mut output = BufWriter::new(output);
	loop {
		match next_value(&mut cases, solver) {
			Ok(Some(value)) => {
				output.write_all(player_names[usize::from(value == Nimber::ZERO)].as_bytes())?;
				output.write_all(b"\n")?;
			}
			Ok(None) => return output.flush(),
			Err(error) => return Err(describe_parse_error(error, cases.case, cases.source.error)),
		}
	}
}
#[cold]
fn describe_parse_error(error: ParseError, case: u64, token_error: Option<Cause>) -> io::Error {
	let (expected, cause) = match error {
		ParseError::Missing(field) => (field, token_error.unwrap_or(Cause::Truncated)),
		ParseError::Number(fault) | ParseError::Graph(fault) => (Field::End, Cause::Graph(fault)),
	};
	if matches!(cause, Cause::NulByte) {
		return io::Error::other("the input has NUL bytes: it must be ASCII or UTF-8, not UTF-16");
	}
	io::Error::other(InputError { case: Some(case), line: None, expected, cause })
}

// Disjoint sets with path halving. The caller chooses which root survives a union.
#[derive(Default)]
pub struct DisjointSets {
	pub parents: Vec<Vertex>,
}
impl DisjointSets {
	#[inline(never)]
	pub fn compress_parents(&mut self) {
		let parents = &mut self.parents[..];
		for start in (1..parents.len()).step_by(PREFETCH_BATCH_SIZE) {
			let batch = start..parents.len().min(start + PREFETCH_BATCH_SIZE);
			prefetch_indices(parents, parents[batch.clone()].iter().copied());
			for vertex in batch {
				let parent = parents[vertex] as usize;
				parents[vertex] =
					select_unpredictable(parent == 0, vertex as Vertex, parents[parent]);
			}
		}
	}
	#[inline]
	pub fn get_parent(&self, vertex: Vertex) -> Vertex {
		self.parents[vertex as usize]
	}
	#[inline]
	pub fn find_root(&mut self, mut vertex: Vertex) -> Vertex {
		loop {
			let parent = self.get_parent(vertex);
			let grandparent = self.get_parent(parent);
			if parent == grandparent {
				return parent;
			}
			self.set_parent(vertex, grandparent);
			vertex = grandparent;
		}
	}
	#[inline]
	pub fn prefetch_paths(&self, vertices: impl Iterator<Item = Vertex> + Clone) {
		let get_parent = |vertex| self.get_parent(vertex);
		prefetch_indices(&self.parents, vertices.clone());
		prefetch_indices(&self.parents, vertices.clone().map(get_parent));
		prefetch_indices(&self.parents, vertices.clone().map(get_parent).map(get_parent));
		prefetch_indices(&self.parents, vertices.map(get_parent).map(get_parent).map(get_parent));
	}
	#[inline]
	pub fn set_parent(&mut self, vertex: Vertex, parent: Vertex) {
		self.parents[vertex as usize] = parent;
	}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
	TooManyVertices(u32),
	TooManyEdges(u32),
	NoGround,
	LabelZero,
	LabelTooLarge { label: u32, vertices: u32 },
	OutOfMemory,
}
impl From<TryReserveError> for Fault {
	fn from(_: TryReserveError) -> Self {
		Self::OutOfMemory
	}
}
impl fmt::Display for Fault {
	fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
		match self {
			Self::TooManyVertices(count) => write!(f, "{count} vertices is over the limit of 10^8"),
			Self::TooManyEdges(count) => write!(f, "{count} edges is over the limit of 10^8"),
			Self::NoGround => write!(f, "0 vertices, but vertex 1 is needed as the ground"),
			Self::LabelZero => write!(f, "label 0, but labels start at 1"),
			Self::LabelTooLarge { label, vertices } => {
				write!(f, "label {label}, but the vertex count is {vertices}")
			}
			Self::OutOfMemory => write!(f, "not enough memory for a graph of this size"),
		}
	}
}
impl std::error::Error for Fault {}

// Interchangeable decoders from text to numbers.
pub trait Decoder {
	fn decode_block(block: &[u8], numbers: &mut [u32]) -> Option<usize>;
}
pub type DecodeFn = fn(&[u8], &mut [u32]) -> Option<usize>;
pub const MAX_DIGITS: usize = 8;
pub const STRIP_SIZE: usize = 4096;
pub const STRIP_CAPACITY: usize = STRIP_SIZE / 2 + 64;

// The SIMD decoder, in the subset of Rust that prints as C++: 32 bytes, or 8 numbers, in each step.
#[cfg(target_arch = "x86_64")]
mod strip {
use super::*;
pub const DECLINED: usize = STRIP_CAPACITY;
pub const TABLE_SIZE: usize = 1028;
const WHITESPACE_INDEX: usize = 1024;
pub const fn fill_shuffle_table(table: &mut [u64]) {
	let mut unused: usize = 0;
	while unused < 4 {
		table[unused] = !0;
		unused += 1;
	}
	let mut ends: usize = 1;
	while ends < 256 {
		table[4 * ends] =
			0x0001_0203_0405_0607 + 0x0101_0101_0101_0101 * (ends as u32).trailing_zeros() as u64;
		let mut index: usize = 1;
		while index < 4 {
			table[4 * ends + index] = table[4 * (ends & (ends - 1)) + index - 1];
			index += 1;
		}
		ends += 1;
	}
	let mut lane: usize = WHITESPACE_INDEX;
	while lane < TABLE_SIZE {
		table[lane] = 0x20;
		table[lane + 1] = 0x0000_0d00_000a_0900;
		lane += 2;
	}
}
#[inline]
#[target_feature(enable = "avx2")]
fn find_digits(bytes: vector::Vector) -> vector::Vector {
	vector::compare_greater_i8(vector::add_u8(bytes, vector::broadcast_u32(0x4646_4646)), vector::broadcast_u32(0x7575_7575))
}
#[inline]
#[target_feature(enable = "avx2")]
fn compute_chunk_mask(chunk: &[u8]) -> u64 {
	let low: u32 = vector::gather_top_bits(find_digits(vector::load_bytes(chunk)));
	let high: u32 = vector::gather_top_bits(find_digits(vector::load_bytes(&chunk[32..])));
	(high as u64) << 32 | low as u64
}
#[inline]
#[target_feature(enable = "avx2")]
fn find_valid_bytes(bytes: vector::Vector, whitespace: vector::Vector) -> vector::Vector {
	vector::or_vectors(find_digits(bytes), vector::compare_equal_u8(vector::shuffle_bytes(whitespace, bytes), bytes))
}
#[inline(never)]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn gather_words(strip: &[u8], chunk_count: usize, table: &[u64], words: &mut [u64]) -> usize {
	let shuffles: &[u64] = &table[..WHITESPACE_INDEX];
	let whitespace: vector::Vector = vector::load_words(&table[WHITESPACE_INDEX..]);
	let mut is_valid: vector::Vector = vector::broadcast_u32(0xffff_ffff);
	let mut previous_digits: u64 = compute_chunk_mask(strip);
	let mut count: usize = 0;
	for index in 0..chunk_count {
		let window: &[u8] = &strip[index * CHUNK_SIZE + 56..][..72];
		is_valid = vector::and_vectors(is_valid, find_valid_bytes(vector::load_bytes(&window[8..]), whitespace));
		is_valid = vector::and_vectors(is_valid, find_valid_bytes(vector::load_bytes(&window[40..]), whitespace));
		let digits: u64 = compute_chunk_mask(&window[8..]);
		let ends: u64 = find_number_ends(previous_digits, digits);
		previous_digits = digits;
		let output: &mut [u64] = &mut words[count..][..CHUNK_SIZE];
		let mut offset: usize = 0;
		for group in 0..8usize {
			let group_ends: u32 = (ends >> (8 * group)) as u32 & 255;
			let shuffle: vector::Vector = vector::load_words(&shuffles[4 * group_ends as usize..]);
			vector::store_words(
				&mut output[offset..],
				vector::shuffle_bytes(vector::load_lane_twice(&window[8 * group..]), shuffle),
			);
			offset += group_ends.count_ones() as usize;
		}
		count += offset;
	}
	if vector::gather_top_bits(is_valid) == 0xffff_ffff { count } else { DECLINED }
}
#[inline]
#[target_feature(enable = "avx2")]
fn isolate_numbers(words: vector::Vector) -> vector::Vector {
	let whitespace: vector::Vector = vector::compare_greater_i8(vector::broadcast_u32(0x3030_3030), words);
	vector::and_vectors(words, vector::add_u64(whitespace, vector::broadcast_u32(0xffff_ffff)))
}
#[inline]
#[target_feature(enable = "avx2")]
fn sum_quads(words: vector::Vector) -> vector::Vector {
	let digits: vector::Vector = vector::subtract_saturating_u8(words, vector::broadcast_u32(0x3030_3030));
	vector::multiply_add_u16(
		vector::multiply_add_u8(digits, vector::broadcast_u32(0x0a01_0a01)),
		vector::broadcast_u32(100 << 16 | 1),
	)
}
#[inline]
#[target_feature(enable = "avx2")]
fn convert_words(words: &[u64], count: usize, numbers: &mut [u32]) -> bool {
	let mut all_digits: vector::Vector = vector::broadcast_u32(0);
	let group_count: usize = (count + 7) >> 3;
	for group in 0..group_count {
		let input: &[u64] = &words[8 * group..][..8];
		let low: vector::Vector = isolate_numbers(vector::load_words(input));
		let high: vector::Vector = isolate_numbers(vector::load_words(&input[4..]));
		all_digits = vector::or_vectors(all_digits, vector::or_vectors(low, high));
		let quads: vector::Vector = vector::pack_to_u16(sum_quads(low), sum_quads(high));
		vector::store_numbers(
			&mut numbers[8 * group..],
			vector::multiply_add_u16(quads, vector::broadcast_u32(10_000 << 16 | 1)),
		);
	}
	let bit: vector::Vector = vector::broadcast_u32(0x1010_1010);
	vector::gather_top_bits(vector::compare_equal_u8(vector::and_vectors(all_digits, bit), bit)) & 0x8080_8080 != 0
}
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub fn decode_strip(
	strip: &[u8],
	chunk_count: usize,
	table: &[u64],
	words: &mut [u64],
	numbers: &mut [u32],
) -> usize {
	let count: usize = gather_words(strip, chunk_count, table, words);
	if count != DECLINED && convert_words(words, count, numbers) {
		for index in 0..chunk_count {
			let chunks: &[u8] = &strip[index * CHUNK_SIZE..];
			if has_long_number(
				compute_chunk_mask(chunks),
				compute_chunk_mask(&chunks[CHUNK_SIZE..]),
			) {
				return DECLINED;
			}
		}
	}
	count
}
}

// The vector primitives of the SIMD decoder, on AVX2. `export/cpp/vector.hpp` has the same in C++.
#[cfg(target_arch = "x86_64")]
mod vector {
use super::*;
use std::arch::x86_64::*;
use std::mem::transmute;
pub type Vector = __m256i;
#[inline]
pub fn has_vector_support() -> bool {
	has_avx2()
}
#[inline]
#[target_feature(enable = "avx2")]
pub fn load_bytes(bytes: &[u8]) -> Vector {
	unsafe { _mm256_lddqu_si256(bytes[..32].as_ptr().cast()) }
}
#[inline]
#[target_feature(enable = "avx2")]
pub fn load_lane_twice(bytes: &[u8]) -> Vector {
	let lane: [u8; 16] = *bytes.first_chunk().expect("16 bytes remain");
	_mm256_broadcastsi128_si256(unsafe { transmute::<[u8; 16], __m128i>(lane) })
}
#[inline]
pub fn load_words(words: &[u64]) -> Vector {
	unsafe { transmute::<[u64; 4], Vector>(*words.first_chunk().expect("4 words remain")) }
}
#[inline]
pub fn store_words(words: &mut [u64], vector: Vector) {
	words[..4].copy_from_slice(&unsafe { transmute::<Vector, [u64; 4]>(vector) });
}
#[inline]
#[target_feature(enable = "avx2")]
pub fn store_numbers(numbers: &mut [u32], vector: Vector) {
	let ordered = _mm256_permute4x64_epi64::<0b11_01_10_00>(vector);
	numbers[..8].copy_from_slice(&unsafe { transmute::<Vector, [u32; 8]>(ordered) });
}
#[inline]
#[target_feature(enable = "avx2")]
pub fn broadcast_u32(value: u32) -> Vector {
	_mm256_set1_epi32(value as i32)
}
#[inline]
#[target_feature(enable = "avx2")]
pub fn gather_top_bits(vector: Vector) -> u32 {
	_mm256_movemask_epi8(vector) as u32
}
#[inline]
#[target_feature(enable = "avx2")]
pub fn and_vectors(a: Vector, b: Vector) -> Vector {
	_mm256_and_si256(a, b)
}
#[inline]
#[target_feature(enable = "avx2")]
pub fn or_vectors(a: Vector, b: Vector) -> Vector {
	_mm256_or_si256(a, b)
}
#[inline]
#[target_feature(enable = "avx2")]
pub fn add_u8(a: Vector, b: Vector) -> Vector {
	_mm256_add_epi8(a, b)
}
#[inline]
#[target_feature(enable = "avx2")]
pub fn add_u64(a: Vector, b: Vector) -> Vector {
	_mm256_add_epi64(a, b)
}
#[inline]
#[target_feature(enable = "avx2")]
pub fn subtract_saturating_u8(a: Vector, b: Vector) -> Vector {
	_mm256_subs_epu8(a, b)
}
#[inline]
#[target_feature(enable = "avx2")]
pub fn compare_equal_u8(a: Vector, b: Vector) -> Vector {
	_mm256_cmpeq_epi8(a, b)
}
#[inline]
#[target_feature(enable = "avx2")]
pub fn compare_greater_i8(a: Vector, b: Vector) -> Vector {
	_mm256_cmpgt_epi8(a, b)
}
#[inline]
#[target_feature(enable = "avx2")]
pub fn shuffle_bytes(a: Vector, b: Vector) -> Vector {
	_mm256_shuffle_epi8(a, b)
}
#[inline]
#[target_feature(enable = "avx2")]
pub fn multiply_add_u8(a: Vector, b: Vector) -> Vector {
	_mm256_maddubs_epi16(a, b)
}
#[inline]
#[target_feature(enable = "avx2")]
pub fn multiply_add_u16(a: Vector, b: Vector) -> Vector {
	_mm256_madd_epi16(a, b)
}
#[inline]
#[target_feature(enable = "avx2")]
pub fn pack_to_u16(a: Vector, b: Vector) -> Vector {
	_mm256_packs_epi32(a, b)
}
}

// Input errors and their messages.
#[derive(Debug)]
pub struct InputError {
	pub case: Option<u64>,
	pub line: Option<u64>,
	pub(crate) expected: Field,
	pub(crate) cause: Cause,
}
#[derive(Debug)]
pub enum Cause {
	Truncated,
	NotANumber(String),
	NulByte,
	NumberTooLarge(String),
	WordTooLong(String),
	Graph(Fault),
	Io(io::Error),
}
impl fmt::Display for Field {
	fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
		match self {
			Self::CaseCount => write!(f, "the number of cases"),
			Self::VertexCount => write!(f, "the number of vertices"),
			Self::EdgeCount => write!(f, "the number of edges"),
			Self::Label { edge_number, edge_count } => {
				write!(f, "a label for edge {edge_number} of {edge_count}")
			}
			Self::End => write!(f, "the end of the input"),
		}
	}
}
impl fmt::Display for InputError {
	fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
		match (self.case, self.line) {
			(Some(case), Some(line)) => write!(f, "case {case}, line {line}: ")?,
			(Some(case), None) => write!(f, "case {case}: ")?,
			(None, Some(line)) => write!(f, "line {line}: ")?,
			(None, None) => {}
		}
		let expected = self.expected;
		match &self.cause {
			Cause::Truncated => write!(f, "the input is truncated: expected {expected}"),
			Cause::NotANumber(word) => {
				write!(f, "expected {expected}, in digits only, but found {word:?}")
			}
			Cause::NulByte => write!(
				f,
				"expected {expected}, but found NUL bytes: the file may be damaged or padded, \
				or be UTF-16 with no byte-order mark"
			),
			Cause::NumberTooLarge(word) => {
				let limit = "the limit on vertices and edges is 10^8";
				write!(f, "{word} is too large to be {expected}; {limit}")
			}
			Cause::WordTooLong(start) => {
				write!(f, "expected {expected}, but the word that starts {start:?} is too long")
			}
			Cause::Graph(fault) => fault.fmt(f),
			Cause::Io(error) => write!(f, "cannot read: {error}"),
		}
	}
}
impl std::error::Error for InputError {}

// The grammar of the judges' inputs: cases, their headers and their edges.
const READ_AHEAD_THRESHOLD: u32 = 1 << 20;
const READ_AHEAD_DIVISOR: u32 = 64;
pub trait NumberSource {
	fn next_batch(&mut self, numbers: &mut [u32]) -> Option<usize>;
}
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
	CaseCount,
	VertexCount,
	EdgeCount,
	Label { edge_number: u32, edge_count: u32 },
	End,
}
#[derive(Debug)]
pub enum ParseError {
	Missing(Field),
	Number(Fault),
	Graph(Fault),
}
pub struct CaseParser<S> {
	pub source: S,
	format: Format,
	numbers: Vec<u32>,
	pub unread: Range<usize>,
	pub case: u64,
	pub case_count: u64,
}
impl<S: NumberSource> CaseParser<S> {
	pub fn new(source: S, format: Format) -> Self {
		let numbers = vec![0; MAX_BLOCK_SIZE / 2 + CHUNK_SIZE];
		Self { source, format, numbers, unread: 0..0, case: 0, case_count: 1 }
	}
	#[inline]
	pub fn read_case<K: Sink + ?Sized>(
		&mut self,
		sink: &mut K,
		mut finish_graph: impl FnMut(&mut K) -> Result<(), Fault>,
	) -> Result<bool, ParseError> {
		let Some(graph_count) = self.start_case()? else { return Ok(false) };
		for _ in 0..graph_count {
			let size = self.read_header()?;
			let first_edges = self.read_ahead(size)?;
			sink.begin(size).map_err(ParseError::Graph)?;
			if !first_edges.is_empty() {
				sink.add(&first_edges);
			}
			self.read_edges(size, first_edges.len() as u32..size.edges, |edges| sink.add(edges))?;
			finish_graph(sink).map_err(ParseError::Graph)?;
		}
		Ok(true)
	}
	#[inline]
	fn start_case(&mut self) -> Result<Option<u32>, ParseError> {
		self.case += 1;
		match self.format.framing {
			Framing::Counted => {
				if self.case == 1 {
					self.case_count = self.read_number(Field::CaseCount, Ok)?.into();
				}
				Ok((self.case <= self.case_count).then_some(1))
			}
		}
	}
	#[inline]
	fn read_header(&mut self) -> Result<Size, ParseError> {
		let class = self.format.class;
		let tree =
			self.read_number(Field::VertexCount, |n| Size::new(class, n, n.saturating_sub(1)))?;
		if class == Class::Tree {
			return Ok(tree);
		}
		self.read_number(Field::EdgeCount, |m| Size::new(class, tree.vertices, m))
	}
	#[inline]
	fn read_ahead(&mut self, size: Size) -> Result<Vec<Edge>, ParseError> {
		let mut first_edges = Vec::new();
		let element_count = size.vertices + size.edges;
		if element_count > READ_AHEAD_THRESHOLD {
			let edge_count = size.edges.min(element_count / READ_AHEAD_DIVISOR);
			self.read_edges(size, 0..edge_count, |edges| first_edges.extend_from_slice(edges))?;
		}
		Ok(first_edges)
	}
	#[inline]
	fn read_edges(
		&mut self,
		size: Size,
		indices: Range<u32>,
		mut add_batch: impl FnMut(&[Edge]),
	) -> Result<(), ParseError> {
		let mut edge_index = indices.start;
		while edge_index < indices.end {
			let pairs = self.peek_numbers().as_chunks().0;
			let batch = &pairs[..pairs.len().min((indices.end - edge_index) as usize)];
			let count =
				size.stray_label(batch.as_flattened()).map_or(batch.len(), |(index, _)| index / 2);
			if count > 0 {
				add_batch(&batch[..count]);
				self.unread.start += 2 * count;
				edge_index += count as u32;
				continue;
			}
			edge_index += 1;
			let field = Field::Label { edge_number: edge_index, edge_count: size.edges };
			let validate =
				|label| size.stray_label(&[label]).map_or(Ok(label), |(_, fault)| Err(fault));
			add_batch(&[[self.read_number(field, validate)?, self.read_number(field, validate)?]]);
		}
		Ok(())
	}
	#[inline]
	fn read_number<T>(
		&mut self,
		field: Field,
		validate: impl FnOnce(u32) -> Result<T, Fault>,
	) -> Result<T, ParseError> {
		let next = *self.peek_numbers().first().ok_or(ParseError::Missing(field))?;
		let value = validate(next).map_err(ParseError::Number)?;
		self.unread.start += 1;
		Ok(value)
	}
	#[inline]
	pub fn peek_numbers(&mut self) -> &[u32] {
		while self.unread.is_empty() {
			let Some(count) = self.source.next_batch(&mut self.numbers) else { break };
			self.unread = 0..count;
		}
		&self.numbers[self.unread.clone()]
	}
}

// Converts a stream of text to batches of numbers.
pub struct Tokenizer<R> {
	pub blocks: BlockReader<R>,
	decode: DecodeFn,
	pub error: Option<Cause>,
}
impl<R: Read> Tokenizer<R> {
	pub fn new(source: R, decode: DecodeFn) -> Self {
		Self { blocks: BlockReader::new(source), decode, error: None }
	}
	#[cold]
	fn decode_with_fallback(&mut self, numbers: &mut [u32]) -> usize {
		let text = String::from_utf8_lossy(self.blocks.get_block());
		let mut count = 0;
		for (_, parsed) in parse_words(&text) {
			match parsed {
				Ok(number) => numbers[count] = number,
				Err(cause) => {
					self.error = Some(cause);
					break;
				}
			}
			count += 1;
		}
		count
	}
}
impl<R: Read> NumberSource for Tokenizer<R> {
	fn next_batch(&mut self, numbers: &mut [u32]) -> Option<usize> {
		if self.blocks.has_ended || self.error.is_some() {
			return None;
		}
		while let Err(error) = self.blocks.read_block() {
			if error.kind() != ErrorKind::Interrupted {
				self.error = Some(Cause::Io(error));
				return None;
			}
		}
		let count = (self.decode)(self.blocks.get_block(), numbers);
		Some(count.unwrap_or_else(|| self.decode_with_fallback(numbers)))
	}
}

// The `Solver` trait, and the interchangeable parts that solvers are built from.
pub trait Solver: Sink {
	fn finish(&mut self) -> Result<Nimber, Fault>;
}
#[inline]
fn next_value(
	parser: &mut CaseParser<impl NumberSource>,
	solver: &mut dyn Solver,
) -> Result<Option<Nimber>, ParseError> {
	let mut sum = Nimber::ZERO;
	let has_case = parser.read_case(solver, |solver| solver.finish().map(|value| sum ^= value))?;
	Ok(has_case.then_some(sum))
}

// Swaps the endpoints of edges. An edge is treated as one 64-bit word, in which a swap is a rotation
// by 32 bits, so the loops vectorise without moving data between 64-bit lanes.
#[inline(always)]
pub fn sort_endpoints(edge: Edge) -> Edge {
	map_as_word(edge, |word| word.max(word.rotate_left(32)))
}
#[inline(always)]
pub fn flip_edges(edges: &mut [Edge], flip_mask: u64) {
	let flip_mask = (flip_mask << (64 - edges.len())) as i64;
	for (edge, index) in edges.iter_mut().zip(0u64..) {
		*edge =
			map_as_word(
				*edge,
				|word| if flip_mask << index < 0 { word.rotate_left(32) } else { word },
			);
	}
}
#[inline(always)]
fn map_as_word([u, v]: Edge, transform: impl Fn(i64) -> i64) -> Edge {
	let word = transform(i64::from(v) << 32 | i64::from(u));
	[word as u32, (word >> 32) as u32]
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Nimber(pub u32);
impl Nimber {
	pub const ZERO: Self = Self(0);
}
impl BitXor for Nimber {
	type Output = Self;
	#[inline]
	fn bitxor(self, other: Self) -> Self {
		Self(self.0 ^ other.0)
	}
}
impl BitXorAssign for Nimber {
	#[inline]
	fn bitxor_assign(&mut self, other: Self) {
		self.0 ^= other.0;
	}
}
impl fmt::Display for Nimber {
	fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
		self.0.fmt(f)
	}
}

// List ranking by sampling: records the vertices of long paths, from many start points at once.
const CURSOR_COUNT: usize = 32;
const EDGE_SAMPLE_STRIDE: usize = 127;
const MIN_EDGES_FOR_LIST_RANKING: usize = 2048;
const MAX_PREFETCHED_VERTICES: usize = 4096;
#[derive(Default)]
pub struct ListRanker {
	sampled_edges: Vec<Edge>,
	visited_vertices: Vec<Slot>,
	paths: Vec<RankedPath>,
}
#[derive(Default)]
pub struct RankedPath {
	predecessor: Slot,
	indices: Range<usize>,
	successor: Slot,
}
impl RankedPath {
	#[inline]
	pub fn len(&self) -> usize {
		self.indices.len()
	}
	#[inline]
	pub fn is_empty(&self) -> bool {
		self.indices.is_empty()
	}
	fn close_at(&self, end: usize, visited_vertices: &[Slot]) -> Self {
		Self { indices: self.indices.start..end, successor: visited_vertices[end], ..*self }
	}
}
impl ListRanker {
	#[inline]
	pub fn begin_graph(&mut self, size: Size) -> Result<(), Fault> {
		self.sampled_edges.clear();
		self.paths.clear();
		if (size.edges as usize) < MIN_EDGES_FOR_LIST_RANKING {
			return Ok(());
		}
		let capacity = size.edges as usize + CURSOR_COUNT * CURSOR_COUNT;
		let visited = &mut self.visited_vertices;
		Ok(visited.try_reserve_exact(capacity.saturating_sub(visited.len()))?)
	}
	#[inline]
	pub fn sample_edges(&mut self, edges: &[Edge]) {
		let (chunks, _) = edges.as_chunks::<EDGE_SAMPLE_STRIDE>();
		self.sampled_edges.extend(chunks.iter().map(|chunk| chunk[0]));
	}
	#[inline]
	pub fn sample_parents(&mut self, parents: &[Slot]) {
		for (&parent, slot) in parents.iter().zip(0..).step_by(EDGE_SAMPLE_STRIDE) {
			if parent != 0 {
				self.sampled_edges.push([parent, slot]);
			}
		}
	}
	#[inline]
	pub fn find_paths<C: VertexCell>(&mut self, cells: &mut [C], edge_count: usize) {
		if edge_count < MIN_EDGES_FOR_LIST_RANKING {
			return;
		}
		self.run_cursors(cells, edge_count);
		self.paths.retain(|path| path.predecessor != 0 && !path.is_empty());
		for (path, path_index) in self.paths.iter().zip(0..) {
			for end in [path.indices.start, path.indices.end - 1] {
				let cell = &mut cells[self.visited_vertices[end] as usize];
				*cell = C::new(C::MAX_DEGREE, path_index, cell.get_state());
			}
		}
	}
	#[inline(always)]
	fn run_cursors<C: VertexCell>(&mut self, cells: &mut [C], edge_count: usize) {
		let mut start_edges = (0..CURSOR_COUNT)
			.flat_map(|offset| self.sampled_edges.iter().skip(offset).step_by(CURSOR_COUNT))
			.flat_map(|&[u, v]| [[u, v], [v, u]]);
		let mut open_paths: [RankedPath; CURSOR_COUNT] = Default::default();
		let row_len = (edge_count / CURSOR_COUNT + 2) | 1;
		let visited = &mut self.visited_vertices;
		visited.resize(visited.len().max(CURSOR_COUNT * row_len), 0);
		let visited = &mut visited[..CURSOR_COUNT * row_len];
		for row in visited.chunks_exact_mut(row_len) {
			row[1] = 0;
		}
		let mut step = 1;
		let mut has_start_edges = true;
		while has_start_edges && step + 1 < row_len {
			let mut stopped_mask = advance_cursors(cells, visited.chunks_exact_mut(row_len), step);
			while stopped_mask != 0 {
				let cursor = stopped_mask.trailing_zeros() as usize;
				stopped_mask &= stopped_mask - 1;
				let index = cursor * row_len + step;
				self.paths.push(open_paths[cursor].close_at(index, visited));
				let get_degree = |slot: Slot| cells[slot as usize].get_degree();
				let start_edge =
					start_edges.find(|&[from, to]| get_degree(to) == 2 && get_degree(from) != 1);
				has_start_edges = start_edge.is_some();
				let [from, to] = start_edge.unwrap_or([0, 0]);
				visited[index] = from;
				visited[index + 1] = to;
				open_paths[cursor] =
					RankedPath { predecessor: from, indices: index + 1..index + 1, successor: 0 };
			}
			step += 1;
		}
		for (cursor, path) in open_paths.iter().enumerate() {
			self.paths.push(path.close_at(cursor * row_len + step, visited));
		}
	}
	#[inline(always)]
	pub fn get_path(&self, end_cell: impl VertexCell) -> &RankedPath {
		&self.paths[end_cell.get_neighbour_xor() as usize]
	}
	#[inline(always)]
	pub fn fold_path<C: VertexCell>(
		&self,
		path: &RankedPath,
		cells: &mut [C],
		(leaf, leaf_cell): (Slot, C),
		fold_edge: &mut impl FoldEdge<C::State>,
	) -> (Slot, C) {
		let vertices = self.visited_vertices[path.indices.clone()].iter().copied();
		prefetch_indices(cells, vertices.clone().take(MAX_PREFETCHED_VERTICES));
		let fold_step = |(child, child_state), parent: Slot| {
			(parent, fold_edge((child, child_state), (parent, cells[parent as usize].get_state())))
		};
		let initial = (leaf, leaf_cell.get_state());
		let ((end, end_state), end_parent) = if leaf == path.predecessor {
			(vertices.fold(initial, fold_step), path.successor)
		} else {
			(vertices.rfold(initial, fold_step), path.predecessor)
		};
		cells[end as usize] = C::new(1, end_parent, end_state);
		(end, cells[end as usize])
	}
}
#[inline]
fn advance_cursors<C: VertexCell>(
	cells: &mut [C],
	rows: ChunksExactMut<'_, Slot>,
	step: usize,
) -> u32 {
	let mut stopped_mask = 0;
	for (cursor, row) in rows.enumerate() {
		let cell = &mut cells[row[step] as usize];
		if cell.get_degree() == 2 {
			let next = cell.get_neighbour_xor() ^ row[step - 1];
			row[step + 1] = next;
			*cell = C::new(C::MAX_DEGREE, cell.get_neighbour_xor(), cell.get_state());
			prefetch_index(cells, next as usize);
		} else {
			stopped_mask |= 1 << cursor;
		}
	}
	stopped_mask
}

// AVX2 dispatch, prefetching and loop unrolling.
#[inline]
pub fn has_avx2() -> bool {
	#[cfg(target_arch = "x86_64")]
	return is_x86_feature_detected!("avx2")
		&& is_x86_feature_detected!("bmi1")
		&& is_x86_feature_detected!("bmi2")
		&& is_x86_feature_detected!("popcnt");
	#[cfg(not(target_arch = "x86_64"))]
	false
}
#[inline]
pub fn run_with_avx2<T>(operation: impl FnOnce() -> T) -> T {
	#[cfg(target_arch = "x86_64")]
	if has_avx2() {
		#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
		fn call_with_features<T>(operation: impl FnOnce() -> T) -> T {
			operation()
		}
		return unsafe { call_with_features(operation) };
	}
	operation()
}
#[inline]
pub fn prefetch_index<T>(items: &[T], index: usize) {
	#[cfg(target_arch = "x86_64")]
	unsafe {
		use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
		_mm_prefetch::<_MM_HINT_T0>(items.as_ptr().wrapping_add(index).cast());
	}
	#[cfg(not(target_arch = "x86_64"))]
	let _ = (items, index);
}
pub const PREFETCH_BATCH_SIZE: usize = 256;
const MAX_CACHED_BYTES: usize = 4 << 20;
#[inline(always)]
pub fn prefetch_indices<T>(items: &[T], indices: impl IntoIterator<Item = u32>) {
	if size_of_val(items) > MAX_CACHED_BYTES {
		for index in indices {
			prefetch_index(items, index as usize);
			if !size_of::<T>().is_power_of_two() {
				prefetch_index(items, index as usize + 1);
			}
		}
	}
}
#[inline(always)]
pub fn find_index_unrolled<T>(items: &[T], mut predicate: impl FnMut(&T) -> bool) -> Option<usize> {
	let (groups, rest) = items.as_chunks::<4>();
	for (group_index, group) in groups.iter().enumerate() {
		for (offset, item) in group.iter().enumerate() {
			if predicate(item) {
				return Some(4 * group_index + offset);
			}
		}
	}
	Some(4 * groups.len() + rest.iter().position(predicate)?)
}
#[inline(always)]
pub fn for_each_unrolled<T>(items: &[T], mut visit: impl FnMut(&T)) {
	find_index_unrolled(items, |item| {
		visit(item);
		false
	});
}

// Fallible allocation for the buffers that solvers reuse between graphs.
#[inline]
pub fn refill_buffer<T: Clone>(buffer: &mut Vec<T>, len: usize, value: T) -> Result<(), Fault> {
	reserve_capacity(buffer, len)?;
	buffer.resize(len, value);
	Ok(())
}
#[inline]
pub fn grow_buffer<T: Clone>(buffer: &mut Vec<T>, len: usize, value: T) -> Result<(), Fault> {
	if buffer.len() < len { refill_buffer(buffer, len, value) } else { Ok(()) }
}
#[inline]
pub fn reserve_capacity<T>(buffer: &mut Vec<T>, len: usize) -> Result<(), Fault> {
	buffer.clear();
	if buffer.capacity() < len {
		*buffer = Vec::new();
		buffer.try_reserve_exact(len)?;
	}
	Ok(())
}

// Splits a stream into blocks at word boundaries: the reads `12 3` and `4 5\n` give the blocks
// `12` and `34 5`.
pub const CHUNK_SIZE: usize = 64;
pub const MAX_WORD_LENGTH: usize = 1000;
const READ_SIZE: usize = 1 << 17;
const PREFIX_SIZE: usize = 2048;
pub const MAX_BLOCK_SIZE: usize = PREFIX_SIZE + READ_SIZE + CHUNK_SIZE;
pub struct BlockReader<R> {
	source: R,
	buffer: Vec<u8>,
	block: Range<usize>,
	partial_word: Vec<u8>,
	pub has_ended: bool,
}
impl<R: Read> BlockReader<R> {
	pub fn new(source: R) -> Self {
		Self {
			source,
			buffer: vec![0; MAX_BLOCK_SIZE],
			block: 0..0,
			partial_word: vec![],
			has_ended: false,
		}
	}
	pub fn get_block(&self) -> &[u8] {
		&self.buffer[self.block.clone()]
	}
	pub fn read_block(&mut self) -> io::Result<()> {
		let end = PREFIX_SIZE
			+ self.source.read(&mut self.buffer[PREFIX_SIZE..PREFIX_SIZE + READ_SIZE])?;
		let start = PREFIX_SIZE - self.partial_word.len();
		self.has_ended = end == PREFIX_SIZE;
		self.buffer[start..PREFIX_SIZE].copy_from_slice(&self.partial_word);
		let mut split_index = start + find_last_word(&self.buffer[start..end]);
		if self.has_ended || end - split_index > MAX_WORD_LENGTH + 4 {
			split_index = end;
		}
		self.buffer[split_index..end].clone_into(&mut self.partial_word);
		let padded_start = start / CHUNK_SIZE * CHUNK_SIZE - CHUNK_SIZE;
		let padded_end = (split_index + 1).next_multiple_of(CHUNK_SIZE);
		self.block = padded_start..padded_end;
		self.buffer[self.block.start..start].fill(b' ');
		self.buffer[split_index..self.block.end].fill(b' ');
		Ok(())
	}
}
fn find_last_word(text: &[u8]) -> usize {
	if let Some(prefix) = text.strip_suffix(b"\r") {
		return prefix.len();
	}
	for end in (1..=text.len()).rev() {
		for start in end.saturating_sub(3)..end {
			if str::from_utf8(&text[start..end])
				.is_ok_and(|tail| tail.ends_with(char::is_whitespace))
			{
				return end;
			}
		}
	}
	0
}

// The usual contest decoder: `number = 10 * number + digit`, one byte at a time.
pub struct ByteLoop;
impl Decoder for ByteLoop {
	fn decode_block(block: &[u8], numbers: &mut [u32]) -> Option<usize> {
		let mut count = 0;
		let mut index = 0;
		while index < block.len() {
			let rest = &block[index..];
			let mut padded_rest = [b' '; MAX_DIGITS + 1];
			let window = match rest.first_chunk() {
				Some(window) => window,
				None => {
					padded_rest[..rest.len()].copy_from_slice(rest);
					&padded_rest
				}
			};
			let mut number = 0;
			let mut length = 0;
			while length < MAX_DIGITS && window[length].is_ascii_digit() {
				number = number * 10 + u32::from(window[length] - b'0');
				length += 1;
			}
			if !window[length].is_ascii_whitespace() {
				return None;
			}
			numbers[count] = number;
			count += usize::from(length > 0);
			index += length + 1;
		}
		Some(count)
	}
}

// A digit mask has a bit for each byte of a 64-byte chunk, set where that byte is a digit.
#[inline]
pub fn find_number_ends(previous_digits: u64, digits: u64) -> u64 {
	(digits << 1 | previous_digits >> 63) & !digits
}
#[inline]
fn has_nine_digits_in_a_row(digits: u64) -> bool {
	let two: u64 = digits & digits >> 1;
	let four: u64 = two & two >> 2;
	four & four >> 4 & digits >> 8 != 0
}
#[inline]
pub fn has_long_number(previous_digits: u64, digits: u64) -> bool {
	has_nine_digits_in_a_row(digits)
		|| has_nine_digits_in_a_row(digits << 32 | previous_digits >> 32)
}

// Branchless stream compaction. Whether a vertex is a leaf is unpredictable, so a filter with a
// branch per item would spend most of its time on mispredictions.
#[inline]
pub fn retain_greater_than(bound: u32, items: &mut [u32]) -> usize {
	let (mut retained_count, scalar_start) = match () {
		#[cfg(target_arch = "x86_64")]
		() if has_avx2() => (unsafe { retain_with_avx2(bound, items) }, items.len() / 8 * 8),
		() => (0, 0),
	};
	for index in scalar_start..items.len() {
		let item = items[index];
		items[retained_count] = item;
		retained_count += usize::from(item > bound);
	}
	retained_count
}
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,popcnt")]
fn retain_with_avx2(bound: u32, items: &mut [u32]) -> usize {
	use std::arch::x86_64::*;
	use std::mem::transmute;
	const LANE_INDICES: [i64; 256] = {
		let mut table = [0; 256];
		let mut mask = 1usize;
		while mask < 256 {
			table[mask] = table[mask & (mask - 1)] << 8 | mask.trailing_zeros() as i64;
			mask += 1;
		}
		table
	};
	let mut retained_count = 0;
	for index in 0..items.len() / 8 {
		let lanes = unsafe { transmute::<[u32; 8], __m256i>(items.as_chunks().0[index]) };
		let is_greater = _mm256_cmpgt_epi32(lanes, _mm256_set1_epi32(bound as i32));
		let mask = _mm256_movemask_ps(_mm256_castsi256_ps(is_greater)) as u8;
		let order = _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(LANE_INDICES[usize::from(mask)]));
		let packed: [u32; 8] = unsafe { transmute(_mm256_permutevar8x32_epi32(lanes, order)) };
		items[retained_count..retained_count + 8].copy_from_slice(&packed);
		retained_count += mask.count_ones() as usize;
	}
	retained_count
}

// The slow, Unicode-aware decoder: for blocks that a `Decoder` rejects, and for locating errors.
const INVISIBLE_CHARS: [char; 3] = ['\u{feff}', '\u{200b}', '\u{1a}'];
const MAX_QUOTED_CHARS: usize = 24;
pub fn parse_words(text: &str) -> impl Iterator<Item = (usize, Result<u32, Cause>)> + '_ {
	text.split_whitespace().filter_map(|word| {
		let offset = word.as_ptr().addr() - text.as_ptr().addr();
		Some((offset, parse_word(word).transpose()?))
	})
}
fn parse_word(word: &str) -> Result<Option<u32>, Cause> {
	let quote = |word: &str| word.chars().take(MAX_QUOTED_CHARS).collect();
	if word.bytes().take(MAX_WORD_LENGTH).any(|byte| byte == 0) {
		return Err(Cause::NulByte);
	}
	if word.len() > MAX_WORD_LENGTH {
		return Err(Cause::WordTooLong(quote(word)));
	}
	let word = word.trim_matches(INVISIBLE_CHARS);
	if word.is_empty() {
		return Ok(None);
	}
	if !word.bytes().all(|byte| byte.is_ascii_digit()) {
		return Err(Cause::NotANumber(quote(word)));
	}
	word.parse().map(Some).map_err(|_| Cause::NumberTooLarge(quote(word)))
}

fn main() -> std::process::ExitCode {
	let format = Format { framing: Framing::Counted, class: Class::Multigraph };
	answer_stdin::<Simd>(format, ["Alice", "Bob"], <FusionSolver>::default())
}
