#pragma once

#include <cstddef>
#include <optional>

namespace flipbook::test {

/// A DLL keeps its own `operator new`, so its allocations are not counted here.
#if defined(_WIN32) && defined(FLIPBOOK_SHARED)
inline constexpr bool countsAllocations = false;
#else
inline constexpr bool countsAllocations = true;
#endif

/// How often this thread has called `operator new`.
std::size_t allocationCount();

/// What this thread has taken with `operator new` less what it has given back, or nothing where that cannot be told.
std::optional<std::ptrdiff_t> heapBytes();

template <class Work> std::size_t allocationsIn(Work work) {
    const std::size_t before = allocationCount();
    work();
    return allocationCount() - before;
}

} // namespace flipbook::test
