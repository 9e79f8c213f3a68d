#pragma once

#include <cstddef>
#include <functional>

namespace flipbook {

/// The most bytes that the work held at once through `new`. For a program with one thread.
std::size_t peakBytes(const std::function<void()>& work);

} // namespace flipbook
