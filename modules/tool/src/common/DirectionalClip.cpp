#include "common/DirectionalClip.hpp"

#include <sheet/DirectionNames.hpp>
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
    const detail::SheetContents& contents = detail::dataOf(sheet).contents();
    std::vector<DirectionalClip> clips;
    for (const std::string& name : contents.directionalNames()) {
        clips.push_back({name, {}});
        for (const auto& member : contents.targetsOf(name)) {
            const std::vector<detail::DirectedName> readings = detail::readDirections(member.name);
            const auto reading = std::ranges::find(readings, name, &detail::DirectedName::clip);
            clips.back().members.push_back({reading->direction, member.name});
        }
    }
    return clips;
}

} // namespace flipbook::tool
