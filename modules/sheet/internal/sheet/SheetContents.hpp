#pragma once

#include <sheet/DirectionalClips.hpp>
#include <sheet/Directions.hpp>
#include <sheet/Names.hpp>
#include <sheet/RuleIndex.hpp>
#include <sheet/SheetDescription.hpp>

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <variant>

namespace flipbook::detail {

/// A frame as it is known across reloads: one of the file's by its number, or one made in code by its rect.
using FrameKey = std::variant<std::size_t, std::array<int, 4>>;

/// What can be put on a picture: a box, a point or its pivot.
using PictureMark = std::variant<Box, Point, sf::Vector2f>;

/// A checked description, its clips indexed by name, and the changes that code can make to it.
/// Each change either succeeds or throws Error and leaves everything as it was.
class SheetContents {
public:
    /// `foreignSize` is the size of the game's own texture, for a description with no pages.
    explicit SheetContents(SheetDescription description, sf::Vector2u foreignSize = {});

    [[nodiscard]] const SheetDescription& description() const { return m_description; }
    /// A description that makes these contents again. It lacks the stand-ins, and rules that no longer fit.
    [[nodiscard]] SheetDescription describe() const;
    /// The description's, and those of the directional clips.
    [[nodiscard]] const std::vector<std::string>& warnings() const { return m_warnings; }
    /// Whether the sprite's origin depends on the frame, through trim or a pivot.
    [[nodiscard]] bool movesOrigin() const { return m_movesOrigin; }
    /// Whether the picture of any frame is smaller than that frame.
    [[nodiscard]] bool isTrimmed() const { return m_trimmed; }

    /// Null if there is none, among the directional clips and the stand-ins too.
    [[nodiscard]] const SheetClip* findClip(std::string_view name) const;
    /// Whether the description has it, listed or not.
    [[nodiscard]] bool listsClip(std::string_view name) const { return findDescribed(name) != nullptr; }
    /// These three throw Error, listing the known names.
    [[nodiscard]] const SheetClip& clip(std::string_view name) const;
    void checkMarker(std::string_view name) const;
    void checkWindow(std::string_view name) const;
    /// As Sheet::row and Sheet::range.
    [[nodiscard]] std::vector<std::size_t> row(std::size_t index, std::optional<std::size_t> count) const;
    [[nodiscard]] std::vector<std::size_t> range(std::size_t first, std::size_t last) const;

    /// The directional clips, but for those whose name another clip has.
    [[nodiscard]] std::vector<std::string> directionalNames() const;
    /// Null for an ordinary clip, and for one that a change or a reload has replaced.
    [[nodiscard]] const Directions* directionsOf(const Timeline& clip) const {
        return m_directional.directionsOf(clip);
    }
    /// The rule for leaving `from` for `to`, or null.
    [[nodiscard]] const Transition* findTransition(std::string_view from, std::string_view to) const {
        return m_description.transitions.empty() ? nullptr : m_rules.find(m_description, from, to);
    }

    /// One of the clips that a change to a named clip is made to, and where the named clip's frames lie in it.
    struct Target {
        std::string name;
        std::size_t frameCount = 0;
        std::size_t namedFrameCount = 0;

        /// These leave a frame or a window as it is, unless the directions differ in length.
        [[nodiscard]] std::size_t map(std::size_t frame) const;
        [[nodiscard]] ClipWindow map(const ClipWindow& window) const;
        /// Durations are for the directions that have as many frames.
        [[nodiscard]] ClipSettings map(ClipSettings settings) const;
    };
    /// The clip itself, or each direction of a directional clip. Throws Error as clip() does.
    [[nodiscard]] std::vector<Target> targetsOf(const std::string& name) const;
    [[nodiscard]] FrameKey keyOf(std::size_t frame) const;

    // Changes to clips and rules, in SheetClipChanges.cpp.
    void addClip(const std::string& name, const std::vector<std::size_t>& frames, const ClipSettings& settings);
    void addClipFromRects(const std::string& name, const std::vector<sf::IntRect>& rects, const ClipSettings& settings);
    void addClipFromKeys(const std::string& name, const std::vector<FrameKey>& frames, const ClipSettings& settings);
    void changeClip(const std::string& name, const ClipSettings& settings);
    void addMarker(const std::string& clipName, std::size_t frame, const std::string& name);
    void addWindow(const std::string& clipName, const ClipWindow& window);
    void addBoxForClip(const std::string& clipName, std::size_t frame, const Box& box);
    void addTransition(const Transition& rule);

    // Changes to frames, in SheetFrameChanges.cpp.
    void markPicture(const std::string& clipName, std::size_t frame, const PictureMark& mark);
    void markFrame(const FrameKey& frame, const PictureMark& mark);
    void addBox(const std::string& clipName, std::size_t frame, const Box& box) { markPicture(clipName, frame, box); }
    void addPoint(const std::string& clipName, std::size_t frame, const Point& point) {
        markPicture(clipName, frame, point);
    }
    void setFramePivot(const std::string& clipName, std::size_t frame, sf::Vector2f pivot) {
        markPicture(clipName, frame, pivot);
    }
    /// Gives every frame a pivot at `pixels` from that fraction of its size.
    void setPivots(sf::Vector2f pixels, sf::Vector2f fraction);
    void setPivot(sf::Vector2f pivot) { setPivots(pivot, {}); }
    void setAnchor(sf::Vector2f anchor) { setPivots({}, anchor); }

    /// After a reload, keeps every name that the game may still use. Returns the clips that have just gone missing,
    /// and those that went earlier but are still being played.
    std::vector<std::string> inheritNames(const SheetContents& old);

private:
    [[nodiscard]] const SheetClip* findDescribed(std::string_view name) const;
    [[nodiscard]] const DirectionalClips::Group* findDirectional(std::string_view name) const;
    void checkRect(std::size_t page, const sf::IntRect& rect, const std::string& title) const;
    void checkFramesOf(const SheetClip& clip) const;
    void checkRule(const Transition& rule) const;

    /// Replaces the clip of that name, or else lists it.
    void put(const SheetClip& clip);
    void putMarker(const std::string& clipName, std::size_t frame, const std::string& name);
    void noteNames(const SheetClip& clip);
    void forgetUnusedNames();
    void gatherWarnings();

    void checkKey(const FrameKey& key, const std::string& clipName) const;
    /// Adds the frame of a rect on first use.
    std::size_t frameFor(const FrameKey& key);
    std::size_t append(SheetFrame frame);
    std::size_t copyFrame(std::size_t original);
    void releaseCopies(const SheetClip& clip);
    void putMark(std::size_t frame, const PictureMark& mark);

    SheetDescription m_description;
    sf::Vector2u m_foreignSize;
    std::vector<std::string> m_warnings;

    ByName<std::size_t> m_clipIndex;
    ByName<std::size_t> m_unlistedIndex;
    DirectionalClips m_directional;
    ByName<SheetClip> m_standIns; ///< For the clips that a reload took away.
    RuleIndex m_rules;
    /// Also those that a reload or a change took away, since the game may still connect to them.
    NameSet m_markers;
    NameSet m_windows;
    std::size_t m_namesInUse = 0;                           ///< How many those two had when last counted.
    ByName<std::map<std::size_t, NameIndex>> m_markerIndex; ///< By clip and frame.

    std::size_t m_fileFrameCount = 0; ///< The frames after these were added by changes.
    std::map<std::array<int, 4>, std::size_t> m_frameOfRect;
    std::map<std::size_t, std::set<std::size_t>> m_copiesOf;
    std::vector<std::size_t> m_spareCopies; ///< Of clips that have been replaced.
    std::map<std::size_t, NameIndex> m_boxIndex;
    std::map<std::size_t, NameIndex> m_pointIndex;
    bool m_trimmed = false;
    bool m_movesOrigin = false;
};

} // namespace flipbook::detail
