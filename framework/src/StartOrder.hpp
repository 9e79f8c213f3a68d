#pragma once

#include <flipbook/Module.hpp>

#include <memory>
#include <vector>

namespace flipbook::detail {

/// Puts each module after those that it needs, and otherwise keeps their order.
/// Throws Error, and changes nothing, for a missing or circular need.
void sortForStarting(std::vector<std::unique_ptr<Module>>& modules);

} // namespace flipbook::detail
