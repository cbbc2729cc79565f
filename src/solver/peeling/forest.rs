//! Hackendot on a forest. Each tree's root is its lowest label, which is unknown before peeling.
//!
//! The first pass peels each tree to an arbitrary vertex, and computes only the lowest label. Its
//! order is children first for every edge except those on the path from the root to that vertex.
//! The second pass folds the game in that order but defers the path, which it then folds in reverse.
//!
//! ```text
//!   3 --- 2 --- 4 --- 5      first pass:   3 into 2, 2 into 4, 4 into 5; the lowest label is 2
//!                            second pass:  3 into 2, then the path in reverse: 5 into 4, 4 into 2
//! ```
//!
//! Both passes use the same cells:
//!
//! ```text
//!   field           first pass     second pass
//!   degree          degree         `ClosedForm::forest`, and `ROOT_PATH_FLAG`
//!   neighbour XOR   neighbour XOR  `ClosedForm::mask`
//!   state           lowest label   unused
//! ```

use crate::cpu::prefetch_index;
use crate::graph::buffer::{grow_buffer, reserve_capacity};
use crate::graph::{Edge, Fault, Sink, Size};
use crate::solver::peeling::cell::{VertexCell, WideCell};
use crate::solver::peeling::fast_path::FastPathSolver;
use crate::solver::peeling::packed_cell::{MAX_PACKED_VERTICES, PackedCell};
use crate::solver::peeling::peeler::Peeler;
use crate::solver::rule::Fold;
use crate::solver::rule::closed_form::ClosedForm;
use crate::solver::size_dispatcher::SizeDispatcher;
use crate::solver::slot::{Slot, get_label_hasher};
use crate::solver::{Nimber, Solver};

/// The fast path and 8-byte cells up to `MAX_PACKED_VERTICES`, and 12-byte cells beyond.
pub type ForestSolver = SizeDispatcher<
    MAX_PACKED_VERTICES,
    FastPathSolver<ClosedForm, ForestPeeler<PackedCell>>,
    ForestPeeler<WideCell<u32>>,
>;

/// The second pass prefetches the cells of the edge that it will fold this many steps later.
const FOLD_PREFETCH_DISTANCE: usize = 32;
/// The slot of label 1, which is certainly a root.
const FIRST_ROOT: Slot = 1;

#[derive(Default)]
pub struct ForestPeeler<C> {
    peeler: Peeler<C>,
    slot_batch: Vec<Slot>,
    size: Size,
    /// `[child, parent]` pairs, in the order in which the first pass peeled them.
    peel_order: Vec<Edge>,
    /// The slot of each tree's lowest label.
    roots: Vec<Slot>,
}

impl<C: VertexCell<State = u32>> ForestPeeler<C> {
    /// The top bit of the degree field. Set on the path from a root to its tree's unpeeled vertex.
    const ROOT_PATH_FLAG: u32 = C::MAX_DEGREE / 2 + 1;

    /// Solves the forest. Calls `visit(vertex, subtree, parent)` for each vertex, children first.
    /// The parent of a root is 0.
    #[inline]
    pub fn fold_forest(
        &mut self,
        mut visit: impl FnMut(Slot, ClosedForm, Slot),
    ) -> Result<Nimber, Fault> {
        let peeled_count = self.find_roots()?;
        let cells = &mut self.peeler.cells[..];
        let edges = &mut self.peel_order[..peeled_count];

        // Fold the edges that are not on a root path, and move the others to the front.
        let mut deferred_count = 0;
        for index in 0..edges.len() {
            prefetch_edge(cells, edges.get(index + FOLD_PREFETCH_DISTANCE));
            let [child, parent] = edges[index];
            if cells[child as usize].get_degree() & Self::ROOT_PATH_FLAG == 0 {
                Self::fold_child(cells, child, parent, &mut visit);
            } else if parent != 0 {
                Self::set_root_path_flag(&mut cells[parent as usize]);
                edges[deferred_count] = [child, parent];
                deferred_count += 1;
            }
        }
        // On those edges, the parent from the first pass is the child.
        for (index, &[parent, child]) in edges[..deferred_count].iter().enumerate().rev() {
            prefetch_edge(cells, edges.get(index.wrapping_sub(FOLD_PREFETCH_DISTANCE)));
            Self::fold_child(cells, child, parent, &mut visit);
        }

        let mut sum = Nimber::ZERO;
        for &root in &self.roots {
            let tree = Self::decode_subtree(cells[root as usize]);
            visit(root, tree, 0);
            sum ^= tree.get_value();
        }
        Ok(sum)
    }

    /// The first pass. Fills `peel_order` and `roots`, and resets the cells for the second pass.
    /// Returns the count of entries written to `peel_order`.
    fn find_roots(&mut self) -> Result<usize, Fault> {
        let Self { peeler, size, peel_order, roots, .. } = self;
        reserve_capacity(roots, (size.vertices - size.edges) as usize)?;
        if size.vertices == 0 {
            return Ok(0);
        }
        grow_buffer(peel_order, size.slots(), [0; 2])?;
        // Peeling then ends at the root of this tree, which leaves no path to defer.
        peeler.pin_root(FIRST_ROOT);
        roots.push(FIRST_ROOT);
        // Unlike `push`, writing through an iterator puts no reallocation call in the hot loops.
        let mut unused_entries = peel_order.iter_mut();
        let is_acyclic = peeler.peel_all(&mut |(child, child_min), (parent, parent_min)| {
            if let Some(entry) = unused_entries.next() {
                *entry = [child, parent];
            }
            parent_min.min(child_min)
        });
        let unused_count = unused_entries.len();

        let hash_label = get_label_hasher();
        for cell in &peeler.cells[1..] {
            // Each other tree has one vertex of degree 0. Labels above `size.vertices` are padding.
            if cell.get_degree() == 0 && cell.get_state() <= size.vertices {
                roots.push(hash_label(cell.get_state()));
            }
        }
        peeler.cells.fill(C::default());
        for &root in roots.iter() {
            Self::set_root_path_flag(&mut peeler.cells[root as usize]);
        }
        if is_acyclic { Ok(peel_order.len() - unused_count) } else { Err(Fault::Cycle) }
    }

    fn set_root_path_flag(cell: &mut C) {
        let degree = cell.get_degree() | Self::ROOT_PATH_FLAG;
        *cell = C::new(degree, cell.get_neighbour_xor(), cell.get_state());
    }

    #[inline]
    fn decode_subtree(cell: C) -> ClosedForm {
        let forest = Nimber(cell.get_degree() & !Self::ROOT_PATH_FLAG);
        ClosedForm { forest, mask: cell.get_neighbour_xor() }
    }

    #[inline(always)]
    fn fold_child(
        cells: &mut [C],
        child: Slot,
        parent: Slot,
        visit: &mut impl FnMut(Slot, ClosedForm, Slot),
    ) {
        let subtree = Self::decode_subtree(cells[child as usize]);
        let cell = &mut cells[parent as usize];
        visit(child, subtree, parent);
        // The parent's flag stays in `forest`: `merge_child` only XORs lower bits into it.
        let previous =
            ClosedForm { forest: Nimber(cell.get_degree()), mask: cell.get_neighbour_xor() };
        let updated = previous.merge_child(subtree);
        *cell = C::new(updated.forest.0, updated.mask, 0);
    }
}

#[inline(always)]
fn prefetch_edge<C>(cells: &[C], edge: Option<&Edge>) {
    if let Some(&[u, v]) = edge {
        prefetch_index(cells, u as usize);
        prefetch_index(cells, v as usize);
    }
}

impl<C: VertexCell<State = u32>> Sink for ForestPeeler<C> {
    #[inline]
    fn begin(&mut self, size: Size) -> Result<(), Fault> {
        self.size = size;
        // The hash is its own inverse, so each slot starts with its own label.
        self.peeler.begin_graph(size, get_label_hasher())
    }

    #[inline]
    fn add(&mut self, edges: &[Edge]) {
        self.peeler.add_label_edges(edges, &mut self.slot_batch);
    }
}

impl<C: VertexCell<State = u32>> Solver for ForestPeeler<C> {
    #[inline]
    fn finish(&mut self) -> Result<Nimber, Fault> {
        self.fold_forest(|_, _, _| ())
    }
}
