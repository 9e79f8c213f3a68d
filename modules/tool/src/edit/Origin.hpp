// Which part of a sheet file, if any, says what shows.
#pragma once

#include "edit/Edit.hpp"
#include "edit/Json.hpp"

namespace flipbook::tool {

struct Origin {
    enum class Kind {
        Frames,
        Clip,
        Sheet,
        Picture,   ///< The sheet, for some of its pictures.
        OtherClip, ///< A point or a pivot that another clip gave to the same picture.
        Art
    };

    Kind kind = Kind::Art;
    std::string entry{}; ///< The clip or directional clip that says it.
};

/// `directional` is the clip that `target.clip` is a direction of, if any.
Origin originOf(const Json& file, const Sheet& sheet, const Target& target, std::size_t frame, const ItemKey& key);

/// Whether the clip is the source's, which the file can change but neither rename nor remove.
bool isFromTheArt(const Json& file, std::string_view clip);

/// The rule's place in the file's "transitions"; nothing if it is the source's.
std::optional<std::size_t> placeOfRule(const Json& file, const Transition& rule);

/// How the file's source is cut; nothing unless it is an image.
std::optional<Grid> gridOf(const Json& file, const Sheet& sheet);

} // namespace flipbook::tool
