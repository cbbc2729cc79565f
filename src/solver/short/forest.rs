//! No tries are needed. One move XORs a forest's value with exactly the numbers whose top bit is in
//! its mask. A new root adds the delta 0, so the mex is the value with the mask's lowest clear bit
//! set and the bits below it cleared. The new mask is the old one plus 1.

use crate::solver::short::leaves::LeafGraph;

/// A vertex has two adjacent values, in one cache line: that of the forest below it, and its mask.
#[inline]
pub fn merge_subtree(forest: &mut LeafGraph, child: u32, parent: u32) {
    let value: u32 = forest.value[2 * child as usize];
    let mask: u32 = forest.value[2 * child as usize + 1];
    forest.value[2 * parent as usize] ^= (value | !mask) & (mask + 1);
    forest.value[2 * parent as usize + 1] |= mask + 1;
}

/// Always peels the highest leaf, which leaves each tree's lowest label for last, as its root.
/// The roots merge into vertex 0.
pub fn compute_forest_grundy(forest: &mut LeafGraph) -> u32 {
    forest.value = vec![0; 2 * forest.links.len()];
    for cursor in (1..forest.links.len() as u32).rev() {
        if forest.links[cursor as usize] == 0 {
            merge_subtree(forest, cursor, 0);
        }
        let mut leaf: u32 = cursor;
        while leaf >= cursor && forest.is_leaf(leaf) {
            let parent: u32 = forest.peel_leaf(leaf);
            merge_subtree(forest, leaf, parent);
            leaf = parent;
        }
    }
    forest.value[0]
}
