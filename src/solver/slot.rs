//! Maps vertex labels to array indices ("slots"), so that strided labels do not conflict in the cache.
//!
//! Indices that differ by a large power of two map to the same cache set. So labels are divided into
//! pages of 512, and each page permutes its groups of 8 by a hash of the page number. Consecutive
//! labels in a group stay adjacent, and page 0, which contains the ground, is unchanged.
//!
//! The hash has a random key, so that no fixed input puts its labels in a few sets. Slots therefore
//! differ between processes, and no result may depend on their order. With one key:
//!
//! ```text
//!   label   0..512   512   513   520   1024
//!   slot    0..512   824   825   816   1144
//! ```

use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;

use crate::cpu::run_with_avx2;
use crate::graph::{Edge, Size, Vertex};

/// A vertex's index in the per-vertex arrays. Slot 0 is not a vertex.
pub type Slot = u32;
/// A label and its slot are in the same aligned range of this size.
pub const PAGE_SIZE: usize = 512;
/// The labels in an aligned range of this size have consecutive slots.
pub const GROUP_SIZE: usize = 8;
/// Edges are converted to slots in batches of this size, which fit in the L1 cache.
pub const BATCH_SIZE: usize = 1024;

/// Returns this process's function from a label to its slot, which is its own inverse.
#[inline]
pub fn get_label_hasher() -> impl Fn(Vertex) -> Slot + Copy {
    static KEY: LazyLock<u32> = LazyLock::new(|| RandomState::new().hash_one(()) as u32);
    create_label_hasher(*KEY)
}

#[inline]
fn create_label_hasher(key: u32) -> impl Fn(Vertex) -> Slot + Copy {
    move |label| {
        // One multiplication alone would map evenly spaced pages to a few offsets for some keys.
        let product = (label / PAGE_SIZE as u32).wrapping_mul(key | 1);
        // The top 9 bits are an offset within the page.
        let page_hash = (product ^ product >> 16).wrapping_mul(0x9e37_79b1) >> 23;
        label ^ (page_hash & !(GROUP_SIZE as u32 - 1))
    }
}

/// Converts every endpoint in place, from a label to a slot or back, and returns `edges`.
#[inline]
pub fn hash_labels(edges: &mut [Edge]) -> &[Edge] {
    let hash_label = get_label_hasher();
    let endpoints = edges.as_flattened_mut();
    run_with_avx2(move || {
        for endpoint in endpoints {
            *endpoint = hash_label(*endpoint);
        }
    });
    edges
}

/// The length of an array indexed by slot. Every page but page 0 is permuted, so must be complete.
#[inline]
pub fn count_slots(size: Size) -> usize {
    size.slots().next_multiple_of(if size.slots() > PAGE_SIZE { PAGE_SIZE } else { 1 })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn list_keys() -> impl Iterator<Item = u32> {
        (1..200u32).map(|index| index.wrapping_mul(0x85eb_ca6b).rotate_left(index))
    }

    #[test]
    fn every_key_gives_an_involution_within_each_page() {
        for hash_label in list_keys().chain([0, u32::MAX]).map(create_label_hasher) {
            assert!((0..PAGE_SIZE as Vertex).all(|label| hash_label(label) == label));
            for label in (0..Vertex::MAX).step_by(9_999_991) {
                assert_eq!(hash_label(hash_label(label)), label);
                assert_eq!(hash_label(label) as usize / PAGE_SIZE, label as usize / PAGE_SIZE);
            }
        }
    }

    #[test]
    fn conflicting_labels_are_spread_by_every_other_key() {
        let page_starts = (0..100_000).step_by(PAGE_SIZE);
        let strided_labels = Vec::from_iter(page_starts.clone());
        // These labels all have offset 0 in their pages, for one key.
        let crafted_labels = Vec::from_iter(page_starts.map(create_label_hasher(0x1234_5678)));
        for hash_label in list_keys().map(create_label_hasher) {
            for labels in [&strided_labels, &crafted_labels] {
                let cache_sets: HashSet<_> =
                    labels.iter().map(|&label| hash_label(label) / 8 % 64).collect();
                assert!(cache_sets.len() >= 48, "{} of 64 sets are used", cache_sets.len());
            }
        }
    }
}
