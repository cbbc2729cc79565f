// POJ 3710, Hackenbush on trees with hanging cycles.
// A move cuts an edge, and whatever no longer reaches vertex 1 falls. Who cannot move loses.
// By the fusion principle, the vertices of a cycle merge, and each of its edges becomes a loop,
// of value 1. A bridge adds 1 to the value of what stands on it, and parts side by side add by XOR.
// The first player wins unless the graph's value is 0.
// From `hackenbench export poj3710 --variant simd-masks-fuse`. MIT licence.
use std::cell::Cell;
use std::collections::TryReserveError;
use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::hint::select_unpredictable;
use std::io::{BufWriter, ErrorKind, Read, Write, self};
use std::mem::replace;
use std::ops::{BitXor, BitXorAssign, Range};
use std::process::ExitCode;
use std::sync::LazyLock;

// Hackenbush on any graph, by Tarjan's bridge-finding depth-first search.
//
// The edge to a child is a bridge unless a back edge from the child's subtree reaches the parent or
// one of its ancestors. Every edge that is not a bridge becomes a loop of value 1.
//
// ```text
//   1 --- 2          entry times 1, 2, 3, 4
//    \   /           low_link[4] = 4 > 3, so 3-4 is a bridge
//      3 --- 4       low_link[3] = low_link[2] = 1, so 2-3 and 1-2 are not
// ```
#[derive(Default)]
pub struct LowLink;
pub struct Subtree {
	entry_time: EntryTime,
	low_link: EntryTime,
	value: Nimber,
	is_loop_half_visited: bool,
}
impl GameRule for LowLink {
	type State = Subtree;
	const CLASS: Class = Class::Multigraph;
	#[inline]
	fn enter_vertex(&mut self, entry_time: EntryTime) -> Subtree {
		Subtree {
			entry_time,
			low_link: entry_time,
			value: Nimber::ZERO,
			is_loop_half_visited: false,
		}
	}
	#[inline]
	fn visit_back_edge(&mut self, vertex: &mut Subtree, neighbour_time: EntryTime) {
		let is_loop = neighbour_time == vertex.entry_time;
		vertex.is_loop_half_visited ^= is_loop;
		let is_counted =
			(neighbour_time < vertex.entry_time) | (is_loop & vertex.is_loop_half_visited);
		vertex.value ^= Nimber(is_counted.into());
		vertex.low_link = vertex.low_link.min(neighbour_time);
	}
	#[inline]
	fn absorb_child(&mut self, parent: &mut Subtree, child: Subtree) {
		let subtree = Colon(child.value);
		let is_bridge = child.low_link > parent.entry_time;
		parent.value ^=
			if is_bridge { subtree.get_bridge_value() } else { subtree.get_cycle_value() };
		parent.low_link = parent.low_link.min(child.low_link);
	}
	#[inline]
	fn evaluate_root(&mut self, root: Subtree) -> Nimber {
		root.value
	}
}

// Hackenbush on any graph, as a fold over a spanning tree.
//
// Each non-tree edge gets a random 64-bit tag, which is XORed into both endpoints. In the XOR over a
// subtree, the tag of an edge with both endpoints inside cancels. So the edge to the subtree's
// parent is a bridge if and only if the XOR is 0, with error probability 2^-64. This is Pritchard
// and Thurimella's cycle space sampling.
//
// ```text
//   1 --- 2          tree edges 1-2, 2-3, 3-4; edge 1-3 has tag t
//    \   /           subtree {4}:                  XOR 0, so 3-4 is a bridge
//      3 --- 4       subtrees {3, 4}, {2, 3, 4}:   XOR t, so 2-3 and 1-2 are on a cycle
// ```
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
	const CLASS: Class = Class::Multigraph;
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
	const CLASS: Class;
	fn merge_child(self, child: Self) -> Self;
	fn get_value(self) -> Nimber;
}

// Hackenbush on a tree, by the colon principle: `g(v) = XOR of (g(child) + 1)`.
//
// With the edges `1-2`, `2-3` and `1-4`, the leaves have `g(3) = g(4) = 0`. Then `g(2) = 0 + 1 = 1`
// and `g(1) = (1 + 1) ^ (0 + 1) = 3`.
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
	const CLASS: Class = Class::Tree;
	#[inline]
	fn merge_child(self, child: Self) -> Self {
		Self(self.0 ^ child.get_bridge_value())
	}
	#[inline]
	fn get_value(self) -> Nimber {
		self.0
	}
}

// The callbacks through which a depth-first search evaluates a game.
pub type EntryTime = u32;
pub trait GameRule {
	type State;
	const CLASS: Class;
	fn begin(&mut self, _: Size) {}
	fn enter_vertex(&mut self, time: EntryTime) -> Self::State;
	fn visit_back_edge(&mut self, _: &mut Self::State, _: EntryTime) {}
	fn absorb_child(&mut self, parent: &mut Self::State, child: Self::State);
	fn evaluate_root(&mut self, root: Self::State) -> Nimber;
}
impl<F: Fold> GameRule for F {
	type State = F;
	const CLASS: Class = <F as Fold>::CLASS;
	#[inline]
	fn enter_vertex(&mut self, _: EntryTime) -> F {
		F::default()
	}
	#[inline]
	fn absorb_child(&mut self, parent: &mut F, child: F) {
		*parent = parent.merge_child(child);
	}
	#[inline]
	fn evaluate_root(&mut self, root: F) -> Nimber {
		root.get_value()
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
	Forest,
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
			Class::Forest if edges >= vertices.max(1) => Err(Fault::TooDense { vertices, edges }),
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
	Sums,
}

// Compressed sparse rows: all lists in one array, built by a counting sort of the edges.
//
// The edges `1-2` and `1-3` give `neighbours = [3, 2, 1, 1]` and `starts = [0, 0, 2, 3, 4]`. The list
// of vertex `v` is `neighbours[starts[v]..starts[v + 1]]`.
#[derive(Default)]
pub struct Csr {
	edges: Vec<Edge>,
	starts: Vec<u32>,
	neighbours: Vec<Vertex>,
}
impl Adjacency for Csr {
	type Cursor = (u32, u32);
	fn begin(&mut self, size: Size) -> Result<(), Fault> {
		reserve_capacity(&mut self.edges, size.edges as usize)?;
		reserve_capacity(&mut self.neighbours, 2 * size.edges as usize)?;
		refill_buffer(&mut self.starts, size.slots() + 1, 0)
	}
	#[inline]
	fn add(&mut self, edges: &[Edge]) {
		self.edges.extend_from_slice(edges);
		for &vertex in edges.as_flattened() {
			self.starts[vertex as usize] += 1;
		}
	}
	fn finish_edges(&mut self) {
		let mut end = 0;
		for start in &mut self.starts {
			end += *start;
			*start = end;
		}
		self.neighbours.resize(end as usize, 0);
		for &[u, v] in &self.edges {
			for (from, to) in [(u, v), (v, u)] {
				let start = &mut self.starts[from as usize];
				*start -= 1;
				self.neighbours[*start as usize] = to;
			}
		}
	}
	#[inline]
	fn create_cursor(&self, vertex: Vertex) -> (u32, u32) {
		(self.starts[vertex as usize], self.starts[vertex as usize + 1])
	}
	#[inline]
	fn next_neighbour(&self, _: Vertex, (index, end): &mut (u32, u32)) -> Option<Vertex> {
		if *index >= *end {
			return None;
		}
		let neighbour = self.neighbours[*index as usize];
		*index += 1;
		Some(neighbour)
	}
}

// Hackenbush on a graph of fewer than 128 vertices, where a set of vertices is two words.
//
// This handles edges that are not in growth order, and avoids data-dependent branches. It builds a
// spanning tree, and identifies each tree edge by its child. Each vertex gets the set of tree edges
// between it and the ground. The XOR of two such sets is the tree path between the two vertices, so
// each edge of the graph covers a path. A bridge is a tree edge that no other edge covers.
//
// ```text
//   1 --- 2          tree edges 1-2, 1-3, 3-4; root paths 2: {2}, 3: {3}, 4: {3, 4}
//    \   /           1-2 covers {2}, 1-3 covers {3}, 2-3 covers {2, 3}, 3-4 covers {4}
//      3 --- 4       only 4 is covered once, so 3-4 is the only bridge
// ```
//
// Each `% SET_CAPACITY` on a vertex leaves it unchanged, and removes a bounds check.
const SET_CAPACITY: usize = 128;
pub const MAX_MASK_VERTICES: u32 = SET_CAPACITY as u32 - 1;
pub type BitMaskSolver<Large> = SizeDispatcher<MAX_MASK_VERTICES, BitMaskGraph, Large>;
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(16))]
struct VertexSet([u64; 2]);
static SINGLETONS: [VertexSet; SET_CAPACITY] = {
	let mut sets = [VertexSet([0; 2]); SET_CAPACITY];
	let mut vertex = 0;
	while vertex < SET_CAPACITY {
		sets[vertex].0[vertex / 64] = 1 << (vertex % 64);
		vertex += 1;
	}
	sets
};
impl VertexSet {
	#[inline(always)]
	fn combine_words(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
		Self([operation(self.0[0], other.0[0]), operation(self.0[1], other.0[1])])
	}
	#[inline(always)]
	fn union_with(self, other: Self) -> Self {
		self.combine_words(other, |a, b| a | b)
	}
	#[inline(always)]
	fn intersect_with(self, other: Self) -> Self {
		self.combine_words(other, |a, b| a & b)
	}
	#[inline(always)]
	fn has_vertex(&self, vertex: usize) -> bool {
		self.0[vertex / 64] >> (vertex % 64) & 1 == 1
	}
	#[inline(always)]
	fn find_max(self) -> usize {
		let [low, high] = self.0;
		let zeros = select_unpredictable(high != 0, high.leading_zeros(), 64 + low.leading_zeros());
		!zeros as usize % SET_CAPACITY
	}
	#[inline(always)]
	fn find_min(self) -> usize {
		let [low, high] = self.0;
		select_unpredictable(low != 0, low.trailing_zeros(), 64 + high.trailing_zeros()) as usize
			% SET_CAPACITY
	}
}
#[derive(Default)]
pub struct BitMaskGraph {
	grown_graph: GrownGraph,
}
impl Sink for BitMaskGraph {
	fn begin(&mut self, size: Size) -> Result<(), Fault> {
		self.grown_graph.growth_order.begin(size)
	}
	fn add(&mut self, edges: &[Edge]) {
		self.grown_graph.growth_order.add(edges);
	}
}
impl Solver for BitMaskGraph {
	fn finish(&mut self) -> Result<Nimber, Fault> {
		if let Some(value) =
			self.grown_graph.fold_graph(|_| FusedSubtree::default(), |_, _, _| ())?
		{
			return Ok(value);
		}
		let GrowthOrder { size, edges, .. } = &self.grown_graph.growth_order;
		Ok(run_with_avx2(
			#[inline(always)]
			|| solve_with_masks(size.vertices as usize, edges),
		))
	}
}
#[inline(always)]
fn solve_with_masks(vertex_count: usize, edges: &[Edge]) -> Nimber {
	let mut neighbours = [VertexSet::default(); SET_CAPACITY];
	let mut values = [Nimber::ZERO; SET_CAPACITY];
	for &edge in edges {
		let [u, v] = get_set_indices(edge);
		neighbours[u] = neighbours[u].union_with(SINGLETONS[v]);
		neighbours[v] = neighbours[v].union_with(SINGLETONS[u]);
		values[u.max(v)] ^= Nimber(1);
	}
	let mut tree_buffer = [[0; 2]; SET_CAPACITY];
	let tree_edge_count =
		match span_by_lower_neighbours(&neighbours, vertex_count, &mut tree_buffer) {
			Some(edge_count) => edge_count,
			None => span_by_frontier(&neighbours, &mut tree_buffer),
		};
	let tree_edges = &tree_buffer[..tree_edge_count];
	let cycle_edges = find_cycle_edges(tree_edges, edges);
	for &edge in tree_edges.iter().rev() {
		let [child, parent] = get_set_indices(edge);
		let value = values[child];
		let loop_at_child = Nimber((child > parent).into());
		let loop_at_parent = loop_at_child ^ Nimber(1);
		let bridge_value = Colon(value ^ loop_at_child).get_bridge_value() ^ loop_at_parent;
		values[parent] ^= select_unpredictable(cycle_edges.has_vertex(child), value, bridge_value);
	}
	values[GROUND as usize]
}
#[inline(always)]
fn get_set_indices(edge: [impl Into<u32>; 2]) -> [usize; 2] {
	let [u, v] = edge;
	[u.into() as usize % SET_CAPACITY, v.into() as usize % SET_CAPACITY]
}
#[inline(always)]
fn find_cycle_edges(tree_edges: &[[u8; 2]], edges: &[Edge]) -> VertexSet {
	let mut covered_once = VertexSet::default();
	let mut covered_twice = VertexSet::default();
	if tree_edges.len() < edges.len() {
		let mut root_paths = [VertexSet::default(); SET_CAPACITY];
		for &edge in tree_edges {
			let [child, parent] = get_set_indices(edge);
			root_paths[child] = root_paths[parent].union_with(SINGLETONS[child]);
		}
		for &edge in edges {
			let [u, v] = get_set_indices(edge);
			let path = root_paths[u].combine_words(root_paths[v], |a, b| a ^ b);
			covered_twice = covered_twice.union_with(covered_once.intersect_with(path));
			covered_once = covered_once.union_with(path);
		}
	}
	covered_twice
}
type TreeEdgeBuffer = [[u8; 2]; SET_CAPACITY];
#[inline(always)]
fn span_by_lower_neighbours(
	neighbours: &[VertexSet; SET_CAPACITY],
	vertex_count: usize,
	tree_edges: &mut TreeEdgeBuffer,
) -> Option<usize> {
	for (edge, child) in tree_edges.iter_mut().zip(2..vertex_count + 1) {
		let parent = neighbours[child % SET_CAPACITY].find_min();
		if !(1..child).contains(&parent) {
			return None;
		}
		*edge = [child as u8, parent as u8];
	}
	Some(vertex_count - 1)
}
#[inline(always)]
fn span_by_frontier(
	neighbours: &[VertexSet; SET_CAPACITY],
	tree_edges: &mut TreeEdgeBuffer,
) -> usize {
	let mut in_tree = SINGLETONS[GROUND as usize];
	let mut adjacent = neighbours[GROUND as usize];
	let mut edge_count = 0;
	loop {
		let frontier = adjacent.combine_words(in_tree, |a, b| a & !b);
		if frontier == VertexSet::default() {
			return edge_count;
		}
		let children = [frontier.find_min(), frontier.find_max()];
		let parent_candidates = in_tree;
		for (child, index) in children.into_iter().zip(edge_count..) {
			let parent = neighbours[child].intersect_with(parent_candidates).find_min();
			tree_edges[index % SET_CAPACITY] = [child as u8, parent as u8];
			in_tree = in_tree.union_with(SINGLETONS[child]);
			adjacent = adjacent.union_with(neighbours[child]);
		}
		edge_count += 1 + usize::from(children[0] != children[1]);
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
//
// Generators often print edges in this order, or in its reverse, even if they shuffle the labels.
// An edge with one new endpoint is then a tree edge whose child is that endpoint, and a backward pass
// visits children before parents. Most other orders are rejected within the first 64 edges.
//
// ```text
//   edges            5-2    1-2    5-3    3-2
//   new endpoint     2      1      3      none
//   [parent, child]  [5,2]  [2,1]  [5,3]  non-tree edge
// ```
//
// This tree's root is the first vertex, 5. To root it at the ground, 1, the path 5-2-1 is reversed:
// `visit_bottom_up` yields 3 into 5, then 5 into 2, then 2 into 1.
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

#[derive(Default)]
pub struct SizeDispatcher<const MAX_SMALL_VERTICES: u32, Small, Large> {
	small: Small,
	large: Large,
	is_large: bool,
}
impl<const MAX_SMALL_VERTICES: u32, Small: Sink + Default, Large: Sink> Sink
	for SizeDispatcher<MAX_SMALL_VERTICES, Small, Large>
{
	#[inline]
	fn begin(&mut self, size: Size) -> Result<(), Fault> {
		self.is_large = size.vertices > MAX_SMALL_VERTICES;
		if self.is_large {
			self.small = Small::default();
			return self.large.begin(size);
		}
		self.small.begin(size)
	}
	#[inline]
	fn add(&mut self, edges: &[Edge]) {
		if self.is_large { self.large.add(edges) } else { self.small.add(edges) }
	}
}
impl<const MAX_SMALL_VERTICES: u32, Small: Solver + Default, Large: Solver> Solver
	for SizeDispatcher<MAX_SMALL_VERTICES, Small, Large>
{
	#[inline]
	fn finish(&mut self) -> Result<Nimber, Fault> {
		if self.is_large { self.large.finish() } else { self.small.finish() }
	}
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

// Depth-first search with an explicit stack on the heap, so depth cannot overflow the call stack.
pub type IterativeDfs<A, R> = Dfs<A, Iterative<A, R>, R>;
pub struct Iterative<A: Adjacency, R: GameRule> {
	ancestors: Vec<Frame<A::Cursor, R::State>>,
}
impl<A: Adjacency, R: GameRule> Default for Iterative<A, R> {
	fn default() -> Self {
		Self { ancestors: Vec::new() }
	}
}
impl<A: Adjacency, R: GameRule> Traversal<A, R> for Iterative<A, R> {
	fn traverse_component(&mut self, search: &mut Search<'_, A, R>, root: Vertex) -> R::State {
		let mut frame = search.create_frame(root, NO_PARENT);
		loop {
			if let Some(child) = search.find_next_child(&mut frame) {
				let child = search.create_frame(child, frame.vertex);
				self.ancestors.push(replace(&mut frame, child));
			} else if let Some(parent) = self.ancestors.pop() {
				let child = replace(&mut frame, parent);
				search.rule.absorb_child(&mut frame.state, child.state);
			} else {
				return frame.state;
			}
		}
	}
}

// The steps of a depth-first search that every `Traversal` shares.
pub const UNVISITED: EntryTime = 0;
pub const NO_PARENT: Vertex = 0;
pub struct Search<'a, A, R> {
	pub lists: &'a A,
	pub entry_times: &'a mut [EntryTime],
	pub visited_count: EntryTime,
	pub rule: &'a mut R,
}
pub struct Frame<Cursor, State> {
	pub vertex: Vertex,
	parent: Vertex,
	cursor: Cursor,
	pub state: State,
}
impl<A: Adjacency, R: GameRule> Search<'_, A, R> {
	#[inline]
	pub fn create_frame(&mut self, vertex: Vertex, parent: Vertex) -> Frame<A::Cursor, R::State> {
		self.visited_count += 1;
		self.entry_times[vertex as usize] = self.visited_count;
		Frame {
			vertex,
			parent,
			cursor: self.lists.create_cursor(vertex),
			state: self.rule.enter_vertex(self.visited_count),
		}
	}
	#[inline]
	pub fn find_next_child(&mut self, frame: &mut Frame<A::Cursor, R::State>) -> Option<Vertex> {
		loop {
			let neighbour = self.lists.next_neighbour(frame.vertex, &mut frame.cursor)?;
			match self.entry_times[neighbour as usize] {
				_ if neighbour == frame.parent => frame.parent = NO_PARENT,
				UNVISITED => return Some(neighbour),
				time => self.rule.visit_back_edge(&mut frame.state, time),
			}
		}
	}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
	TooManyVertices(u32),
	TooManyEdges(u32),
	NoGround,
	TooDense { vertices: u32, edges: u32 },
	LabelZero,
	LabelTooLarge { label: u32, vertices: u32 },
	Cycle,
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
			Self::TooDense { vertices, edges } => {
				write!(f, "a forest of {vertices} vertices cannot have {edges} edges")
			}
			Self::LabelZero => write!(f, "label 0, but labels start at 1"),
			Self::LabelTooLarge { label, vertices } => {
				write!(f, "label {label}, but the vertex count is {vertices}")
			}
			Self::Cycle => write!(f, "not a tree or forest: it has a cycle, loop or repeated edge"),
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
//
// A strip of text takes two passes, neither of which branches on the text. `gather_words` copies
// the eight bytes before each number's end, reversed: `"7 12 345 "` gives words that start with
// `"7 "`, `"21 7"` and `"543 21 7"`. `convert_words` clears each word from its first white space on,
// and sums the digits with the weights 1, 10, 100 and so on: 7, 12 and 345.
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
//
// A `Vector` is two independent lanes of 16 bytes, so that a pair of 128-bit registers can stand
// for it. Only `store_numbers` and `gather_top_bits` combine the lanes.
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
			Self::GraphCount => write!(f, "the number of graphs"),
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
	GraphCount,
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
			Framing::Sums => {
				if self.case > 1 && self.peek_numbers().is_empty() {
					return Ok(None);
				}
				self.read_number(Field::GraphCount, Ok).map(Some)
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
//
// A block that the decoder rejects is parsed again by the fallback decoder, so every variant, in the
// library and in an export, accepts the same files.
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
//
// A depth-first solver combines an `adjacency`, a `traversal` and a game's `rule`, which may keep its
// sets in a `trie`. The `peeling` solvers remove leaves instead, and need no adjacency lists.
// `cycles` extends Hackenbush to multigraphs.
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

// Interchangeable representations of adjacency lists.
pub trait Adjacency: Default {
	type Cursor: Copy;
	fn begin(&mut self, size: Size) -> Result<(), Fault>;
	fn add(&mut self, edges: &[Edge]);
	fn finish_edges(&mut self) {}
	fn create_cursor(&self, vertex: Vertex) -> Self::Cursor;
	fn next_neighbour(&self, vertex: Vertex, cursor: &mut Self::Cursor) -> Option<Vertex>;
}

// Swaps the endpoints of edges. An edge is treated as one 64-bit word, in which a swap is a rotation
// by 32 bits, so the loops vectorise without moving data between 64-bit lanes.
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

// Maps vertex labels to array indices ("slots"), so that strided labels do not conflict in the cache.
//
// Indices that differ by a large power of two map to the same cache set. So labels are divided into
// pages of 512, and each page permutes its groups of 8 by a hash of the page number. Consecutive
// labels in a group stay adjacent, and page 0, which contains the ground, is unchanged.
//
// The hash has a random key, so that no fixed input puts its labels in a few sets. Slots therefore
// differ between processes, and no result may depend on their order. With one key:
//
// ```text
//   label   0..512   512   513   520   1024
//   slot    0..512   824   825   816   1144
// ```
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

// A depth-first solver, composed of an `Adjacency`, a `Traversal` and a `GameRule`.
//
// Each vertex's state is merged into its parent's in post-order. With the edges `1-2`, `2-3` and
// `1-4`: 3 into 2, 2 into 1, and 4 into 1 before or after those. The root's state gives the value.
#[derive(Default)]
pub struct Dfs<A, T, R> {
	pub lists: A,
	pub entry_times: Vec<EntryTime>,
	pub size: Size,
	pub traversal: T,
	pub rule: R,
}
impl<A: Adjacency, T: Traversal<A, R>, R: GameRule> Sink for Dfs<A, T, R> {
	fn begin(&mut self, size: Size) -> Result<(), Fault> {
		self.size = size;
		self.lists.begin(size)?;
		refill_buffer(&mut self.entry_times, size.slots(), UNVISITED)
	}
	#[inline]
	fn add(&mut self, edges: &[Edge]) {
		self.lists.add(edges);
	}
}
impl<A: Adjacency, T: Traversal<A, R>, R: GameRule> Solver for Dfs<A, T, R> {
	fn finish(&mut self) -> Result<Nimber, Fault> {
		let Self { traversal, rule, .. } = self;
		self.lists.finish_edges();
		rule.begin(self.size);
		let mut search = Search {
			lists: &self.lists,
			entry_times: &mut self.entry_times,
			visited_count: 0,
			rule,
		};
		let last_root = if R::CLASS == Class::Forest { self.size.vertices } else { GROUND };
		let mut sum = Nimber::ZERO;
		let mut tree_count = 0;
		for root in 1..=last_root {
			if search.entry_times[root as usize] == UNVISITED {
				let state = traversal.traverse_component(&mut search, root);
				sum ^= search.rule.evaluate_root(state);
				tree_count += 1;
			}
		}
		let is_forest = search.visited_count - tree_count == self.size.edges;
		if is_forest || R::CLASS == Class::Multigraph { Ok(sum) } else { Err(Fault::Cycle) }
	}
}

// AVX2 dispatch, prefetching and loop unrolling.
//
// Judges set no `target-cpu`, so AVX2 is detected at run time.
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
//
// A block starts with a whole chunk of spaces, ends in a space and is a whole number of chunks, so a
// decoder can load the bytes before a number, and full vectors, without testing either boundary.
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

// Interchangeable depth-first traversals.
pub trait Traversal<A: Adjacency, R: GameRule>: Default {
	fn traverse_component(&mut self, search: &mut Search<'_, A, R>, root: Vertex) -> R::State;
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
	let format = Format { framing: Framing::Sums, class: Class::Multigraph };
	answer_stdin::<Simd>(format, ["Sally", "Harry"], <BitMaskSolver<IterativeDfs<Csr, LowLink>>>::default())
}
