#include "StartOrder.hpp"

#include <flipbook/Error.hpp>

#include <support/Text.hpp>

#include <algorithm>

namespace flipbook::detail {
namespace {

bool holds(const std::vector<Module*>& list, const Module* module) {
    return std::ranges::find(list, module) != list.end();
}

/// The first module that `module` needs and that is not among `started`, or null.
Module* waitsFor(Modules modules, const Module& module, const std::vector<Module*>& started) {
    for (const std::string& name : module.needs()) {
        Module* needed = findModule(modules, name);
        if (!needed)
            throw Error(text("module ", inQuotes(module.name()), " needs ", inQuotes(name),
                             ", which is missing: add it to the Host before start()"));
        if (!holds(started, needed)) return needed;
    }
    return nullptr;
}

[[noreturn]] void refuseCircle(Modules modules, const std::vector<Module*>& started) {
    Module* next = std::ranges::find_if(modules, [&](const auto& each) { return !holds(started, each.get()); })->get();
    std::vector<Module*> path;
    for (; !holds(path, next); next = waitsFor(modules, *next, started)) path.push_back(next);

    std::string circle;
    for (auto each = std::ranges::find(path, next); each != path.end(); ++each)
        circle += inQuotes((*each)->name()) + " needs ";
    throw Error(text("circular modules: ", circle, inQuotes(next->name()), "; remove one of these needs"));
}

} // namespace

Module* findModule(Modules modules, std::string_view name) {
    const auto found = std::ranges::find_if(modules, [&](const auto& each) { return each->name() == name; });
    return found == modules.end() ? nullptr : found->get();
}

std::vector<Module*> startOrder(Modules modules) {
    std::vector<Module*> order;
    while (order.size() < modules.size()) {
        const auto ready = std::ranges::find_if(
            modules, [&](const auto& each) { return !holds(order, each.get()) && !waitsFor(modules, *each, order); });
        if (ready == modules.end()) refuseCircle(modules, order);
        order.push_back(ready->get());
    }
    return order;
}

} // namespace flipbook::detail
