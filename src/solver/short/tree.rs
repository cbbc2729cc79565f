use crate::solver::short::leaves::{DEGREE_UNIT, LeafGraph};

pub fn merge_branch(tree: &mut LeafGraph, child: u32, parent: u32) {
    tree.value[parent as usize] ^= tree.value[child as usize] + 1;
}

/// Peels all but the last `max_pending` leaves of the queue. Returns the count peeled.
pub fn peel_leaves(tree: &mut LeafGraph, max_pending: usize) -> usize {
    tree.value = vec![0; tree.links.len()];
    tree.links[1] += 2 * DEGREE_UNIT; // The ground never becomes a leaf.
    tree.queue.resize(tree.links.len(), 0);
    let mut tail: usize = 0; // Pushes are branchless.
    for vertex in (2..tree.links.len() as u32).rev() {
        tree.queue[tail] = vertex;
        tail += tree.is_leaf(vertex) as usize;
    }
    let mut head: usize = 0;
    while head + max_pending < tail {
        let leaf: u32 = tree.queue[head];
        let parent: u32 = tree.peel_leaf(leaf);
        merge_branch(tree, leaf, parent);
        tree.queue[tail] = parent;
        tail += tree.is_leaf(parent) as usize;
        head += 1;
    }
    tree.queue.resize(tail, 0);
    head
}
