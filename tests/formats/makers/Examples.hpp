#pragma once

#include <flipbook/LoadSheet.hpp>

#include <string>
#include <vector>

namespace flipbook::makers {

/// A small, good file that uses much of its format.
struct Example {
    std::string reader; ///< As in the table of readers, and in the name of its fuzzer.
    std::string bytes;
    bool isText = true;
};

/// One or more for each reader of single files. Those for "grid" need LoadOptions::grid.
std::vector<Example> examples();

/// The files that the examples refer to. Any name that ends in ".png" gives the same 4 x 4 image.
FileSource exampleFiles();

} // namespace flipbook::makers
