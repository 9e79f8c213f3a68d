#include <formats/Load.hpp>

#include <algorithm>
#include <utility>

namespace flipbook::formats {
namespace {

LoadOptions withLimits(LoadOptions options, const LoadLimits& limits) {
    options.limits = limits;
    return options;
}

} // namespace

void refusePixels(const LoadLimits& limits) {
    refuseOverLimit("pixelBytes", "its pixels come to more than the limit of ", limits.pixelBytes,
                    " bytes: use fewer or smaller frames");
}

Load::Load(LoadOptions loadOptions, Files& loadFiles, const Path& source)
    : options(std::move(loadOptions)), files(loadFiles), frameTime(fps(options.fps)),
      m_source(source.lexically_normal()), m_spent(std::make_shared<Shared>()) {}

Load::Load(Load& outer, LoadOptions loadOptions, const Path& source)
    : Load(withLimits(std::move(loadOptions), outer.options.limits), outer.files, source) {
    m_outer = &outer;
    m_spent = outer.m_spent;
    spendItems(1);
    m_spentBefore = static_cast<const Spent&>(*m_spent);
    m_isRepeated = outer.m_isRepeated || (!m_source.empty() && !m_spent->sources.insert(m_source).second);
    int depth = 0;
    for (const Load* around = m_outer; around; around = around->m_outer) {
        if (!m_source.empty() && around->m_source == m_source)
            refuse("these files include each other in a circle: take one of them out of the other");
        if (++depth >= options.limits.nesting)
            refuseOverLimit("nesting", "files include each other to more than the limit of ", options.limits.nesting,
                            " levels: look for a circle");
    }
}

std::vector<std::string> Load::takeWarnings() {
    if (!options.image.empty() && !used.image) warn("the image option is ignored: this file refers to no image");
    if (options.grid && !used.grid) warn("the grid option is ignored: this file says where its frames are");
    if (options.layers.size() + options.hideLayers.size() > 0 && !used.layers)
        warn("the layer options are ignored: only an .aseprite file has layers");
    constexpr std::size_t namesShown = 12;
    std::vector<std::string> warnings;
    for (const auto& [before, after, names] : std::exchange(m_warnings, {}))
        warnings.push_back(text(before, names.empty() ? "" : detail::listNames(names, namesShown), after));
    if (m_warningsLeftOut > 0) warnings.push_back(text("and ", m_warningsLeftOut, " more warnings"));
    return warnings;
}

void Load::warnOfEach(std::string_view before, std::string_view name, std::string_view after) {
    if (Warning* warning = addWarning(before, after)) warning->names.insert(validUtf8(name));
}

Load::Warning* Load::addWarning(std::string_view before, std::string_view after) {
    constexpr std::size_t most = 100;
    for (Warning& warning : m_warnings)
        if (warning.before == before && warning.after == after) return &warning;
    if (m_warnings.size() < most) return &m_warnings.emplace_back(Warning{std::string(before), std::string(after)});
    ++m_warningsLeftOut;
    return nullptr;
}

void Load::checkFrameCount(std::size_t count) const {
    if (count > options.limits.frames)
        refuseOverLimit("frames", "it has more frames than the limit of ", options.limits.frames, ": split it");
}

void Load::spendPixels(ClaimedSize size, std::uint64_t copies) {
    detail::checkSides(size, options.limits.side);
    spendArea(size, copies);
}

void Load::spendArea(ClaimedSize size, std::uint64_t copies) {
    const auto area = static_cast<std::uint64_t>(size.x * size.y);
    if (copies > (options.limits.pixelBytes / 4 - m_spent->pixels) / area) refusePixels(options.limits);
    m_spent->pixels += area * copies;
}

void Load::spendWork(std::uint64_t pixels) {
    constexpr std::uint64_t timesTheLimit = 8;
    m_spent->work += pixels;
    if (m_spent->work / timesTheLimit > options.limits.pixelBytes / 4) refusePixels(options.limits);
}

void Load::keepOnly(std::uint64_t pixels, std::uint64_t items) {
    if (m_isRepeated) return;
    m_spent->pixels = std::min(m_spent->pixels, m_spentBefore.pixels + pixels);
    m_spent->items = std::min(m_spent->items, m_spentBefore.items + items);
    m_spent->work = m_spentBefore.work;
}

void Load::checkItems(std::uint64_t count) const {
    if (count > options.limits.items - m_spent->items)
        refuseOverLimit("items", "its cels, clip frames, markers, boxes and points come to more than the limit of ",
                        options.limits.items, ": use fewer");
}

void Load::spendItems(std::uint64_t count, std::string_view nameOfEach) {
    count *= 1 + nameOfEach.size() / 64;
    checkItems(count);
    m_spent->items += count;
}

} // namespace flipbook::formats
