// The vector primitives. A `Vector` is two independent lanes of 16 bytes.
#include <immintrin.h>

#ifndef _WIN32
#define SIMD __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define PRIMITIVE SIMD INLINE
#define LANEWISE(name, narrow, wide) PRIMITIVE Vector name(Vector a, Vector b) { return wide(a, b); }

typedef __m256i Vector;
bool has_vector_support() { return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"); }
// GCC 10 and older would split a plain unaligned load in two.
PRIMITIVE Vector load_bytes(const void *bytes) { return _mm256_lddqu_si256((const Vector *)bytes); }
PRIMITIVE Vector load_lane_twice(const void *bytes) {
    return _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)bytes));
}
PRIMITIVE void store_words(void *words, Vector vector) { _mm256_storeu_si256((Vector *)words, vector); }
PRIMITIVE void store_numbers(unsigned *numbers, Vector vector) {
    store_words(numbers, _mm256_permute4x64_epi64(vector, 0xd8));
}
PRIMITIVE Vector broadcast_u32(unsigned value) { return _mm256_set1_epi32(value); }
PRIMITIVE unsigned gather_top_bits(Vector vector) { return _mm256_movemask_epi8(vector); }

#else
// MinGW-w64 does not align the stack for 256-bit values (GCC bug 54412), so each lane has a register.
#define SIMD __attribute__((target("ssse3,popcnt")))
#define PRIMITIVE SIMD INLINE
#define LANEWISE(name, narrow, wide) \
    PRIMITIVE Vector name(Vector a, Vector b) { return join_lanes(narrow(a.low, b.low), narrow(a.high, b.high)); }

struct Vector { __m128i low, high; };
bool has_vector_support() { return __builtin_cpu_supports("ssse3") && __builtin_cpu_supports("popcnt"); }
PRIMITIVE Vector join_lanes(__m128i low, __m128i high) {
    Vector vector = {low, high};
    return vector;
}
PRIMITIVE Vector load_bytes(const void *bytes) {
    return join_lanes(_mm_loadu_si128((const __m128i *)bytes), _mm_loadu_si128((const __m128i *)bytes + 1));
}
PRIMITIVE Vector load_lane_twice(const void *bytes) {
    __m128i lane = _mm_loadu_si128((const __m128i *)bytes);
    return join_lanes(lane, lane);
}
PRIMITIVE void store_words(void *words, Vector vector) {
    _mm_storeu_si128((__m128i *)words, vector.low);
    _mm_storeu_si128((__m128i *)words + 1, vector.high);
}
PRIMITIVE void store_numbers(unsigned *numbers, Vector vector) {
    __m128i low = _mm_unpacklo_epi64(vector.low, vector.high);
    store_words(numbers, join_lanes(low, _mm_unpackhi_epi64(vector.low, vector.high)));
}
PRIMITIVE Vector broadcast_u32(unsigned value) {
    return join_lanes(_mm_set1_epi32(value), _mm_set1_epi32(value));
}
PRIMITIVE unsigned gather_top_bits(Vector vector) {
    return unsigned(_mm_movemask_epi8(vector.high)) << 16 | _mm_movemask_epi8(vector.low);
}
#endif

PRIMITIVE Vector load_words(const u64 *words) { return load_bytes(words); }
LANEWISE(and_vectors, _mm_and_si128, _mm256_and_si256)
LANEWISE(or_vectors, _mm_or_si128, _mm256_or_si256)
LANEWISE(add_u8, _mm_add_epi8, _mm256_add_epi8)
LANEWISE(add_u64, _mm_add_epi64, _mm256_add_epi64)
LANEWISE(subtract_saturating_u8, _mm_subs_epu8, _mm256_subs_epu8)
LANEWISE(compare_equal_u8, _mm_cmpeq_epi8, _mm256_cmpeq_epi8)
LANEWISE(compare_greater_i8, _mm_cmpgt_epi8, _mm256_cmpgt_epi8)
LANEWISE(shuffle_bytes, _mm_shuffle_epi8, _mm256_shuffle_epi8)
LANEWISE(multiply_add_u8, _mm_maddubs_epi16, _mm256_maddubs_epi16)
LANEWISE(multiply_add_u16, _mm_madd_epi16, _mm256_madd_epi16)
LANEWISE(pack_to_u16, _mm_packs_epi32, _mm256_packs_epi32)
