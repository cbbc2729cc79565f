//! Always peels a forest's highest leaf, which leaves each tree's lowest label for last, as its root.
//! That order may stop inside a ranked path, and resume there later.

use crate::solver::short::forest::merge_subtree;
use crate::solver::short::leaves::{DEGREE_UNIT, LeafGraph};
use crate::solver::short::paths::{ON_TRAIL, PathRanker};

/// Labels closer than this are likely to be cached together.
const MAX_CACHED_DISTANCE: u32 = 256;

/// Whether two thirds of the sampled edges are on paths and would miss the cache. Otherwise ranking
/// costs more than it saves. An edge counts once, at its higher endpoint.
fn has_scattered_paths(links: &[u64], samples: &[u32], endpoint_count: usize) -> bool {
    let mut count: usize = 0;
    for index in 0..endpoint_count {
        let is_distant: bool = samples[index] > samples[index ^ 1] + MAX_CACHED_DISTANCE;
        count += (is_distant && links[samples[index] as usize] >> 32 == 2) as usize;
    }
    3 * count > endpoint_count
}

/// Folds `leaf` along the trail from `trails[start]`, its parent, and returns the new leaf. It stops
/// before a label below `cursor`, and unmarks that vertex.
fn fold_forest_trail(
    forest: &mut LeafGraph,
    leaf: u32,
    trails: &[u32],
    start: usize,
    cursor: u32,
) -> u32 {
    let is_forward: bool = trails[start - 1] == leaf;
    let mut child: u32 = leaf;
    let mut index: usize = start;
    loop {
        let parent: u32 = trails[index];
        index = index + 2 * is_forward as usize - 1;
        if trails[index] == 0 || parent < cursor {
            forest.links[child as usize] = DEGREE_UNIT + parent as u64;
            // It is unmarked already if a fold from the other end stopped there.
            if trails[index] != 0 && forest.links[parent as usize] >= ON_TRAIL {
                forest.links[parent as usize] = 2 * DEGREE_UNIT + (child + trails[index]) as u64;
            }
            return child;
        }
        merge_subtree(forest, child, parent);
        child = parent;
    }
}

/// The roots merge into vertex 0.
pub fn fold_ranked_forest(forest: &mut LeafGraph, ranker: &mut PathRanker) -> u32 {
    let end: usize = forest.links.len();
    let endpoint_count: usize = ranker.samples.len();
    if has_scattered_paths(&forest.links[..], &ranker.samples[..], endpoint_count) {
        ranker.record_trails(&mut forest.links[..], end);
    }
    forest.value = vec![0; 2 * end];
    for cursor in (1..end as u32).rev() {
        if forest.links[cursor as usize] == 0 {
            merge_subtree(forest, cursor, 0);
        }
        let mut leaf: u32 = cursor;
        while leaf >= cursor && forest.is_leaf(leaf) {
            let parent: u32 = forest.links[leaf as usize] as u32;
            let link: u64 = forest.links[parent as usize];
            if link >= ON_TRAIL {
                leaf = fold_forest_trail(
                    forest,
                    leaf,
                    &ranker.trails[..],
                    link as u32 as usize,
                    cursor,
                );
            } else {
                forest.peel_leaf(leaf);
                merge_subtree(forest, leaf, parent);
                leaf = parent;
            }
        }
    }
    forest.value[0]
}
