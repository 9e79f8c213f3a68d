#pragma once

#include "common/DirectionalClip.hpp"

namespace flipbook::tool {

/// A row of the list of clips.
struct ListedClip {
    std::string name;
    std::vector<DirectionalClip::Member> directions{}; ///< If it is a directional clip, such as "walk".
    std::string parent{};                              ///< "walk", if it is a direction such as "walk_left".
};

/// The clips in the sheet's order, each directional clip with its directions after it. The clip "default" comes last,
/// since a grid has it unasked.
std::vector<ListedClip> listClips(const Sheet& sheet);

} // namespace flipbook::tool
