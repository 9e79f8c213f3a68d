// What the names of an export's frames tell. They follow a format of the artist's, such as "{title}_{tag}_{tagframe}".
#pragma once

#include "aseprite/Notes.hpp"
#include "naming/Names.hpp"

#include <unordered_set>

namespace flipbook::formats::aseprite {

/// Frames in a row whose names differ only by a number: a sprite, or one of its layers or tags.
struct Series {
    std::string_view stem;
    NumberedFrames frames{};   ///< With the numbers in their names, or else counted from 0.
    bool isNumbered = true;    ///< The numbers are from the names.
    bool isOutOfOrder = false; ///< The names have numbers that cannot be those of the frames.
    bool hasNoTag = false;     ///< The names leave out a part that others have, as "hero__0" does.
};

using NameSet = std::unordered_set<std::string_view>;

/// Whether it is named as Aseprite does unless told otherwise: "hero 7.aseprite".
bool hasDefaultName(const SheetFrame& frame);

/// Whether the stem ends as Split Tags makes it, in " #" and one of the tags.
bool isSplitByTag(std::string_view stem, const NameSet& tags);

/// The stems point into the frames' names. `tags` has each name both as it is and as a stem.
std::vector<Series> seriesOf(const std::vector<detail::Picture>& frames, const NameSet& tags);

/// All the frames as one series, if their names count upwards in one place, whatever else in them changes.
std::optional<Series> asOneSeries(const std::vector<detail::Picture>& frames, const std::vector<Series>& series);

/// A name within a stem, as whole words.
struct Mention {
    std::string_view name;
    std::string rest; ///< Of the stem.
};

enum PartOfStem : std::size_t { EndOfStem, WholeStem, StartOfStem, MiddleOfStem };

/// By PartOfStem, the longest of the names that stands there.
using Mentions = std::array<std::optional<Mention>, 4>;
Mentions mentionsIn(std::string_view stem, const NameSet& names);

} // namespace flipbook::formats::aseprite
