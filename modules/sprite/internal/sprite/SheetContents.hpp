#pragma once

#include <sprite/SheetDescription.hpp>

#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>

namespace flipbook::detail {

/// A checked description, its clips indexed by name, and the changes that code can make to it.
/// Each change either succeeds or throws Error and leaves everything as it was.
class SheetContents {
public:
    /// `foreignSize` is the size of the game's own texture, for a description with no pages.
    explicit SheetContents(SheetDescription description, sf::Vector2u foreignSize = {});

    [[nodiscard]] const SheetDescription& description() const { return m_description; }
    /// Whether the sprite's origin depends on the frame, through trim or a pivot.
    [[nodiscard]] bool movesOrigin() const { return m_movesOrigin; }
    /// Each frame's rect, packed tight, if a sprite needs nothing else to change frames. Otherwise null.
    [[nodiscard]] const sf::IntRect* plainRects() const { return m_movesOrigin ? nullptr : m_rects.data(); }

    /// Null if there is none, among the stand-ins too.
    [[nodiscard]] const SheetClip* findClip(std::string_view name) const;
    [[nodiscard]] bool listsClip(std::string_view name) const { return m_clipIndex.contains(name); }
    /// These two throw Error, listing the known names.
    [[nodiscard]] const SheetClip& clip(std::string_view name) const;
    void checkMarker(std::string_view name) const;

    void addClip(const std::string& name, const std::vector<std::size_t>& frames, const ClipSettings& settings);
    void changeClip(const std::string& name, const ClipSettings& settings);
    void addMarker(const std::string& clipName, std::size_t frame, const std::string& name);
    void addBox(const std::string& clipName, std::size_t frame, const Box& box);
    void addPoint(const std::string& clipName, std::size_t frame, const Point& point);
    void setPivot(sf::Vector2f pivot);

    /// After a reload, keeps every name that the game may still use. Returns the clips that have just gone missing,
    /// and those that went earlier but are still being played.
    std::vector<std::string> inheritNames(const SheetContents& old);

private:
    struct NameHash : std::hash<std::string_view> {
        using is_transparent = void;
    };
    template <class T> using ByName = std::unordered_map<std::string, T, NameHash, std::equal_to<>>;

    void checkFrames(sf::Vector2u foreignSize) const;
    void index(const SheetClip& clip, std::size_t position);
    void put(const SheetClip& clip);

    SheetDescription m_description;
    ByName<std::size_t> m_clipIndex;
    ByName<SheetClip> m_standIns; ///< The unlisted clips, and those that a reload took away.
    std::set<std::string, std::less<>> m_markers;
    std::vector<sf::IntRect> m_rects; ///< Empty if there are several pages.
    bool m_movesOrigin = false;
};

} // namespace flipbook::detail
