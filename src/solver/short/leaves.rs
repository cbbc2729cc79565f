/// No adjacency lists are needed. A vertex's link is its degree times this unit, plus the sum of its
/// neighbours: for a leaf, its parent.
pub const DEGREE_UNIT: u64 = 1 << 32;

#[derive(Default)]
pub struct LeafGraph {
    pub links: Vec<u64>, // Indexed by label.
    pub value: Vec<u32>,
    pub queue: Vec<u32>, // The leaves of a tree, in the order of peeling.
}

impl LeafGraph {
    pub fn add_edge(&mut self, u: u32, v: u32) {
        self.links[u as usize] += DEGREE_UNIT + v as u64;
        self.links[v as usize] += DEGREE_UNIT + u as u64;
    }

    pub fn is_leaf(&self, vertex: u32) -> bool {
        self.links[vertex as usize] >> 32 == 1
    }

    pub fn peel_leaf(&mut self, leaf: u32) -> u32 {
        let parent: u32 = self.links[leaf as usize] as u32;
        self.links[parent as usize] -= DEGREE_UNIT + leaf as u64;
        parent
    }
}
