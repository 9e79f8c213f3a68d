#include "Fuzzing.hpp"

#include <cstddef>
#include <cstdint>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    flipbook::fuzz(FLIPBOOK_READER, {reinterpret_cast<const char*>(data), size});
    return 0;
}
