#pragma once

#include <sheet/Derive.hpp>
#include <sheet/Directions.hpp>
#include <sheet/Names.hpp>

#include <optional>
#include <set>

namespace flipbook::detail {

/// Answers what one layer of a stack adds to each frame of the first layer, and on which side.
class StackLayer {
public:
    /// Both must outlive it. Throws Error if the layer goes behind in something that is neither clip nor direction.
    StackLayer(const DescribedLayer& layer, const SheetDescription& first, std::string title);

    [[nodiscard]] const SheetDescription& sheet() const { return m_sheet; }
    /// The layer's frame for that place in a clip of the first layer, if it has one.
    [[nodiscard]] std::optional<std::size_t> frameFor(const SheetClip& clip, std::size_t place) const;
    /// The same for a frame of the first layer outside any clip.
    [[nodiscard]] std::optional<std::size_t> frameFor(std::size_t frame) const;
    [[nodiscard]] bool isBehindIn(const std::string& clip) const;
    /// Adds those of its sheet, and what it had to guess or leave out.
    void addMessages(SheetDescription& result) const;

private:
    const SheetDescription& m_sheet;
    const SheetDescription& m_first;
    std::string m_title;
    bool m_isMatchedByFrame;
    ByName<SheetClip> m_clips;
    NameSet m_behindInClips;
    std::set<Direction> m_behindInDirections;
};

} // namespace flipbook::detail
