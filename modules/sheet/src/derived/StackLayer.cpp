#include "StackLayer.hpp"

#include <flipbook/Error.hpp>

#include <sheet/DirectionNames.hpp>
#include <sheet/DirectionalClips.hpp>
#include <support/Text.hpp>

#include <algorithm>

namespace flipbook::detail {
namespace {

std::size_t countOriginals(const SheetDescription& sheet) {
    return sheet.frames.size() - sheet.extras.copies.size();
}

} // namespace

StackLayer::StackLayer(const DescribedLayer& layer, const SheetDescription& first, std::string title)
    : m_sheet(layer.sheet), m_first(first), m_title(std::move(title)), m_isMatchedByFrame(hasOnlyDefaultClip(m_sheet)) {
    for (const auto* clips : {&m_sheet.clips, &m_sheet.unlistedClips})
        for (const SheetClip& clip : *clips) m_clips.emplace(clip.name(), clip);

    const NameSet known = layer.behind.empty() ? NameSet() : clipNamesOf(first);
    for (const std::string& name : layer.behind) {
        if (known.contains(name)) m_behindInClips.insert(name);
        if (const auto direction = directionNamed(name)) m_behindInDirections.insert(*direction);
        else if (!known.contains(name))
            throw Error(text(m_title, " is to go behind in ", inQuotes(name),
                             ", which is neither a direction, such as ", inQuotes("up"),
                             ", nor a clip of the first layer; its clips are: ", listNames(known)));
    }
}

std::optional<std::size_t> StackLayer::frameFor(const SheetClip& clip, std::size_t place) const {
    if (m_isMatchedByFrame) return frameFor(clip.value(place));
    const auto own = m_clips.find(clip.name());
    if (own == m_clips.end()) return std::nullopt;
    return own->second.value(frameAtFraction(place, clip.frameCount(), own->second.frameCount()));
}

std::optional<std::size_t> StackLayer::frameFor(std::size_t frame) const {
    frame = m_first.extras.originalOf(frame);
    if (!m_isMatchedByFrame || frame >= m_sheet.frames.size() || m_sheet.extras.copies.contains(frame))
        return std::nullopt;
    // The clip shows a copy where it has a box of its own.
    const SheetClip& all = m_sheet.clips.front();
    return frame < all.frameCount() && m_sheet.extras.originalOf(all.value(frame)) == frame ? all.value(frame) : frame;
}

bool StackLayer::isBehindIn(const std::string& clip) const {
    if (m_behindInClips.empty() && m_behindInDirections.empty()) return false;
    const std::vector<DirectedName> readings = readDirections(clip);
    const auto direction = readings.empty() ? directionNamed(clip) : readings.front().direction;
    return m_behindInClips.contains(clip) || (direction && m_behindInDirections.contains(*direction)) ||
           std::ranges::any_of(readings, [&](const auto& each) { return m_behindInClips.contains(each.clip); });
}

void StackLayer::addMessages(SheetDescription& result) const {
    passOnMessages(m_sheet, m_title, result);
    if (m_isMatchedByFrame) {
        if (countOriginals(m_sheet) != countOriginals(m_first))
            result.warnings.push_back(text(m_title, " is matched frame by frame, but it has ", countOriginals(m_sheet),
                                           " frames and the first layer has ", countOriginals(m_first),
                                           ": cut them alike, or give it clips of the same names"));
        return;
    }
    bool matches = false;
    std::vector<std::string_view> uneven;
    for (const SheetClip& clip : m_first.clips) {
        const auto own = m_clips.find(clip.name());
        if (own == m_clips.end()) continue;
        matches = true;
        if (own->second.frameCount() != clip.frameCount()) uneven.emplace_back(clip.name());
    }
    if (!matches) result.warnings.push_back(m_title + " adds nothing: give its clips the names of the first layer's");
    if (!uneven.empty())
        result.warnings.push_back(text(m_title, " has another number of frames than the first layer in ",
                                       listNames(uneven), ": frames are matched by their fraction of the clip"));
}

} // namespace flipbook::detail
