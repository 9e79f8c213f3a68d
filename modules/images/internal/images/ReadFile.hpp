// Reading a file without trusting it. The messages leave naming the file to the caller.
#pragma once

#include <images/LoadError.hpp>

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace flipbook::detail {

/// The whole file. Throws Error if it is missing, unreadable, no regular file or larger than `mostBytes`.
std::string readFile(const std::filesystem::path& path, std::uint64_t mostBytes);

/// Throws Error if `bytes` is above `mostBytes`.
void checkFileSize(std::uint64_t bytes, std::uint64_t mostBytes);

/// Throws Error if the bytes are what Git LFS leaves in place of a file that it has not fetched.
void checkNotPointer(std::string_view bytes);

} // namespace flipbook::detail
