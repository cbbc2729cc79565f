//! AVX2 dispatch, prefetching and loop unrolling.
//!
//! Judges set no `target-cpu`, so AVX2 is detected at run time.

#[inline]
pub fn has_avx2() -> bool {
    #[cfg(target_arch = "x86_64")]
    return is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt");
    #[cfg(not(target_arch = "x86_64"))]
    false
}

/// Calls `operation`, compiled for AVX2 if the CPU supports it. Only code that is inlined into
/// `operation` uses the extra instructions.
#[inline]
pub fn run_with_avx2<T>(operation: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if has_avx2() {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn call_with_features<T>(operation: impl FnOnce() -> T) -> T {
            operation()
        }
        // SAFETY: `has_avx2` detected all four features.
        return unsafe { call_with_features(operation) };
    }
    operation()
}

#[inline]
pub fn prefetch_index<T>(items: &[T], index: usize) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch is only a hint, and is harmless at any address.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(items.as_ptr().wrapping_add(index).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = (items, index);
}

/// Items per call of `prefetch_indices`, whose size check is too slow to repeat for each item.
pub const PREFETCH_BATCH_SIZE: usize = 256;

/// Smaller slices are likely to be cached already.
const MAX_CACHED_BYTES: usize = 4 << 20;

/// Prefetches `items` at `indices`, if the slice exceeds `MAX_CACHED_BYTES`. A loop of prefetches
/// alone keeps several times as many loads in flight as the loop that uses the items.
#[inline(always)]
pub fn prefetch_indices<T>(items: &[T], indices: impl IntoIterator<Item = u32>) {
    if size_of_val(items) > MAX_CACHED_BYTES {
        for index in indices {
            prefetch_index(items, index as usize);
            // An item of this size may straddle two cache lines.
            if !size_of::<T>().is_power_of_two() {
                prefetch_index(items, index as usize + 1);
            }
        }
    }
}

/// `items.iter().position(predicate)` in groups of four, so that the compiler unrolls the loop.
#[inline(always)]
pub fn find_index_unrolled<T>(items: &[T], mut predicate: impl FnMut(&T) -> bool) -> Option<usize> {
    let (groups, rest) = items.as_chunks::<4>();
    for (group_index, group) in groups.iter().enumerate() {
        for (offset, item) in group.iter().enumerate() {
            if predicate(item) {
                return Some(4 * group_index + offset);
            }
        }
    }
    Some(4 * groups.len() + rest.iter().position(predicate)?)
}

#[inline(always)]
pub fn for_each_unrolled<T>(items: &[T], mut visit: impl FnMut(&T)) {
    find_index_unrolled(items, |item| {
        visit(item);
        false
    });
}
