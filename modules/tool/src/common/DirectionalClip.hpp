#pragma once

#include <flipbook/Sheet.hpp>

#include <sheet/Directions.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace flipbook::tool {

using detail::Direction;

/// "down_left"
std::string_view nameOf(Direction direction);

/// A clip such as "walk", which a sheet makes of its clips "walk_down" and "walk_up".
struct DirectionalClip {
    struct Member {
        Direction direction;
        std::string clip;
    };
    std::string name;
    std::vector<Member> members; ///< In the sheet's order.

    [[nodiscard]] std::vector<std::string> clips() const;
};

std::vector<DirectionalClip> directionalClipsOf(const Sheet& sheet);

/// The directional clip that has this clip as a direction; empty if there is none.
std::string directionalAround(const Sheet& sheet, const std::string& clip);

} // namespace flipbook::tool
