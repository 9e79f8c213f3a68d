#include "PeakMemory.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <new>

namespace {

constexpr std::size_t headerBytes = alignof(std::max_align_t); ///< Before each block, for its size.
std::size_t held = 0;
std::size_t peak = 0;

} // namespace

void* operator new(std::size_t size) {
    auto* block = static_cast<char*>(std::malloc(headerBytes + size));
    if (!block) throw std::bad_alloc();
    std::memcpy(block, &size, sizeof size);
    peak = std::max(peak, held += size);
    return block + headerBytes;
}

void operator delete(void* memory) noexcept {
    if (!memory) return;
    char* block = static_cast<char*>(memory) - headerBytes;
    std::size_t size = 0;
    std::memcpy(&size, block, sizeof size);
    held -= size;
    std::free(block);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    operator delete(memory);
}

std::size_t flipbook::peakBytes(const std::function<void()>& work) {
    const std::size_t before = peak = held;
    work();
    return peak - before;
}
