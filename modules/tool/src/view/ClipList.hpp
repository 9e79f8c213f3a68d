#pragma once

#include <flipbook/Sheet.hpp>

#include <cstddef>
#include <vector>

namespace flipbook::tool::viewer {

/// A row of the viewer's list.
struct ListedClip {
    enum class Kind {
        Plain,
        Directional, ///< "walk"
        Direction,   ///< "walk_left"
        AllFrames    ///< The viewer's own.
    };

    SheetClip clip;
    Kind kind = Kind::Plain;
};

/// A copy of the sheet to play, whose frames have the same numbers. It also has a clip of all its frames, unless the
/// sheet has just such a clip and no other.
struct PlayableSheet {
    explicit PlayableSheet(const Sheet& original);

    Sheet sheet;
    /// First the clips that a game names, so that those which rules join are near each other; then the single
    /// directions; then all the frames.
    std::vector<ListedClip> list;
};

} // namespace flipbook::tool::viewer
