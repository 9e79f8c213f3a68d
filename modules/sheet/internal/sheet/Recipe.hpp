// All that is said about a sheet beside its art, as plain data. Readers, sheet files and calls in code fill one.
#pragma once

#include <flipbook/Sheet.hpp>

#include <sheet/FrameData.hpp>
#include <sheet/Names.hpp>

#include <array>
#include <map>
#include <memory>

namespace flipbook::detail {

/// A picture as it is known across reloads: by its Picture::id, or by the x, y, width and height that cut it out.
using PictureId = std::variant<std::string, std::array<int, 4>>;

/// What sets one frame of a clip apart from the others that show its picture.
struct OwnFrame {
    FrameData data{};
    std::optional<std::size_t> variant{}; ///< Among those of the picture.
};

/// A clip whose values are places in `pictures` or, if that is empty, among the pictures of the art beside it.
struct ClipRecipe : SheetClip {
    std::map<std::size_t, OwnFrame> ownFrames{};
    std::vector<PictureId> pictures{};
};

struct FrameMarker {
    std::size_t frame = 0;
    std::string name;
};

/// For some frames of a clip. Unless it is for the clip only, their pictures get it too.
struct ClipDatum {
    std::size_t first = 0;
    std::size_t last = 0;
    Datum datum;
};

struct PictureDatum {
    PictureId picture;
    Datum datum;
};

/// A change to a clip, to each direction of a directional clip, or to pictures. A Pivot is for every frame.
struct Change {
    std::variant<ClipSettings, FrameMarker, ClipWindow, ClipDatum, PictureDatum, Pivot> what;
    std::optional<std::string> clip{}; ///< For the first four.
};

/// In a rule, in place of a clip's name.
inline constexpr std::string_view anyClip = "*";

struct Rule : Transition {
    std::shared_ptr<const NameSet> scope{}; ///< The clips that its "*" may stand for, where that is not all of them.
};

/// A clip or a direction in which a layer of a stack was told to go behind. The art obeys it; this is to tell if it
/// did.
struct Behind {
    std::string layer;
    std::string name;
    bool mayBeDirection = false;
};

/// Followed in the order of its fields. A later clip replaces an earlier one of its name, and so does a rule.
struct Recipe {
    std::vector<ClipRecipe> clips;
    std::vector<Change> changes;
    std::vector<Rule> rules;
    std::vector<Behind> behind;
};

} // namespace flipbook::detail
