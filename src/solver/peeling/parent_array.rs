//! A forest in which each parent has a lower label than its children needs no search.
//!
//! Each edge stores its lower end as the parent of its higher end. If no vertex gets a second parent,
//! one pass in descending label order visits every child before its parent.
//!
//! ```text
//!   edges 2-1, 2-4, 3-2      parents[2] = 1, parents[4] = 2, parents[3] = 2
//!   edges 1-3, 2-3           vertex 3 would get two parents, so the fallback solver is used
//! ```

use std::cell::Cell;

use crate::cpu::{find_index_unrolled, run_with_avx2};
use crate::graph::buffer::{refill_buffer, reserve_capacity};
use crate::graph::{Edge, Fault, Sink, Size};
use crate::solver::Nimber;
use crate::solver::edge_orientation::sort_endpoints;
use crate::solver::rule::Fold;
use crate::solver::slot::{
    BATCH_SIZE, GROUP_SIZE, Slot, count_slots, get_label_hasher, hash_labels,
};

const NO_PARENT_SLOT: Slot = 0;
/// `replay_edges` skips this many slots at once if none has a parent.
const SCAN_WIDTH: usize = 16;

#[derive(Default)]
pub struct ParentArray {
    /// Indexed by slot.
    parents: Vec<Slot>,
    /// One bit per label, for `has_early_conflict`.
    child_bits: Vec<u64>,
    /// Scratch buffer for converting edges between labels and slots.
    batch: Vec<Edge>,
}

impl ParentArray {
    /// Allocates for a graph of `size`, but touches no memory until `clear_parents`.
    #[inline]
    pub fn reserve_graph(&mut self, size: Size) -> Result<(), Fault> {
        self.batch.resize(BATCH_SIZE, [0; 2]);
        reserve_capacity(&mut self.parents, count_padded_slots(size))
    }

    #[inline]
    pub fn clear_parents(&mut self, size: Size) {
        self.parents.resize(count_padded_slots(size), NO_PARENT_SLOT);
    }

    /// Whether two of the first `edges` have the same higher end. By the birthday bound, shuffled
    /// labels almost always conflict within `3 * sqrt(vertices)` edges, and a bit set finds that
    /// without clearing `parents`.
    pub fn has_early_conflict(&mut self, size: Size, edges: &[Edge]) -> bool {
        self.child_bits.clear();
        self.child_bits.resize(size.slots().div_ceil(64), 0);
        for &[u, v] in edges.iter().take(3 * size.slots().isqrt()) {
            let child = u.max(v) as usize;
            let word = &mut self.child_bits[child / 64];
            if *word >> (child % 64) & 1 == 1 {
                return true;
            }
            *word |= 1 << (child % 64);
        }
        false
    }

    /// Stores edges until one would give a vertex a second parent. Returns the edges not stored.
    #[inline(never)]
    pub fn insert_edges<'a>(&mut self, mut edges: &'a [Edge]) -> &'a [Edge] {
        let parents = &mut self.parents[..];
        while !edges.is_empty() {
            let batch = &mut self.batch[..edges.len().min(BATCH_SIZE)];
            run_with_avx2(|| {
                for (sorted, &edge) in batch.iter_mut().zip(edges) {
                    *sorted = sort_endpoints(edge);
                }
            });
            let conflict = find_index_unrolled(hash_labels(batch), |&[parent, child]| {
                let has_parent = parents[child as usize] != NO_PARENT_SLOT;
                if !has_parent {
                    parents[child as usize] = parent;
                }
                has_parent
            });
            if let Some(index) = conflict {
                return &edges[index..];
            }
            edges = &edges[batch.len()..];
        }
        edges
    }

    /// Adds every stored edge to `sink`.
    #[inline(never)]
    pub fn replay_edges(&mut self, sink: &mut impl Sink) {
        let mut edge_count = 0;
        for (parents, first_slot) in self.parents.chunks(SCAN_WIDTH).zip((0..).step_by(SCAN_WIDTH))
        {
            if parents.iter().fold(0, |union, parent| union | parent) == NO_PARENT_SLOT {
                continue;
            }
            for (&parent, child) in parents.iter().zip(first_slot..) {
                // Branchless: the next store overwrites a slot that has no parent.
                self.batch[edge_count] = [parent, child];
                edge_count += usize::from(parent != NO_PARENT_SLOT);
            }
            if edge_count + SCAN_WIDTH > BATCH_SIZE {
                sink.add(hash_labels(&mut self.batch[..edge_count]));
                edge_count = 0;
            }
        }
        sink.add(hash_labels(&mut self.batch[..edge_count]));
    }

    /// Folds each vertex into its parent, from the highest label down, and XORs the roots' values.
    #[inline(never)]
    pub fn fold_forest<F: Fold>(&self, size: Size, subtrees: &mut Vec<F>) -> Result<Nimber, Fault> {
        refill_buffer(subtrees, self.parents.len(), F::default())?;
        let subtrees = Cell::from_mut(&mut subtrees[..self.parents.len()]).as_slice_of_cells();
        let mut sum = Nimber::ZERO;
        let hash_label = get_label_hasher();
        for group in (0..size.slots().div_ceil(GROUP_SIZE)).rev() {
            let first_slot = hash_label((group * GROUP_SIZE) as Slot) as usize;
            let parents = &self.parents[first_slot..][..GROUP_SIZE];
            let children = &subtrees[first_slot..][..GROUP_SIZE];
            // The compiler unrolls this loop, which halves the time of the fold on a chain.
            for offset in (0..GROUP_SIZE).rev() {
                let child = children[offset].get();
                match parents[offset] as usize {
                    0 => sum ^= child.get_value(),
                    // Parents never have higher labels, so a self-loop is the only possible cycle.
                    parent if parent == first_slot + offset => return Err(Fault::Cycle),
                    parent => subtrees[parent].update(|state| state.merge_child(child)),
                }
            }
        }
        // Slot 0 and the padding were counted as isolated vertices. `GROUP_SIZE` is even, so their
        // count has the parity of `size.vertices`.
        if size.vertices % 2 == 1 {
            sum ^= F::default().get_value();
        }
        Ok(sum)
    }
}

/// `fold_forest` reads whole groups.
#[inline]
fn count_padded_slots(size: Size) -> usize {
    count_slots(size).next_multiple_of(GROUP_SIZE)
}
