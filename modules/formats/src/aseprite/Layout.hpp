// Which frame of which sprite each frame of an export is. Its tags, slices and cels count within their own sprite and
// do not say which that is, and the export may skip empty frames or be split by tag or layer. Only the names can tell.
#pragma once

#include "aseprite/FrameNames.hpp"
#include "aseprite/Tags.hpp"

namespace flipbook::formats::aseprite {

/// What an export says beside its frames.
struct ExportFacts {
    const std::vector<Tag>& tags;
    NameSet layers;
    bool hasSlicesOrMarkers = false;
    bool tagsSkipEmptyFrames = false; ///< Then they count the frames of the sheet.
};

struct Layout {
    std::vector<PlacedTag> tags; ///< Those of the export, and then their copies on layers that were split off.
    NumberedFrames frames;       ///< Of a sheet of several sprites, they are counted from its first.
    bool hasSeveralSprites = false;
    bool namesMakeClips = false; ///< Of the frames that are in no tag.
};

/// Warns of what it guesses. Throws Error if a tag runs past the frames.
Layout layoutOf(SheetBuilder& sheet, const ExportFacts& facts);

/// Whether the tags could all be of one sprite, which lists them by first frame, the longer first.
bool areInOrder(std::span<const Tag> tags);

/// The layout of frames that are named after their tags.
struct NamedLayout : Layout {
    bool isCertain = false; ///< The names account for every tag.
    bool namesMostTags = false;
    std::vector<std::size_t> guessedTags; ///< Their frames are all named after others, and may be another sprite's.
};
std::optional<NamedLayout> layoutByTagNames(Load& load, const std::vector<Tag>& tags,
                                            const std::vector<Series>& series);

struct SpriteOutline {
    std::string_view title;
    std::size_t frameCount = 0;
};

/// The likeliest sprite for each tag, or nothing if the tags cannot be dealt out to these.
std::vector<std::size_t> guessSprites(const std::vector<Tag>& tags, const std::vector<SpriteOutline>& sprites);

} // namespace flipbook::formats::aseprite
