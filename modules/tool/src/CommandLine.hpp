#pragma once

#include <ostream>
#include <string>
#include <vector>

namespace flipbook::tool {

/// Runs the `flipbook` command, given its arguments in UTF-8 without its own name.
/// Returns 0 if it worked, 1 for a bad file and 2 for bad usage.
int run(std::vector<std::string> arguments, std::ostream& out, std::ostream& err);

} // namespace flipbook::tool
