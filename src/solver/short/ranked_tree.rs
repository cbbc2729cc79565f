//! Peels a tree's leaves in a queue, and then follows the few that remain along ranked paths.

use crate::solver::short::leaves::{DEGREE_UNIT, LeafGraph};
use crate::solver::short::paths::{ON_TRAIL, PathRanker};
use crate::solver::short::tree::{merge_branch, peel_leaves};

/// More leaves than this overlap their own misses.
const MAX_PENDING_LEAVES: usize = 8;

/// Folds `leaf` along the trail from `trails[start]`, its parent. Returns the new leaf at the end.
fn fold_tree_trail(tree: &mut LeafGraph, leaf: u32, trails: &[u32], start: usize) -> u32 {
    let is_forward: bool = trails[start - 1] == leaf;
    let mut child: u32 = leaf;
    let mut index: usize = start;
    loop {
        let parent: u32 = trails[index];
        index = index + 2 * is_forward as usize - 1;
        if trails[index] == 0 {
            tree.links[child as usize] = DEGREE_UNIT + parent as u64;
            return child;
        }
        merge_branch(tree, child, parent);
        child = parent;
    }
}

pub fn fold_ranked_tree(tree: &mut LeafGraph, ranker: &mut PathRanker) -> u32 {
    let peeled_count: usize = peel_leaves(tree, MAX_PENDING_LEAVES);
    let vertex_count: usize = tree.links.len() - peeled_count;
    ranker.record_trails(&mut tree.links[..], vertex_count);
    let queue_length: usize = tree.queue.len();
    for index in peeled_count..queue_length {
        let mut leaf: u32 = tree.queue[index];
        while tree.is_leaf(leaf) {
            let parent: u32 = tree.links[leaf as usize] as u32;
            let link: u64 = tree.links[parent as usize];
            if link >= ON_TRAIL {
                leaf = fold_tree_trail(tree, leaf, &ranker.trails[..], link as u32 as usize);
            } else {
                tree.peel_leaf(leaf);
                merge_branch(tree, leaf, parent);
                leaf = parent;
            }
        }
    }
    tree.value[1]
}
