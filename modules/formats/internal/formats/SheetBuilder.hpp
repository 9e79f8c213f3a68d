#pragma once

#include <formats/Load.hpp>
#include <sheet/SheetDescription.hpp>

#include <array>
#include <map>
#include <unordered_map>

namespace flipbook::formats {

using ClipFrames = std::vector<Frame<std::size_t>>;

/// Gives out names that differ from each other: "run", then "run#2".
class UniqueNames {
public:
    std::string take(const std::string& name);
    [[nodiscard]] bool isTaken(const std::string& name) const { return m_uses.contains(name); }

private:
    std::unordered_map<std::string, std::size_t> m_uses;
};

/// The description that a reader fills in, within the limits of a load. Warnings go to the load.
class SheetBuilder : public detail::SheetDescription {
public:
    explicit SheetBuilder(Load& context) : load(context) {}

    Load& load;
    bool needsPacking = false;   ///< The pages are loose pictures rather than a usable atlas.
    bool namesArePlaces = false; ///< The frames are named by numbers that shift when one is inserted.

    /// Pages that can be used again: by file and treatment, and by the page, rect and turn that they were made from.
    std::map<std::pair<Path, std::int64_t>, std::size_t> imagePages;
    std::map<std::pair<std::size_t, std::array<int, 5>>, std::size_t> turnedPages;

    /// These two return the index.
    std::size_t addPage(detail::ImagePtr image);
    std::size_t addFrame(SheetFrame frame, std::string id = {});
    /// Adds a frame of a picture that lies at `offset` within it, to be packed later. A null picture is blank.
    std::size_t addLooseFrame(std::string name, sf::Vector2i size, detail::ImagePtr picture, sf::Vector2i offset = {});
    /// Renames it if its name is taken, and leaves it out if it is empty. One pass makes a loop a Once mode.
    void addClip(ClipFrames timed, ClipOptions clip);
    [[nodiscard]] bool hasClip(const std::string& name) const { return m_clipNames.isTaken(name); }
    /// The clip "default": all the frames, untimed.
    void addDefaultClip();

    /// Takes the load's warnings, and packs the frames if that is needed or asked for.
    [[nodiscard]] detail::SheetDescription finish() &&;

private:
    [[nodiscard]] bool hasFrameOf(Duration time) const;

    UniqueNames m_clipNames;
};

/// What a description holds, as the limits count it.
std::uint64_t pixelsOf(const detail::SheetDescription& sheet);
std::uint64_t itemsOf(const detail::SheetDescription& sheet);

/// The pixels that packing the frames may take. Rects may overlap, so that can be far more than their images have.
std::uint64_t packingCost(const detail::SheetDescription& sheet);

} // namespace flipbook::formats
