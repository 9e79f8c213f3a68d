#include "StartOrder.hpp"

#include <flipbook/Error.hpp>

#include <support/Text.hpp>

#include <map>
#include <set>

namespace flipbook::detail {
namespace {

/// One module's needs, with modules known by their places in the list.
struct Needs {
    std::set<std::size_t> waitsFor;
    std::vector<std::size_t> neededBy;
};

std::vector<Needs> needsOf(const std::vector<std::unique_ptr<Module>>& modules) {
    std::map<std::string_view, std::size_t> places;
    for (const auto& module : modules) places.emplace(module->name(), places.size());
    std::vector<Needs> needs(modules.size());
    for (std::size_t place = 0; place < modules.size(); ++place) {
        for (const std::string& name : modules[place]->needs()) {
            const auto needed = places.find(name);
            if (needed == places.end())
                throw Error(text("module ", inQuotes(modules[place]->name()), " needs ", inQuotes(name),
                                 ", which is missing: add it to the Host before start()"));
            if (needs[place].waitsFor.insert(needed->second).second) needs[needed->second].neededBy.push_back(place);
        }
    }
    return needs;
}

[[noreturn]] void refuseCircle(const std::vector<std::unique_ptr<Module>>& modules, const std::vector<Needs>& needs) {
    std::size_t first = 0;
    while (needs[first].waitsFor.empty()) ++first;
    for (std::set<std::size_t> seen; seen.insert(first).second;) first = *needs[first].waitsFor.begin();

    std::string circle = inQuotes(modules[first]->name());
    std::size_t next = first;
    do {
        next = *needs[next].waitsFor.begin();
        circle += " needs " + inQuotes(modules[next]->name());
    } while (next != first);
    throw Error(text("circular modules: ", circle, "; remove one of these needs"));
}

} // namespace

void sortForStarting(std::vector<std::unique_ptr<Module>>& modules) {
    std::vector<Needs> needs = needsOf(modules);
    std::set<std::size_t> ready;
    for (std::size_t place = 0; place < modules.size(); ++place)
        if (needs[place].waitsFor.empty()) ready.insert(place);
    std::vector<std::size_t> order;
    while (!ready.empty()) {
        const std::size_t next = order.emplace_back(ready.extract(ready.begin()).value());
        for (const std::size_t other : needs[next].neededBy) {
            needs[other].waitsFor.erase(next);
            if (needs[other].waitsFor.empty()) ready.insert(other);
        }
    }
    if (order.size() < modules.size()) refuseCircle(modules, needs);

    std::vector<std::unique_ptr<Module>> sorted;
    sorted.reserve(modules.size());
    for (const std::size_t place : order) sorted.push_back(std::move(modules[place]));
    modules = std::move(sorted);
}

} // namespace flipbook::detail
