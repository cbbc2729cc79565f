//! The `short` variant: what a contestant would type, in the subset of Rust that prints as C++.
//!
//! An export holds the files below and a `main`. This file implements `Solver` with the same code.
//! The fast C++ file has the same solvers, with `batch_scanner`, `rising`, `paths` and `ranked_*`.

pub mod batch_scanner;
pub mod forest;
pub mod graph;
pub mod leaves;
pub mod paths;
pub mod ranked_forest;
pub mod ranked_tree;
pub mod rising;
pub mod scanner;
pub mod tree;

use crate::graph::{Edge, Fault, Sink, Size};
use crate::solver::short::graph::ArcLists;
use crate::solver::short::leaves::{DEGREE_UNIT, LeafGraph};
use crate::solver::{Nimber, Solver};

/// The subset has no traits, so the games share only their methods' names.
macro_rules! define_short_solvers {
    ($($name:ident($edges:ty): $reset:path, $grundy:path, $is_valid:expr;)*) => {$(
        #[derive(Default)]
        pub struct $name($edges);

        impl Sink for $name {
            fn begin(&mut self, size: Size) -> Result<(), Fault> {
                $reset(&mut self.0, size);
                Ok(())
            }

            fn add(&mut self, edges: &[Edge]) {
                for &[u, v] in edges {
                    self.0.add_edge(u, v);
                }
            }
        }

        impl Solver for $name {
            fn finish(&mut self) -> Result<Nimber, Fault> {
                let value = Nimber($grundy(&mut self.0));
                if $is_valid(&self.0) { Ok(value) } else { Err(Fault::Cycle) }
            }
        }
    )*};
}

define_short_solvers! {
    ShortTree(LeafGraph): reset_leaf_graph, solve_unvalidated_tree, is_peeled;
    ShortForest(LeafGraph): reset_leaf_graph, forest::compute_forest_grundy, is_peeled;
    ShortGraph(ArcLists): reset_arc_lists, graph::compute_graph_grundy, |_| true;
}

fn reset_leaf_graph(graph: &mut LeafGraph, size: Size) {
    graph.links = vec![0; size.slots()];
}

fn reset_arc_lists(graph: &mut ArcLists, size: Size) {
    graph.reset(size.vertices, size.edges);
}

/// In a component without the ground, the last leaf is peeled into vertex 0, whose link must not
/// underflow.
fn solve_unvalidated_tree(graph: &mut LeafGraph) -> u32 {
    graph.links[0] = u64::MAX;
    tree::peel_leaves(graph, 0);
    // Restores the degree of the ground, for `is_peeled`.
    graph.links[1] -= 2 * DEGREE_UNIT;
    graph.value[1]
}

/// A cycle is never peeled, and leaves its vertices with a degree of 2 or more.
fn is_peeled(graph: &LeafGraph) -> bool {
    graph.links[1..].iter().all(|&link| link < 2 * DEGREE_UNIT)
}
