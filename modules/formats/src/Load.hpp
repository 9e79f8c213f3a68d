#pragma once

#include <flipbook/LoadOptions.hpp>

#include "Files.hpp"
#include "Messages.hpp"
#include <images/ImageFile.hpp>
#include <sprite/SheetDescription.hpp>

#include <array>
#include <map>
#include <set>
#include <unordered_map>

namespace flipbook::formats {

using detail::ClaimedSize;
using ClipFrames = std::vector<Frame<std::size_t>>;

/// Gives out names that differ from each other: "run", then "run#2".
class UniqueNames {
public:
    std::string take(const std::string& name);
    [[nodiscard]] bool isTaken(const std::string& name) const { return m_uses.contains(name); }

private:
    std::unordered_map<std::string, std::size_t> m_uses;
};

/// One load: the description that a reader fills in, and the account of what it has spent. Whatever would pass a limit
/// throws Error.
class Load {
public:
    Load(const LoadOptions& loadOptions, Files& loadFiles);

    const LoadOptions& options;
    Files& files;
    const Duration frameTime; ///< For files with no timing.

    detail::SheetDescription sheet;
    bool needsPacking = false; ///< The pages are loose pictures rather than a usable atlas.

    /// Options that a reader has obeyed. The others are warned of.
    struct {
        bool image = false;
        bool grid = false;
        bool layers = false;
    } used;

    /// Pages that can be used again: by file and treatment, and by the page, rect and turn that they were made from.
    std::map<std::pair<Path, std::int64_t>, std::size_t> imagePages;
    std::map<std::pair<std::size_t, std::array<int, 5>>, std::size_t> turnedPages;

    /// Each different warning is kept once, and very many are only counted.
    template <class... Parts> void warn(const Parts&... parts) { addWarning(text(parts...)); }

    /// Call these before allocating.
    void checkFrameCount(std::size_t count) const;
    void spendPixels(ClaimedSize size, std::uint64_t copies = 1);
    void checkItems(std::uint64_t count) const;
    void spendItems(std::uint64_t count, std::string_view nameOfEach = {});
    /// For pixels that are drawn but not kept, which may come to several times the limit.
    void spendWork(std::uint64_t pixels);

    /// These two return the index.
    std::size_t addPage(detail::ImagePtr image);
    std::size_t addFrame(SheetFrame frame);
    /// Adds a frame of a picture that lies at `offset` within it, to be packed later. A null picture is blank.
    std::size_t addLooseFrame(std::string name, sf::Vector2i size, detail::ImagePtr picture, sf::Vector2i offset = {});
    /// Renames it if its name is taken, and leaves it out if it is empty. One pass makes a loop a Once mode.
    void addClip(ClipFrames frames, ClipOptions clip);
    void addUntimedClip(const std::vector<std::size_t>& frames, std::string name);
    [[nodiscard]] bool hasClip(const std::string& name) const { return m_clipNames.isTaken(name); }
    /// The clip "default": all the frames, untimed.
    void addDefaultClip();

    /// Packs the frames if that is needed or asked for.
    [[nodiscard]] detail::SheetDescription finish() &&;

private:
    void addWarning(std::string warning);
    void checkPackingCost() const;

    std::uint64_t m_pixelsLeft;
    std::uint64_t m_workDone = 0;
    std::uint64_t m_itemsLeft;
    UniqueNames m_clipNames;
    std::set<std::string> m_warned;
    std::size_t m_warningsLeftOut = 0;
};

/// Throws the Error for more pixels than the limits allow.
[[noreturn]] void refusePixels(const LoadLimits& limits);

} // namespace flipbook::formats
