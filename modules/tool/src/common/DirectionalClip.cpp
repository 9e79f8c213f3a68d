#include "common/DirectionalClip.hpp"

#include <sheet/SheetData.hpp>

#include <algorithm>
#include <array>

namespace flipbook::tool {

std::string_view nameOf(Direction direction) {
    constexpr std::array<std::string_view, detail::directionCount> names{"right", "down_right", "down", "down_left",
                                                                         "left",  "up_left",    "up",   "up_right"};
    return names.at(static_cast<std::size_t>(direction));
}

std::vector<DirectionalClip> directionalClipsOf(const Sheet& sheet) {
    const detail::Compiler& compiler = detail::dataOf(sheet).compiler();
    std::vector<DirectionalClip> clips;
    for (const std::string& name : compiler.directionalNames()) {
        const auto* members = compiler.directionsOf(name);
        if (!members) continue;
        clips.push_back({name, {}});
        for (const auto& member : *members)
            clips.back().members.push_back({member.direction, sheet.clips()[member.clip].name()});
    }
    return clips;
}

std::vector<std::string> DirectionalClip::clips() const {
    std::vector<std::string> names(members.size());
    std::ranges::transform(members, names.begin(), &Member::clip);
    return names;
}

std::string directionalAround(const Sheet& sheet, const std::string& clip) {
    for (const DirectionalClip& directional : directionalClipsOf(sheet))
        if (std::ranges::count(directional.members, clip, &DirectionalClip::Member::clip) > 0) return directional.name;
    return {};
}

} // namespace flipbook::tool
