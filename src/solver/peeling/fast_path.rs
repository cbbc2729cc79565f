//! Tries the parent array, and switches to a general solver if a vertex gets two parents.

use crate::graph::{Edge, Fault, Sink, Size};
use crate::solver::peeling::parent_array::ParentArray;
use crate::solver::rule::Fold;
use crate::solver::{Nimber, Solver};

/// On fewer vertices, setting up the parent array takes longer than the general solver.
const MIN_FAST_PATH_VERTICES: u32 = 24;

/// A fast path for inputs in which every parent's label is lower than its children's.
#[derive(Default)]
pub struct FastPathSolver<F, S> {
    state: FastPathState,
    size: Size,
    parents: ParentArray,
    subtrees: Vec<F>,
    fallback: S,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum FastPathState {
    /// No edge has been added, and neither solver has begun.
    #[default]
    Undecided,
    Active,
    /// Holds the result of `fallback.begin()`, which `add` has no way to return.
    Abandoned(Result<(), Fault>),
}

impl<F, S: Sink> Sink for FastPathSolver<F, S> {
    #[inline]
    fn begin(&mut self, size: Size) -> Result<(), Fault> {
        self.size = size;
        if size.vertices < MIN_FAST_PATH_VERTICES {
            self.state = FastPathState::Abandoned(Ok(()));
            return self.fallback.begin(size);
        }
        self.state = FastPathState::Undecided;
        self.parents.reserve_graph(size)
    }

    #[inline]
    fn add(&mut self, mut edges: &[Edge]) {
        if self.state == FastPathState::Undecided {
            self.choose_solver(edges);
        }
        if self.state == FastPathState::Active {
            edges = self.parents.insert_edges(edges);
            if edges.is_empty() {
                return;
            }
            self.state = FastPathState::Abandoned(self.switch_to_fallback());
        }
        if self.state == FastPathState::Abandoned(Ok(())) {
            self.fallback.add(edges);
        }
    }
}

impl<F, S: Sink> FastPathSolver<F, S> {
    fn choose_solver(&mut self, first_edges: &[Edge]) {
        if self.parents.has_early_conflict(self.size, first_edges) {
            self.state = FastPathState::Abandoned(self.fallback.begin(self.size));
        } else {
            self.parents.clear_parents(self.size);
            self.state = FastPathState::Active;
        }
    }

    fn switch_to_fallback(&mut self) -> Result<(), Fault> {
        self.fallback.begin(self.size)?;
        self.parents.replay_edges(&mut self.fallback);
        Ok(())
    }
}

impl<F: Fold, S: Solver> Solver for FastPathSolver<F, S> {
    fn finish(&mut self) -> Result<Nimber, Fault> {
        if self.state == FastPathState::Undecided {
            self.choose_solver(&[]);
        }
        if let FastPathState::Abandoned(begin_result) = self.state {
            begin_result?;
            return self.fallback.finish();
        }
        self.parents.fold_forest(self.size, &mut self.subtrees)
    }
}
