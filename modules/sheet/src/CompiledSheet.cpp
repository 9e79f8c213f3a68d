#include <sheet/CompiledSheet.hpp>

#include <flipbook/Error.hpp>

#include <support/Text.hpp>

namespace flipbook::detail {
namespace {

template <class Check> void namingRule(const Transition& rule, const Check& check) {
    try {
        check();
    } catch (const Error& error) {
        throw Error(text("the transition from ", inQuotes(rule.from), " to ", inQuotes(rule.to), ": ", error.what()));
    }
}

} // namespace

const SheetClip& CompiledSheet::clip(std::string_view name) const {
    if (const SheetClip* found = findClip(name)) return *found;
    std::vector<std::string_view> known;
    known.reserve(clips.size());
    for (const SheetClip& each : clips) known.emplace_back(each.name());
    NameSet directionalNames;
    for (const auto& [timeline, each] : directions) directionalNames.insert(timeline->name);
    throw Error(text(title, " has no clip ", inQuotes(name), "; its clips are: ", listNames(known),
                     directionalNames.empty() ? "" : "; its directional clips are: " + listNames(directionalNames)));
}

void CompiledSheet::checkClipsOf(const Transition& rule) const {
    namingRule(rule, [&] {
        if (rule.finishPass && !rule.window.empty()) throw Error("it has both a window and finishPass: give one");
        if (rule.from != anyClip) static_cast<void>(clip(rule.from));
        if (rule.to != anyClip) static_cast<void>(clip(rule.to));
        if (!rule.via.empty()) static_cast<void>(clip(rule.via));
    });
}

void CompiledSheet::checkWindowOf(const Transition& rule) const {
    if (rule.window.empty()) return;
    namingRule(rule, [&] {
        if (rule.from == anyClip) return checkName(NameKind::Window, rule.window);
        const Timeline& from = *Access::core(clip(rule.from));
        NameSet windows(from.windowNames.begin(), from.windowNames.end());
        if (const Directions* all = directionsOf(from))
            for (const TimelinePtr& each : all->timelines)
                if (each) windows.insert(each->windowNames.begin(), each->windowNames.end());
        if (!windows.contains(rule.window))
            throw Error(text(from.title(), " has no window ", inQuotes(rule.window),
                             "; its windows are: ", listNames(windows), ". Add it first, with Sheet::addWindow"));
    });
}

} // namespace flipbook::detail
