//! Folds a forest by removing ("peeling") its leaves, with no adjacency lists.
//!
//! A vertex stores only its degree and the XOR of its neighbours. At degree 1, that XOR is the
//! parent: fold the vertex into the parent, and remove it from the parent's degree and XOR.
//!
//! ```text
//!   1 --- 2 --- 3      vertex 2: degree 3, XOR 1^3^4
//!         |            peel 4:   degree 2, XOR 1^3
//!         4            peel 3:   degree 1, XOR 1, so the parent of 2 is 1
//! ```
//!
//! With shuffled labels each step is a cache miss, so `peel_all` orders the steps to overlap the
//! misses, in the two phases of parallel tree contraction:
//!
//! 1. Rake: peel a list of leaves, which are independent, and list the parents that became leaves.
//! 2. Compress: once few leaves remain, the rest is mostly long paths. List ranking records their
//!    vertices, and each remaining leaf is then folded along them.
//!
//! A vertex on a cycle never becomes a leaf, so the count of unpeeled edges detects cycles.
//! Peeling does not clear the leaf's own cell, which keeps degree 1. Slot 0 is not a vertex.

use std::cell::Cell;
use std::hint::select_unpredictable;

use crate::cpu::{PREFETCH_BATCH_SIZE, for_each_unrolled, prefetch_indices, run_with_avx2};
use crate::graph::buffer::reserve_capacity;
use crate::graph::{Edge, Fault, Size};
use crate::solver::peeling::cell::{FoldEdge, VertexCell};
use crate::solver::peeling::compaction::retain_greater_than;
use crate::solver::peeling::list_ranking::ListRanker;
use crate::solver::slot::{BATCH_SIZE, PAGE_SIZE, Slot, count_slots, get_label_hasher};

/// Slots are scanned for leaves in blocks of this size, whose cells fit in the L1 cache.
const SLOTS_PER_BLOCK: usize = 1024;
/// Raking stops at this many leaves, which are too few to hide the memory latency.
const RAKE_CUTOFF: usize = 24;

#[derive(Default)]
pub struct Peeler<C> {
    /// Indexed by slot.
    pub cells: Vec<C>,
    /// The work list of the rake phase.
    leaves: Vec<Slot>,
    list_ranker: ListRanker,
    /// May wrap below 0 during the rake phase, until `peel_all` corrects it.
    unpeeled_edge_count: usize,
}

impl<C: VertexCell> Peeler<C> {
    /// Starts a graph with no edges, in which each slot has the state `initial_state(slot)`.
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

    /// Starts a graph with an edge from each slot to `parents[slot]`: a lower slot, or 0 for none.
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
        // Every cell is assigned below, before its children update it, so none needs clearing.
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
        // To avoid a branch, the loop added each root to slot 0.
        cells[0] = C::default();
        Ok(())
    }

    /// Adds edges whose endpoints are labels. `batch` is a scratch buffer for their slots.
    #[inline]
    pub fn add_label_edges(&mut self, edges: &[Edge], batch: &mut Vec<Slot>) {
        // The labels of the first page are their own slots.
        if self.cells.len() <= PAGE_SIZE {
            return self.add_slot_edges(edges);
        }
        let hash_label = get_label_hasher();
        for chunk in edges.chunks(BATCH_SIZE) {
            batch.clear();
            let slots = chunk.as_flattened().iter().map(move |&label| hash_label(label));
            run_with_avx2(|| batch.extend(slots));
            self.add_slot_edges(batch.as_chunks().0);
        }
    }

    /// Adds edges whose endpoints are slots.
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

    /// Adds 2 to the degree of `root`, so that it never becomes a leaf. Its XOR is unchanged.
    #[inline]
    pub fn pin_root(&mut self, root: Slot) {
        self.cells[root as usize].add_neighbour(0);
        self.cells[root as usize].add_neighbour(0);
    }

    /// Peels each tree to its pinned root, or else to an arbitrary vertex, for which `fold_edge`
    /// may be called with parent 0. Returns false if the graph has a cycle.
    pub fn peel_all(&mut self, fold_edge: &mut impl FoldEdge<C::State>) -> bool {
        if self.cells.len() <= RAKE_CUTOFF {
            self.peel_small_graph(fold_edge);
            return self.unpeeled_edge_count == 0;
        }
        let leaf_count = self.rake_blocks(fold_edge);

        // The last edge of an unpinned tree joins two leaves. If both were listed, the second had
        // no neighbour left, and was peeled into slot 0. Each such step counted an edge that does
        // not exist and decremented the degree of slot 0, so that degree gives the correction.
        let raked_root_count = self.cells[0].get_degree().wrapping_neg() & C::MAX_DEGREE;
        self.unpeeled_edge_count = self.unpeeled_edge_count.wrapping_add(raked_root_count as usize);

        self.list_ranker.find_paths(&mut self.cells, self.unpeeled_edge_count);
        for index in 0..leaf_count {
            self.peel_path(self.leaves[index], fold_edge);
        }
        self.unpeeled_edge_count == 0
    }

    /// The rake phase. Returns the count of unpeeled leaves, which are at the front of `leaves`.
    ///
    /// Blocks are scanned from the highest slot down. A new leaf stays in the list only if its block
    /// has been scanned. Otherwise the scan will find it, so no vertex is listed twice.
    #[inline(always)]
    fn rake_blocks(&mut self, fold_edge: &mut impl FoldEdge<C::State>) -> usize {
        self.leaves.resize(2 * SLOTS_PER_BLOCK, 0);
        // A small graph has no misses to hide, and each leaf left to `peel_path` is a mispredicted branch.
        let cutoff = RAKE_CUTOFF.min(self.cells.len() / 16);
        let mut leaf_count = 0;
        for start in (0..self.cells.len()).step_by(SLOTS_PER_BLOCK).rev() {
            let block = start..self.cells.len().min(start + SLOTS_PER_BLOCK);
            let new_leaves = &mut self.leaves[leaf_count..leaf_count + block.len()];
            list_leaves(&self.cells[block], start as Slot, new_leaves);
            leaf_count += retain_greater_than(0, new_leaves);

            // Long lists overlap more misses, so a short list is carried over to the next block.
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

    /// Scans the slots downwards. Peels each leaf, then each new leaf that the scan has passed.
    #[inline(never)]
    fn peel_small_graph(&mut self, fold_edge: &mut impl FoldEdge<C::State>) {
        let cells = &mut self.cells[..];
        let mut peeled_count = 0;
        for cursor in (1..cells.len()).rev() {
            let mut vertex = cursor as Slot;
            let mut cell = cells[cursor];
            // Loop while `degree == 1 && vertex >= cursor`. Each condition alone is unpredictable,
            // so both are packed into one comparison: the high half is 0 only at degree 1, and
            // `!vertex <= !cursor` is equivalent to `vertex >= cursor`.
            while (u64::from(cell.get_degree() ^ 1) << 32 | u64::from(!vertex))
                <= u64::from(!(cursor as Slot))
            {
                (vertex, cell) = peel_leaf(cells, vertex, cell, fold_edge);
                peeled_count += 1;
            }
        }
        self.unpeeled_edge_count -= peeled_count;
    }

    /// Peels `leaf`, then its parent if that became a leaf, and so on.
    #[inline(never)]
    fn peel_path(&mut self, leaf: Slot, fold_edge: &mut impl FoldEdge<C::State>) {
        let cells = &mut self.cells[..];
        let mut peeled_count = 0;
        let mut vertex = leaf;
        let mut cell = cells[leaf as usize];
        while cell.get_degree() == 1 {
            let parent = cells[cell.get_neighbour_xor() as usize];
            // `MAX_DEGREE` marks a vertex on a path that list ranking has recorded.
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

/// Folds `leaf`, whose cell is `cell`, into its parent. Returns the parent and its updated cell.
#[inline(always)]
fn peel_leaf<C: VertexCell>(
    cells: &mut [C],
    leaf: Slot,
    cell: C,
    fold_edge: &mut impl FoldEdge<C::State>,
) -> (Slot, C) {
    let parent = cell.get_neighbour_xor();
    debug_assert!(cell.get_degree() == 1 || (cell.get_degree() == 0 && parent == 0));
    let parent_cell = &mut cells[parent as usize];
    let state = fold_edge((leaf, cell.get_state()), (parent, parent_cell.get_state()));
    parent_cell.remove_leaf(leaf, state);
    (parent, *parent_cell)
}

/// Sets `output[index]` to `first_slot + index` if `cells[index]` is a leaf, and otherwise to 0.
fn list_leaves<C: VertexCell>(cells: &[C], first_slot: Slot, output: &mut [Slot]) {
    run_with_avx2(move || {
        for (index, (slot, cell)) in output.iter_mut().zip(cells).enumerate() {
            *slot = u32::from(cell.get_degree() == 1) * (first_slot + index as Slot);
        }
    });
}

/// Peels each of `leaves`, and replaces it with its parent if that became a leaf, or else with 0.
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
