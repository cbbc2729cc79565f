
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
