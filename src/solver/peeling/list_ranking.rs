//! List ranking by sampling: records the vertices of long paths, from many start points at once.
//!
//! On a shuffled path each step is a cache miss whose address depends on the previous one. But a
//! traversal can start at any edge: at degree 2, `next = neighbour_xor ^ previous`. So cursors start
//! at sampled edges and advance in lockstep, which overlaps their misses. Each records the vertices
//! that it visits, and the fold then follows those arrays, with every address known in advance.
//!
//! ```text
//!   9 --- 4 --- 7 --- 2 --- 6 --- 5      9 has degree 3, 5 is a leaf, edge 7-2 is sampled
//!
//!   cursor from 7 to 2:   predecessor 7, vertices [2, 6], successor 5
//!   cursor from 2 to 7:   predecessor 2, vertices [7, 4], successor 9
//! ```
//!
//! Leaf 5 is then folded backwards through `[2, 6]`, and the new leaf 2 forwards through `[7, 4]`.

use std::ops::Range;
use std::slice::ChunksExactMut;

use crate::cpu::{prefetch_index, prefetch_indices};
use crate::graph::{Edge, Fault, Size};
use crate::solver::peeling::cell::{FoldEdge, VertexCell};
use crate::solver::slot::Slot;

/// At most 32, because `advance_cursors` returns one bit of a `u32` per cursor.
const CURSOR_COUNT: usize = 32;
/// Prime, so that edges listed in a periodic pattern are still sampled evenly.
const EDGE_SAMPLE_STRIDE: usize = 127;
/// Fewer edges are faster to peel one at a time.
const MIN_EDGES_FOR_LIST_RANKING: usize = 2048;
/// Limits the prefetch for one path, so that it does not evict its own first cells.
const MAX_PREFETCHED_VERTICES: usize = 4096;

#[derive(Default)]
pub struct ListRanker {
    sampled_edges: Vec<Edge>,
    /// One row per cursor. Item `step` of a row is the cursor's vertex at that step.
    visited_vertices: Vec<Slot>,
    paths: Vec<RankedPath>,
}

/// Consecutive vertices of degree 2, and the vertex beyond each end.
#[derive(Default)]
pub struct RankedPath {
    predecessor: Slot,
    /// A range of `visited_vertices`.
    indices: Range<usize>,
    successor: Slot,
}

impl RankedPath {
    #[inline]
    pub fn len(&self) -> usize {
        self.indices.len()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.indices.is_empty()
    }

    /// This path, ended just before `visited_vertices[end]`.
    fn close_at(&self, end: usize, visited_vertices: &[Slot]) -> Self {
        Self { indices: self.indices.start..end, successor: visited_vertices[end], ..*self }
    }
}

impl ListRanker {
    #[inline]
    pub fn begin_graph(&mut self, size: Size) -> Result<(), Fault> {
        self.sampled_edges.clear();
        self.paths.clear();
        if (size.edges as usize) < MIN_EDGES_FOR_LIST_RANKING {
            return Ok(());
        }
        // `find_paths` pads each row by a few items.
        let capacity = size.edges as usize + CURSOR_COUNT * CURSOR_COUNT;
        let visited = &mut self.visited_vertices;
        Ok(visited.try_reserve_exact(capacity.saturating_sub(visited.len()))?)
    }

    /// Keeps start points for the cursors: the cells alone do not give any edge inside a path.
    #[inline]
    pub fn sample_edges(&mut self, edges: &[Edge]) {
        let (chunks, _) = edges.as_chunks::<EDGE_SAMPLE_STRIDE>();
        self.sampled_edges.extend(chunks.iter().map(|chunk| chunk[0]));
    }

    /// `sample_edges` for the edges from each slot to `parents[slot]`, where 0 means no edge.
    #[inline]
    pub fn sample_parents(&mut self, parents: &[Slot]) {
        for (&parent, slot) in parents.iter().zip(0..).step_by(EDGE_SAMPLE_STRIDE) {
            if parent != 0 {
                self.sampled_edges.push([parent, slot]);
            }
        }
    }

    /// Records disjoint paths among the `edge_count` unpeeled edges, and sets the degree of their
    /// vertices to `MAX_DEGREE`. A vertex that no cursor reaches is left to be peeled on its own.
    #[inline]
    pub fn find_paths<C: VertexCell>(&mut self, cells: &mut [C], edge_count: usize) {
        if edge_count < MIN_EDGES_FOR_LIST_RANKING {
            return;
        }
        self.run_cursors(cells, edge_count);
        // Predecessor 0 means that the cursor had no start edge.
        self.paths.retain(|path| path.predecessor != 0 && !path.is_empty());
        // A path is entered at either end, so both end cells store its index in place of their XOR.
        for (path, path_index) in self.paths.iter().zip(0..) {
            for end in [path.indices.start, path.indices.end - 1] {
                let cell = &mut cells[self.visited_vertices[end] as usize];
                *cell = C::new(C::MAX_DEGREE, path_index, cell.get_state());
            }
        }
    }

    /// Fills `visited_vertices` and `paths`, until the start edges run out or the rows are full.
    #[inline(always)]
    fn run_cursors<C: VertexCell>(&mut self, cells: &mut [C], edge_count: usize) {
        // Consecutive samples may be near each other on a path, so they are taken with a stride.
        // Each gives two start edges, one per direction.
        let mut start_edges = (0..CURSOR_COUNT)
            .flat_map(|offset| self.sampled_edges.iter().skip(offset).step_by(CURSOR_COUNT))
            .flat_map(|&[u, v]| [[u, v], [v, u]]);
        let mut open_paths: [RankedPath; CURSOR_COUNT] = Default::default();
        // An odd length maps the rows to different cache sets.
        let row_len = (edge_count / CURSOR_COUNT + 2) | 1;
        let visited = &mut self.visited_vertices;
        // Items from earlier graphs stay: all but item 1 of a row are written before they are used.
        visited.resize(visited.len().max(CURSOR_COUNT * row_len), 0);
        let visited = &mut visited[..CURSOR_COUNT * row_len];

        // Every cursor begins at slot 0, where it stops at once and takes its first start edge.
        for row in visited.chunks_exact_mut(row_len) {
            row[1] = 0;
        }
        let mut step = 1;
        let mut has_start_edges = true;
        while has_start_edges && step + 1 < row_len {
            let mut stopped_mask = advance_cursors(cells, visited.chunks_exact_mut(row_len), step);
            while stopped_mask != 0 {
                let cursor = stopped_mask.trailing_zeros() as usize;
                stopped_mask &= stopped_mask - 1;
                // The cursor is at a branch, a leaf or a visited vertex, which ends its path.
                let index = cursor * row_len + step;
                self.paths.push(open_paths[cursor].close_at(index, visited));

                // A peeled vertex keeps degree 1, so an edge from degree 1 may no longer exist.
                let get_degree = |slot: Slot| cells[slot as usize].get_degree();
                let start_edge =
                    start_edges.find(|&[from, to]| get_degree(to) == 2 && get_degree(from) != 1);
                has_start_edges = start_edge.is_some();
                let [from, to] = start_edge.unwrap_or([0, 0]);
                visited[index] = from;
                visited[index + 1] = to;
                open_paths[cursor] =
                    RankedPath { predecessor: from, indices: index + 1..index + 1, successor: 0 };
            }
            step += 1;
        }
        for (cursor, path) in open_paths.iter().enumerate() {
            self.paths.push(path.close_at(cursor * row_len + step, visited));
        }
    }

    /// The path whose first or last vertex has the cell `end_cell`.
    #[inline(always)]
    pub fn get_path(&self, end_cell: impl VertexCell) -> &RankedPath {
        &self.paths[end_cell.get_neighbour_xor() as usize]
    }

    /// Folds `leaf`, which is adjacent to one end of `path`, through `path.len()` edges.
    /// Returns the other end, which is now a leaf, and its cell.
    #[inline(always)]
    pub fn fold_path<C: VertexCell>(
        &self,
        path: &RankedPath,
        cells: &mut [C],
        (leaf, leaf_cell): (Slot, C),
        fold_edge: &mut impl FoldEdge<C::State>,
    ) -> (Slot, C) {
        debug_assert!(leaf == path.predecessor || leaf == path.successor);
        let vertices = self.visited_vertices[path.indices.clone()].iter().copied();
        prefetch_indices(cells, vertices.clone().take(MAX_PREFETCHED_VERTICES));
        // The accumulator is the current child and its state, which stay in registers.
        let fold_step = |(child, child_state), parent: Slot| {
            (parent, fold_edge((child, child_state), (parent, cells[parent as usize].get_state())))
        };
        let initial = (leaf, leaf_cell.get_state());
        let ((end, end_state), end_parent) = if leaf == path.predecessor {
            (vertices.fold(initial, fold_step), path.successor)
        } else {
            (vertices.rfold(initial, fold_step), path.predecessor)
        };
        cells[end as usize] = C::new(1, end_parent, end_state);
        (end, cells[end as usize])
    }
}

/// Advances each cursor whose vertex at `step` has degree 2, and marks that vertex as visited.
/// Returns a mask with a bit set for every other cursor.
#[inline]
fn advance_cursors<C: VertexCell>(
    cells: &mut [C],
    rows: ChunksExactMut<'_, Slot>,
    step: usize,
) -> u32 {
    let mut stopped_mask = 0;
    for (cursor, row) in rows.enumerate() {
        let cell = &mut cells[row[step] as usize];
        if cell.get_degree() == 2 {
            let next = cell.get_neighbour_xor() ^ row[step - 1];
            row[step + 1] = next;
            *cell = C::new(C::MAX_DEGREE, cell.get_neighbour_xor(), cell.get_state());
            prefetch_index(cells, next as usize);
        } else {
            stopped_mask |= 1 << cursor;
        }
    }
    stopped_mask
}
