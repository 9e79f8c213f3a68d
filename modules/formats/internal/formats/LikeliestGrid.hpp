#pragma once

#include <flipbook/LoadOptions.hpp>

#include <filesystem>
#include <optional>

namespace flipbook::formats {

/// The cells that a plain image most likely has, from its pixels. Nothing if the file is no image that can be read.
std::optional<Grid> likeliestGrid(const std::filesystem::path& file, const LoadLimits& limits);

} // namespace flipbook::formats
