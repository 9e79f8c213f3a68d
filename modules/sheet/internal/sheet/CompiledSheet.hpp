#pragma once

#include <sheet/Directions.hpp>
#include <sheet/KnownNames.hpp>
#include <sheet/Rules.hpp>

namespace flipbook::detail {

/// All that players read of a sheet. Only a Compiler writes it.
struct CompiledSheet {
    std::string title;
    std::vector<SheetFrame> frames;
    std::vector<SheetClip> clips;
    /// All that can be played: those, the directional clips, and the stand-ins for what a reload took away.
    ByName<SheetClip> playable;
    std::unordered_map<const Timeline*, Directions> directions;
    Rules rules;
    KnownNames names;         ///< Also those that a reload or a change took away, since the game may still use them.
    bool trimmed = false;     ///< The picture of some frame is smaller than that frame.
    bool movesOrigin = false; ///< A sprite's origin depends on the frame, through trim or a pivot.
    bool hasMoves = false;    ///< Some frame has a move.

    [[nodiscard]] const SheetClip* findClip(std::string_view name) const {
        const auto found = playable.find(name);
        return found == playable.end() ? nullptr : &found->second;
    }
    /// Throws Error, listing the known names.
    [[nodiscard]] const SheetClip& clip(std::string_view name) const;
    void checkName(NameKind kind, std::string_view name) const { names.check(kind, name, title); }
    /// Throws Error if the rule contradicts itself, or names a clip that is not there.
    void checkClipsOf(const Transition& rule) const;
    /// Throws Error if the rule waits for a window that its clip lacks.
    void checkWindowOf(const Transition& rule) const;

    /// Null for an ordinary clip, and for one that a change or a reload has replaced.
    [[nodiscard]] const Directions* directionsOf(const Timeline& clip) const {
        if (!clip.direction) return nullptr;
        const auto found = directions.find(&clip);
        return found == directions.end() ? nullptr : &found->second;
    }
};

/// The clip that the first release made of one image or frame and named after it, for stored data that names it.
std::optional<SheetClip> firstReleaseClip(const CompiledSheet& sheet, std::string_view name);

} // namespace flipbook::detail
