// Hints to the compiler and the processor, for the few hot paths. None changes a result.
#pragma once

#include <cstddef>
#include <cstdint>

#if defined(_MSC_VER) && (defined(_M_X64) || defined(_M_IX86))
#include <xmmintrin.h>
#endif

// The first keeps a function's need for registers apart from its caller's. The second saves a call, and keeps GCC from
// dropping one to a function that only prefetches.
#if defined(_MSC_VER)
#define FLIPBOOK_NOINLINE __declspec(noinline)
#define FLIPBOOK_ALWAYS_INLINE __forceinline
#else
#define FLIPBOOK_NOINLINE __attribute__((noinline))
#define FLIPBOOK_ALWAYS_INLINE __attribute__((always_inline)) inline
#endif

namespace flipbook::detail {

/// Asks for memory that is about to be written. The place need not lie within the array, or anywhere at all.
FLIPBOOK_ALWAYS_INLINE void prefetch(const void* array, std::size_t bytes) {
    const std::uintptr_t sum = reinterpret_cast<std::uintptr_t>(array) + bytes; // A pointer may not leave its array.
    [[maybe_unused]] const auto* address = reinterpret_cast<const char*>(sum);  // NOLINT(performance-no-int-to-ptr)
#if defined(__GNUC__)
    __builtin_prefetch(address, 1);
#elif defined(_MSC_VER) && (defined(_M_X64) || defined(_M_IX86))
    _mm_prefetch(address, _MM_HINT_T0);
#endif
}

} // namespace flipbook::detail
