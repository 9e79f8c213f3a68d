#pragma once

#include <cstddef>

namespace flipbook::test {

/// How often this thread has called `operator new`.
std::size_t allocationCount();

template <class Work> std::size_t allocationsIn(Work work) {
    const std::size_t before = allocationCount();
    work();
    return allocationCount() - before;
}

} // namespace flipbook::test
