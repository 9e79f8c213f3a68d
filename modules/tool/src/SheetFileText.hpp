#pragma once

#include <flipbook/LoadOptions.hpp>
#include <flipbook/Sheet.hpp>

#include <filesystem>
#include <string>

namespace flipbook::tool {

/// A sheet file, to be kept in `folder`, that says how this sheet was loaded from `source`, every guess spelled out.
std::string sheetFileText(const Sheet& sheet, const std::filesystem::path& source, const LoadOptions& options,
                          const std::filesystem::path& folder);

} // namespace flipbook::tool
