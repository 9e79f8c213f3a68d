#pragma once

#include "Layer.hpp"
#include "read/Document.hpp"

namespace flipbook::tiled {

/// Its Errors leave naming the file to the caller.
std::unique_ptr<detail::MapContent> readMap(const std::string& title, const Path& path, std::string_view bytes,
                                            formats::Files& files, const LoadLimits& limits);

} // namespace flipbook::tiled
