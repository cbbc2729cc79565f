//! Most generators give each vertex a parent with a lower label. While no vertex has two lower
//! neighbours, an edge takes one store, and descending order visits children before their parents.

use crate::solver::short::batch_scanner::BatchScanner;
use crate::solver::short::forest::merge_subtree;
use crate::solver::short::leaves::{DEGREE_UNIT, LeafGraph};
use crate::solver::short::paths::PathRanker;
use crate::solver::short::ranked_forest::fold_ranked_forest;
use crate::solver::short::ranked_tree::fold_ranked_tree;
use crate::solver::short::tree::merge_branch;

/// Skips a label after every 512, so that labels a power of two apart do not share a cache set. The
/// order stays, and each skipped label is an isolated vertex.
#[inline]
fn spread_label(label: u32) -> u32 {
    label + (label >> 9)
}

/// Links each edge's higher endpoint to its lower one, until a vertex has two. Returns the number of
/// endpoints used.
fn link_to_parents(endpoints: &[u32], count: usize, links: &mut [u64]) -> usize {
    let mut index: usize = 0;
    while index < count {
        let u: u32 = spread_label(endpoints[index]);
        let v: u32 = spread_label(endpoints[index + 1]);
        let parent: u32 = u.min(v);
        let child: u32 = u ^ v ^ parent;
        if links[child as usize] != 0 {
            break;
        }
        links[child as usize] = DEGREE_UNIT + parent as u64;
        index += 2;
    }
    index
}

/// Adds the other direction of those links. A child changes only a lower vertex, already visited.
fn link_to_children(graph: &mut LeafGraph) {
    let end: usize = graph.links.len();
    for child in 2..end {
        let link: u64 = graph.links[child];
        if link != 0 {
            graph.links[link as u32 as usize] += DEGREE_UNIT + child as u64;
        }
    }
}

/// Returns whether every vertex's parent has a lower label, in which case only children have links.
/// The first edge of each batch becomes a sample of `ranker`.
fn read_edges(
    input: &mut BatchScanner,
    graph: &mut LeafGraph,
    ranker: &mut PathRanker,
    edge_count: u32,
) -> bool {
    ranker.samples.clear();
    let mut is_rising: bool = true;
    let mut remaining: usize = 2 * edge_count as usize;
    while remaining > 0 {
        input.require_numbers(2);
        let count: usize = remaining.min((input.count - input.index) / 2 * 2);
        let endpoints: &[u32] = &input.numbers[input.index..];
        ranker.samples.push(spread_label(endpoints[0]));
        ranker.samples.push(spread_label(endpoints[1]));
        let mut index: usize = 0;
        if is_rising {
            index = link_to_parents(endpoints, count, &mut graph.links[..]);
            if index < count {
                is_rising = false;
                link_to_children(graph);
            }
        }
        while index < count {
            graph.add_edge(spread_label(endpoints[index]), spread_label(endpoints[index + 1]));
            index += 2;
        }
        input.index += count;
        remaining -= count;
    }
    is_rising
}

pub fn solve_next_tree(
    input: &mut BatchScanner,
    tree: &mut LeafGraph,
    ranker: &mut PathRanker,
) -> u32 {
    let vertex_count: u32 = input.read_number();
    let last_label: u32 = spread_label(vertex_count);
    tree.links = vec![0; last_label as usize + 1];
    if !read_edges(input, tree, ranker, vertex_count.max(1) - 1) {
        return fold_ranked_tree(tree, ranker);
    }
    tree.value = vec![0; tree.links.len()];
    for child in (2..last_label + 1).rev() {
        merge_branch(tree, child, tree.links[child as usize] as u32);
    }
    tree.value[1]
}

pub fn solve_next_forest(
    input: &mut BatchScanner,
    forest: &mut LeafGraph,
    ranker: &mut PathRanker,
) -> u32 {
    let vertex_count: u32 = input.read_number();
    let edge_count: u32 = input.read_number();
    let last_label: u32 = spread_label(vertex_count);
    forest.links = vec![0; last_label as usize + 1];
    // Each skipped label will count as a tree of value 1. This cancels them.
    let skipped_value: u32 = (last_label - vertex_count) & 1;
    if !read_edges(input, forest, ranker, edge_count) {
        let value: u32 = fold_ranked_forest(forest, ranker);
        return value ^ skipped_value;
    }
    forest.value = vec![0; 2 * forest.links.len()];
    for child in (1..last_label + 1).rev() {
        merge_subtree(forest, child, forest.links[child as usize] as u32);
    }
    forest.value[0] ^ skipped_value
}
