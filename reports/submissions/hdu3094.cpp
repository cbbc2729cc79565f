// HDU 3094, Hackenbush on trees.
// A move cuts an edge, and whatever no longer reaches vertex 1 falls. Who cannot move loses.
// A vertex's value is the XOR of (value + 1) over its children. The first player wins unless vertex 1's is 0.
// From `hackenbench export hdu3094 --lang cpp`. MIT licence.
#if !defined(__OPTIMIZE__) && !defined(__clang__) && __GNUC__ >= 5
#pragma GCC optimize("O2,inline")
#endif
#include <algorithm>
#include <stdio.h>
#include <stdlib.h>
#ifdef _MSC_VER
typedef unsigned __int64 u64;
#else
#include <stdint.h>
typedef uint64_t u64;
#endif

// SIMD needs a compiler that enables instructions for one function, and is slow unless optimised.
#ifndef HAS_SIMD
#if (defined(__x86_64__) || defined(__i386__)) && defined(__GNUC__) && defined(__OPTIMIZE__)
#define HAS_SIMD (__GNUC__ >= 5 || __clang_major__ >= 6)
#else
#define HAS_SIMD 0
#endif
#endif

#ifdef __GNUC__
#define INLINE __attribute__((always_inline)) inline
#else
#define INLINE inline
#endif

#if HAS_SIMD && __GNUC__ >= 8
#define UNROLL _Pragma("GCC unroll 8")
#else
#define UNROLL
#endif

// In place of std::vector, which is slow unless optimised, and loads the C++ library at start-up.
// A destructor would load it too, so the memory is only freed by the exit.
template <class T> struct Buffer {
    T *items;
    size_t length, capacity;
    Buffer() : items(0), length(0), capacity(0) {}
    INLINE T &operator[](size_t index) const { return items[index]; }
    INLINE size_t size() const { return length; }

    void resize(size_t new_length, T value) {
        if (new_length > capacity) {
            capacity = new_length;
            items = (T *)realloc(items, capacity * sizeof(T));
            if (!items) abort();
        }
        for (T *item = items + length, *end = items + new_length; item < end; item++) *item = value;
        length = new_length;
    }

    void clear() { length = 0; }
    void push_back(T value) { resize(length + 1, value); }

    void assign(size_t new_length, T value) {
        clear();
        resize(new_length, value);
    }
};

#if HAS_SIMD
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
#endif

namespace solution {

// No adjacency lists are needed. A vertex's link is its degree times this unit, plus the sum of its
// neighbours: for a leaf, its parent.
const u64 DEGREE_UNIT = u64(1) << 32;

struct LeafGraph {
    Buffer<u64> links;  // Indexed by label.
    Buffer<unsigned> value;
    Buffer<unsigned> queue;  // The leaves of a tree, in the order of peeling.

    void add_edge(unsigned u, unsigned v) {
        links[u] += DEGREE_UNIT + u64(v);
        links[v] += DEGREE_UNIT + u64(u);
    }

    bool is_leaf(unsigned vertex) const {
        return (links[vertex] >> 32) == 1;
    }

    unsigned peel_leaf(unsigned leaf) {
        unsigned parent = unsigned(links[leaf]);
        links[parent] -= DEGREE_UNIT + u64(leaf);
        return parent;
    }
};

void merge_branch(LeafGraph &tree, unsigned child, unsigned parent) {
    tree.value[parent] ^= tree.value[child] + 1;
}

// Peels all but the last `max_pending` leaves of the queue. Returns the count peeled.
size_t peel_leaves(LeafGraph &tree, size_t max_pending) {
    tree.value.assign(tree.links.size(), 0);
    tree.links[1] += 2 * DEGREE_UNIT;  // The ground never becomes a leaf.
    tree.queue.resize(tree.links.size(), 0);
    size_t tail = 0;  // Pushes are branchless.
    UNROLL for (unsigned vertex = unsigned(tree.links.size()); vertex-- > 2;) {
        tree.queue[tail] = vertex;
        tail += tree.is_leaf(vertex);
    }
    size_t head = 0;
    UNROLL while (head + max_pending < tail) {
        unsigned leaf = tree.queue[head];
        unsigned parent = tree.peel_leaf(leaf);
        merge_branch(tree, leaf, parent);
        tree.queue[tail] = parent;
        tail += tree.is_leaf(parent);
        head++;
    }
    tree.queue.resize(tail, 0);
    return head;
}

// On a path with shuffled labels, each peeled leaf waits for a cache miss to name the next. But at
// degree 2, `next = link - previous`, so a traversal can start at any edge. Cursors start at sampled
// edges and take turns, which overlaps their misses, and the fold then follows their trails.
//
// In the path 9-4-7-2-6-5, the sampled edge 7-2 gives the trails 7, [2, 6], 5 and 2, [7, 4], 9. Only
// the vertices in brackets are marked. Leaf 5 is folded backwards through the first, and then leaf 2
// forwards through the second.
const size_t CURSOR_COUNT = 32;
// Fewer vertices are faster to peel one at a time.
const size_t MIN_RANKED_VERTICES = 4096;
// The link of a vertex on a trail is this, plus its index in `trails`.
const u64 ON_TRAIL = u64(1) << 63;

struct PathRanker {
    Buffer<unsigned> samples;  // The endpoints of the sampled edges.
    Buffer<unsigned> trails;  // A row for each cursor: each path between its two neighbours, and then 0.
    Buffer<size_t> heads;  // The index of each cursor's next vertex.

    // Marks those of degree 2 among `vertex_count` unpeeled vertices, until a row is full or the
    // samples run out.
    void record_trails(u64 *links, size_t vertex_count) {
        if (vertex_count < MIN_RANKED_VERTICES) return;
        // An odd length maps the rows to different cache sets.
        size_t row_length = (vertex_count / CURSOR_COUNT * 9 / 8) | 1;
        trails.assign(CURSOR_COUNT * row_length, 0);
        heads.resize(CURSOR_COUNT, 0);
        UNROLL for (size_t cursor = 0; cursor < CURSOR_COUNT; cursor++) {
            heads[cursor] = cursor * row_length;
        }
        size_t sample = 0;
        for (;;) {
            UNROLL for (size_t cursor = 0; cursor < CURSOR_COUNT; cursor++) {
                size_t head = heads[cursor];
                if (head + 5 > (cursor + 1) * row_length) return;
                size_t vertex = trails[head];
                if ((links[vertex] >> 32) == 2) {
                    trails[head + 1] = unsigned(links[vertex]) - trails[head - 1];
                    links[vertex] = ON_TRAIL + u64(head);
                    heads[cursor] = head + 1;
                    continue;
                }
                if (sample == samples.size()) return;
                // A peeled vertex keeps degree 1, so an edge from degree 1 may no longer exist.
                if ((links[samples[sample]] >> 32) != 1) {
                    trails[head + 2] = samples[sample];
                    trails[head + 3] = samples[sample ^ 1];
                    heads[cursor] = head + 3;
                }
                sample++;
            }
        }
    }
};

// Splits a stream into blocks at word boundaries: the reads `12 3` and `4 5\n` give the blocks
// `12` and `34 5`.
//
// A block starts with a whole chunk of spaces, ends in a space and is a whole number of chunks, so a
// decoder can load the bytes before a number, and full vectors, without testing either boundary.
const size_t CHUNK_SIZE = 64;

// Interchangeable decoders from text to numbers.
// The bytes of text that the SIMD decoder takes at once: few enough to stay in the L1 cache.
const size_t STRIP_SIZE = 4096;
// The most numbers in a strip, with room for the stores that run past the last.
const size_t STRIP_CAPACITY = STRIP_SIZE / 2 + 64;


// Peels a tree's leaves in a queue, and then follows the few that remain along ranked paths.
// More leaves than this overlap their own misses.
const size_t MAX_PENDING_LEAVES = 8;

// Folds `leaf` along the trail from `trails[start]`, its parent. Returns the new leaf at the end.
unsigned fold_tree_trail(LeafGraph &tree, unsigned leaf, const unsigned *trails, size_t start) {
    bool is_forward = trails[start - 1] == leaf;
    unsigned child = leaf;
    size_t index = start;
    for (;;) {
        unsigned parent = trails[index];
        index = index + 2 * size_t(is_forward) - 1;
        if (trails[index] == 0) {
            tree.links[child] = DEGREE_UNIT + u64(parent);
            return child;
        }
        merge_branch(tree, child, parent);
        child = parent;
    }
}

unsigned fold_ranked_tree(LeafGraph &tree, PathRanker &ranker) {
    size_t peeled_count = peel_leaves(tree, MAX_PENDING_LEAVES);
    size_t vertex_count = tree.links.size() - peeled_count;
    ranker.record_trails(&tree.links[0], vertex_count);
    size_t queue_length = tree.queue.size();
    for (size_t index = peeled_count; index < queue_length; index++) {
        unsigned leaf = tree.queue[index];
        while (tree.is_leaf(leaf)) {
            unsigned parent = unsigned(tree.links[leaf]);
            u64 link = tree.links[parent];
            if (link >= ON_TRAIL) {
                leaf = fold_tree_trail(tree, leaf, &ranker.trails[0], unsigned(link));
            } else {
                tree.peel_leaf(leaf);
                merge_branch(tree, leaf, parent);
                leaf = parent;
            }
        }
    }
    return tree.value[1];
}

// A digit mask has a bit for each byte of a 64-byte chunk, set where that byte is a digit.
// Marks the white space after each number, given the masks of a chunk and of the one before it.
INLINE u64 find_number_ends(u64 previous_digits, u64 digits) {
    return ((digits << 1) | (previous_digits >> 63)) & ~digits;
}

INLINE bool has_nine_digits_in_a_row(u64 digits) {
    u64 two = digits & (digits >> 1);
    u64 four = two & (two >> 2);
    return ((four & (four >> 4)) & (digits >> 8)) != 0;
}

// Whether a number of over eight digits lies in the chunk, or across its start.
INLINE bool has_long_number(u64 previous_digits, u64 digits) {
    return has_nine_digits_in_a_row(digits) || has_nine_digits_in_a_row((digits << 32) | (previous_digits >> 32));
}

#if HAS_SIMD
// The SIMD decoder, in the subset of Rust that prints as C++: 32 bytes, or 8 numbers, in each step.
//
// A strip of text takes two passes, neither of which branches on the text. `gather_words` copies
// the eight bytes before each number's end, reversed: `"7 12 345 "` gives words that start with
// `"7 "`, `"21 7"` and `"543 21 7"`. `convert_words` clears each word from its first white space on,
// and sums the digits with the weights 1, 10, 100 and so on: 7, 12 and 345.
// In place of a count: the strip holds something other than white space and numbers of up to 8 digits.
const size_t DECLINED = STRIP_CAPACITY;
// Four words for each mask of eight bits, and then four for `WHITESPACE_INDEX`.
const size_t TABLE_SIZE = 1028;
const size_t WHITESPACE_INDEX = 1024;

// Eight bytes hold at most four number ends. For each mask of ends, the table has the shuffle that
// turns those bytes and the eight before them into the reversed word before each end.
void fill_shuffle_table(u64 *table) {
    // An unused word is zero, so that it never looks like a long number.
    size_t unused = 0;
    UNROLL while (unused < 4) {
        table[unused] = ~u64(0);
        unused++;
    }
    size_t ends = 1;
    while (ends < 256) {
        table[4 * ends] = (u64(0x00010203) << 32 | 0x04050607) + (u64(0x01010101) << 32 | 0x01010101) * u64(unsigned(unsigned(ends) ? __builtin_ctz(unsigned(ends)) : 32));
        // The other ends are those of the mask without its lowest bit.
        size_t index = 1;
        UNROLL while (index < 4) {
            table[4 * ends + index] = table[4 * (ends & (ends - 1)) + index - 1];
            index++;
        }
        ends++;
    }
    // Maps a byte's low four bits to the white space that has them: space, tab, LF and CR.
    size_t lane = WHITESPACE_INDEX;
    UNROLL while (lane < TABLE_SIZE) {
        table[lane] = 0x20;
        table[lane + 1] = (u64(0x00000d00) << 32 | 0x000a0900);
        lane += 2;
    }
}

// Adding 70 moves the digits to the top of the signed range: 118 to 127.
INLINE SIMD Vector find_digits(Vector bytes) {
    return compare_greater_i8(add_u8(bytes, broadcast_u32(0x46464646)), broadcast_u32(0x75757575));
}

INLINE SIMD u64 compute_chunk_mask(const unsigned char *chunk) {
    unsigned low = gather_top_bits(find_digits(load_bytes(chunk)));
    unsigned high = gather_top_bits(find_digits(load_bytes(&chunk[32])));
    return (u64(high) << 32) | u64(low);
}

INLINE SIMD Vector find_valid_bytes(Vector bytes, Vector whitespace) {
    return or_vectors(find_digits(bytes), compare_equal_u8(shuffle_bytes(whitespace, bytes), bytes));
}

// Writes the eight bytes before each number's end to `words`, last digit first. Returns the count.
SIMD size_t gather_words(const unsigned char *strip, size_t chunk_count, const u64 *table, u64 *words) {
    const u64 *shuffles = &table[0];
    Vector whitespace = load_words(&table[WHITESPACE_INDEX]);
    Vector is_valid = broadcast_u32(0xffffffffu);
    u64 previous_digits = compute_chunk_mask(strip);
    size_t count = 0;
    for (size_t index = 0; index < chunk_count; index++) {
        // The chunk, after the last eight bytes of the one before it.
        const unsigned char *window = &strip[index * CHUNK_SIZE + 56];
        is_valid = and_vectors(is_valid, find_valid_bytes(load_bytes(&window[8]), whitespace));
        is_valid = and_vectors(is_valid, find_valid_bytes(load_bytes(&window[40]), whitespace));
        u64 digits = compute_chunk_mask(&window[8]);
        u64 ends = find_number_ends(previous_digits, digits);
        previous_digits = digits;
        u64 *output = &words[count];
        size_t offset = 0;
        UNROLL for (size_t group = 0; group < size_t(8); group++) {
            unsigned group_ends = unsigned(ends >> (8 * group)) & 255;
            Vector shuffle = load_words(&shuffles[4 * size_t(group_ends)]);
            // Always stores four words. The next group overwrites the unused ones.
            store_words(&output[offset], shuffle_bytes(load_lane_twice(&window[8 * group]), shuffle));
            offset += unsigned(__builtin_popcount(group_ends));
        }
        count += offset;
    }
    if (gather_top_bits(is_valid) == 0xffffffffu) {
        return count;
    } else {
        return DECLINED;
    }
}

// Clears each word from its first white space on. Subtracting 1 from the mask of white space sets
// the bytes below the first, and leaves clear the digits of earlier numbers.
INLINE SIMD Vector isolate_numbers(Vector words) {
    Vector whitespace = compare_greater_i8(broadcast_u32(0x30303030), words);
    return and_vectors(words, add_u64(whitespace, broadcast_u32(0xffffffffu)));
}

// Sums each four digits with the weights 1, 10, 100 and 1000.
INLINE SIMD Vector sum_quads(Vector words) {
    Vector digits = subtract_saturating_u8(words, broadcast_u32(0x30303030));
    return multiply_add_u16(multiply_add_u8(digits, broadcast_u32(0xa010a01)), broadcast_u32((100u << 16) | 1));
}

// Converts `count` words to numbers. Returns whether any has eight digits, and so may be truncated.
INLINE SIMD bool convert_words(const u64 *words, size_t count, unsigned *numbers) {
    Vector all_digits = broadcast_u32(0);
    size_t group_count = (count + 7) >> 3;
    UNROLL for (size_t group = 0; group < group_count; group++) {
        const u64 *input = &words[8 * group];
        Vector low = isolate_numbers(load_words(input));
        Vector high = isolate_numbers(load_words(&input[4]));
        all_digits = or_vectors(all_digits, or_vectors(low, high));
        Vector quads = pack_to_u16(sum_quads(low), sum_quads(high));
        store_numbers(&numbers[8 * group], multiply_add_u16(quads, broadcast_u32((10000u << 16) | 1)));
    }
    // Bit 0x10 is set in digits and clear in white space. Test it in the last byte of each word.
    Vector bit = broadcast_u32(0x10101010);
    return (gather_top_bits(compare_equal_u8(and_vectors(all_digits, bit), bit)) & 0x80808080u) != 0;
}

// Decodes the numbers that end in the `chunk_count` chunks after the first chunk of `strip`, where
// the first of them may start. `words` is scratch space. Returns the count, or `DECLINED`.
SIMD size_t decode_strip(const unsigned char *strip, size_t chunk_count, const u64 *table, u64 *words, unsigned *numbers) {
    size_t count = gather_words(strip, chunk_count, table, words);
    if (count != DECLINED && convert_words(words, count, numbers)) {
        UNROLL for (size_t index = 0; index < chunk_count; index++) {
            const unsigned char *chunks = &strip[index * CHUNK_SIZE];
            if (has_long_number(compute_chunk_mask(chunks), compute_chunk_mask(&chunks[CHUNK_SIZE]))) {
                return DECLINED;
            }
        }
    }
    return count;
}
#endif

// Decodes the input a strip at a time: with SIMD where it can, and otherwise byte by byte.
const size_t BLOCK_SIZE = 16 * STRIP_SIZE;
// The DOS end-of-file marker, which is also written after the last byte of the input.
const unsigned char END_MARKER = 26;

struct BatchScanner {
    Buffer<unsigned char> text;  // The last chunk of the previous block, and then this block.
    size_t offset;  // The next strip starts one chunk after this.
    unsigned char stop_byte;  // Once decoding has stopped: `END_MARKER`, or a byte that is not valid.
    Buffer<u64> table;
    Buffer<u64> words;
    Buffer<unsigned> numbers;
    size_t index;  // The numbers from `index` to `count` are unread.
    size_t count;
    BatchScanner() : offset(0), stop_byte(0), index(0), count(0) {}

    void allocate_buffers() {
        text.assign(CHUNK_SIZE + BLOCK_SIZE + 1, 0);
        offset = BLOCK_SIZE;
        words.assign(STRIP_CAPACITY, 0);
        numbers.assign(STRIP_CAPACITY, 0);
#if HAS_SIMD
        if (has_vector_support()) {
            table.assign(TABLE_SIZE, 0);
            fill_shuffle_table(&table[0]);
        }
#endif
    }

    void read_block() {
        UNROLL for (size_t index = 0; index < CHUNK_SIZE; index++) {
            text[index] = text[BLOCK_SIZE + index];
        }
        size_t end = CHUNK_SIZE;
        size_t length = BLOCK_SIZE;
        UNROLL while (length != 0) {
            length = fread(&text[end], 1, CHUNK_SIZE + BLOCK_SIZE - end, stdin);
            end += length;
        }
        text[end] = END_MARKER;
        offset = 0;
    }

    // Decodes the numbers that end in the next strip.
    void decode_bytes() {
        const unsigned char *strip = &text[offset];
        unsigned *numbers = &this->numbers[0];
        size_t count = this->count;
        size_t next = CHUNK_SIZE;
        // XOR with 48 maps the digits, and nothing else, to 0 to 9.
        while (next > 0 && (unsigned(strip[next - 1]) ^ 48) < 10) next--;
        while (next < CHUNK_SIZE + STRIP_SIZE) {
            size_t start = next;
            unsigned value = 0;
            while ((unsigned(strip[next]) ^ 48) < 10) {
                value = value * 10 + (unsigned(strip[next]) ^ 48);
                next++;
            }
            if (next >= CHUNK_SIZE + STRIP_SIZE) break;
            numbers[count] = value;
            count += next != start && strip[next] < '0';
            if (strip[next] > '9' || strip[next] == END_MARKER) {
                stop_byte = strip[next];
                break;
            }
            next++;
        }
        this->count = count;
    }

    void decode_next_strip() {
#if HAS_SIMD
        if (has_vector_support()) {
            const unsigned char *strip = &text[offset];
            unsigned *numbers = &this->numbers[count];
            size_t chunk_count = STRIP_SIZE / CHUNK_SIZE;
            // SAFETY: the CPU has the features that the function is compiled for.
            size_t count = decode_strip(strip, chunk_count, &table[0], &words[0], numbers);
            if (count != DECLINED) {
                this->count += count;
                return;
            }
        }
#endif
        decode_bytes();
    }

    // Whether `minimum` numbers, 1 or 2, are unread, after decoding more if necessary.
    bool has_numbers(size_t minimum) {
        UNROLL while (count - index < minimum) {
            if (stop_byte == END_MARKER) return false;
            if (!(stop_byte == 0)) {
                fputs("the input is not ASCII digits: remove any byte-order mark or no-break space" "\n", stderr);
                exit(1);
            }
            numbers[0] = numbers[index];
            count -= index;
            index = 0;
            if (offset == BLOCK_SIZE) read_block();
            decode_next_strip();
            offset += STRIP_SIZE;
        }
        return true;
    }

    void require_numbers(size_t minimum) {
        if (!(has_numbers(minimum))) {
            fputs("the input ends in the middle of a case" "\n", stderr);
            exit(1);
        }
    }

    INLINE unsigned read_number() {
        if (index == count) require_numbers(1);
        index++;
        return numbers[index - 1];
    }
};

// Most generators give each vertex a parent with a lower label. While no vertex has two lower
// neighbours, an edge takes one store, and descending order visits children before their parents.
// Skips a label after every 512, so that labels a power of two apart do not share a cache set. The
// order stays, and each skipped label is an isolated vertex.
INLINE unsigned spread_label(unsigned label) {
    return label + (label >> 9);
}

// Links each edge's higher endpoint to its lower one, until a vertex has two. Returns the number of
// endpoints used.
size_t link_to_parents(const unsigned *endpoints, size_t count, u64 *links) {
    size_t index = 0;
    UNROLL while (index < count) {
        unsigned u = spread_label(endpoints[index]);
        unsigned v = spread_label(endpoints[index + 1]);
        unsigned parent = std::min(u, v);
        unsigned child = (u ^ v) ^ parent;
        if (links[child] != 0) break;
        links[child] = DEGREE_UNIT + u64(parent);
        index += 2;
    }
    return index;
}

// Adds the other direction of those links. A child changes only a lower vertex, already visited.
void link_to_children(LeafGraph &graph) {
    size_t end = graph.links.size();
    UNROLL for (size_t child = 2; child < end; child++) {
        u64 link = graph.links[child];
        if (link != 0) graph.links[unsigned(link)] += DEGREE_UNIT + u64(child);
    }
}

// Returns whether every vertex's parent has a lower label, in which case only children have links.
// The first edge of each batch becomes a sample of `ranker`.
bool read_edges(BatchScanner &input, LeafGraph &graph, PathRanker &ranker, unsigned edge_count) {
    ranker.samples.clear();
    bool is_rising = true;
    size_t remaining = 2 * size_t(edge_count);
    while (remaining > 0) {
        input.require_numbers(2);
        size_t count = std::min(remaining, (input.count - input.index) / 2 * 2);
        const unsigned *endpoints = &input.numbers[input.index];
        ranker.samples.push_back(spread_label(endpoints[0]));
        ranker.samples.push_back(spread_label(endpoints[1]));
        size_t index = 0;
        if (is_rising) {
            index = link_to_parents(endpoints, count, &graph.links[0]);
            if (index < count) {
                is_rising = false;
                link_to_children(graph);
            }
        }
        UNROLL while (index < count) {
            graph.add_edge(spread_label(endpoints[index]), spread_label(endpoints[index + 1]));
            index += 2;
        }
        input.index += count;
        remaining -= count;
    }
    return is_rising;
}

unsigned solve_next_tree(BatchScanner &input, LeafGraph &tree, PathRanker &ranker) {
    unsigned vertex_count = input.read_number();
    unsigned last_label = spread_label(vertex_count);
    tree.links.assign(size_t(last_label) + 1, 0);
    if (!read_edges(input, tree, ranker, std::max(vertex_count, 1u) - 1)) {
        return fold_ranked_tree(tree, ranker);
    }
    tree.value.assign(tree.links.size(), 0);
    UNROLL for (unsigned child = last_label + 1; child-- > 2;) {
        merge_branch(tree, child, unsigned(tree.links[child]));
    }
    return tree.value[1];
}

void main() {
    BatchScanner input;
    input.allocate_buffers();
    PathRanker ranker;
    LeafGraph graph;
    unsigned case_count = input.read_number();
    UNROLL for (unsigned i = 0; i < case_count; i++) {
        unsigned value = solve_next_tree(input, graph, ranker);
        puts(value != 0 ? "Alice" : "Bob");
    }
}

}  // namespace solution

int main() { solution::main(); }
