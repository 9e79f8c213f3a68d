#pragma once

#include <flipbook/LoadSheet.hpp>

#include <sheet/SheetDescription.hpp>

#include <string_view>

namespace flipbook::formats {

/// What loadSheetFromMemory() makes its sheet of. Its Errors leave naming the file to the caller.
/// `onlyReader` keeps a fuzzer to its own format: it is empty, or a name from the table in Readers.cpp.
detail::SheetDescription describeBytes(std::string_view bytes, const FileSource& source, const LoadOptions& options,
                                       std::string_view onlyReader = {});

} // namespace flipbook::formats
