#pragma once

#include <flipbook/Module.hpp>

#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace flipbook::detail {

using Modules = std::span<const std::unique_ptr<Module>>;

/// Null if there is none of that name.
Module* findModule(Modules modules, std::string_view name);

/// Each module after those that it needs, ties in the order given. Throws Error for a missing or circular need.
std::vector<Module*> startOrder(Modules modules);

} // namespace flipbook::detail
