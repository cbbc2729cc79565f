//! On a path with shuffled labels, each peeled leaf waits for a cache miss to name the next. But at
//! degree 2, `next = link - previous`, so a traversal can start at any edge. Cursors start at sampled
//! edges and take turns, which overlaps their misses, and the fold then follows their trails.
//!
//! In the path 9-4-7-2-6-5, the sampled edge 7-2 gives the trails 7, [2, 6], 5 and 2, [7, 4], 9. Only
//! the vertices in brackets are marked. Leaf 5 is folded backwards through the first, and then leaf 2
//! forwards through the second.

const CURSOR_COUNT: usize = 32;
/// Fewer vertices are faster to peel one at a time.
const MIN_RANKED_VERTICES: usize = 4096;
/// The link of a vertex on a trail is this, plus its index in `trails`.
pub const ON_TRAIL: u64 = 1 << 63;

#[derive(Default)]
pub struct PathRanker {
    pub samples: Vec<u32>, // The endpoints of the sampled edges.
    pub trails: Vec<u32>, // A row for each cursor: each path between its two neighbours, and then 0.
    heads: Vec<usize>,    // The index of each cursor's next vertex.
}

impl PathRanker {
    /// Marks those of degree 2 among `vertex_count` unpeeled vertices, until a row is full or the
    /// samples run out.
    pub fn record_trails(&mut self, links: &mut [u64], vertex_count: usize) {
        if vertex_count < MIN_RANKED_VERTICES {
            return;
        }
        // An odd length maps the rows to different cache sets.
        let row_length: usize = (vertex_count / CURSOR_COUNT * 9 / 8) | 1;
        self.trails = vec![0; CURSOR_COUNT * row_length];
        self.heads.resize(CURSOR_COUNT, 0);
        for cursor in 0..CURSOR_COUNT {
            self.heads[cursor] = cursor * row_length;
        }
        let mut sample: usize = 0;
        loop {
            for cursor in 0..CURSOR_COUNT {
                let head: usize = self.heads[cursor];
                if head + 5 > (cursor + 1) * row_length {
                    return;
                }
                let vertex: usize = self.trails[head] as usize;
                if links[vertex] >> 32 == 2 {
                    self.trails[head + 1] = links[vertex] as u32 - self.trails[head - 1];
                    links[vertex] = ON_TRAIL + head as u64;
                    self.heads[cursor] = head + 1;
                    continue;
                }
                if sample == self.samples.len() {
                    return;
                }
                // A peeled vertex keeps degree 1, so an edge from degree 1 may no longer exist.
                if links[self.samples[sample] as usize] >> 32 != 1 {
                    self.trails[head + 2] = self.samples[sample];
                    self.trails[head + 3] = self.samples[sample ^ 1];
                    self.heads[cursor] = head + 3;
                }
                sample += 1;
            }
        }
    }
}
