#include "Allocations.hpp"

#include <cstdlib>
#include <new>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace {

thread_local std::size_t allocationsSoFar = 0;
thread_local std::ptrdiff_t bytesHeld = 0;

std::ptrdiff_t sizeOfBlock([[maybe_unused]] void* memory) {
#ifdef __GLIBC__
    return static_cast<std::ptrdiff_t>(malloc_usable_size(memory));
#else
    return 0;
#endif
}

} // namespace

std::size_t flipbook::test::allocationCount() {
    return allocationsSoFar;
}

std::optional<std::ptrdiff_t> flipbook::test::heapBytes() {
#ifdef __GLIBC__
    return bytesHeld;
#else
    return std::nullopt;
#endif
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocationsSoFar;
    void* memory = std::malloc(size > 0 ? size : 1);
    bytesHeld += sizeOfBlock(memory);
    return memory;
}

void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    bytesHeld -= sizeOfBlock(memory);
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    operator delete(memory);
}
