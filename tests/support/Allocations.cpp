#include "Allocations.hpp"

#include <cstdlib>
#include <new>

namespace {

thread_local std::size_t allocationsSoFar = 0;

} // namespace

std::size_t flipbook::test::allocationCount() {
    return allocationsSoFar;
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocationsSoFar;
    return std::malloc(size > 0 ? size : 1);
}

void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
