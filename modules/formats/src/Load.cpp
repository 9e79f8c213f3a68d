#include "Load.hpp"

#include <sprite/Packer.hpp>
#include <support/Graphics.hpp>

namespace flipbook::formats {

std::string UniqueNames::take(const std::string& name) {
    std::size_t& uses = m_uses[name];
    if (++uses == 1) return name;
    while (isTaken(text(name, '#', uses))) ++uses;
    return m_uses.emplace(text(name, '#', uses), 1).first->first;
}

void refusePixels(const LoadLimits& limits) {
    refuse("its pixels come to more than the limit of ", limits.pixelBytes,
           " bytes: use fewer or smaller frames, or load it with a higher LoadOptions::limits.pixelBytes");
}

Load::Load(const LoadOptions& loadOptions, Files& loadFiles)
    : options(loadOptions), files(loadFiles), frameTime(fps(options.fps)), m_pixelsLeft(options.limits.pixelBytes / 4),
      m_itemsLeft(options.limits.items) {}

void Load::addWarning(std::string warning) {
    constexpr std::size_t most = 100;
    if (m_warned.contains(warning)) return;
    if (m_warned.size() < most) sheet.warnings.push_back(*m_warned.insert(std::move(warning)).first);
    else ++m_warningsLeftOut;
}

void Load::checkFrameCount(std::size_t count) const {
    if (count > options.limits.frames)
        refuse("it has more frames than the limit of ", options.limits.frames,
               ": split it, or load it with a higher LoadOptions::limits.frames");
}

void Load::spendPixels(ClaimedSize size, std::uint64_t copies) {
    detail::checkSides(size, options.limits.side);
    const auto area = static_cast<std::uint64_t>(size.x * size.y);
    if (copies > m_pixelsLeft / area) refusePixels(options.limits);
    m_pixelsLeft -= area * copies;
}

void Load::spendWork(std::uint64_t pixels) {
    constexpr std::uint64_t timesTheLimit = 8;
    m_workDone += pixels;
    if (m_workDone / timesTheLimit > options.limits.pixelBytes / 4) refusePixels(options.limits);
}

void Load::checkItems(std::uint64_t count) const {
    if (count > m_itemsLeft)
        refuse("its cels, clip frames, markers, boxes and points come to more than the limit of ", options.limits.items,
               ": use fewer, or load it with a higher LoadOptions::limits.items");
}

void Load::spendItems(std::uint64_t count, std::string_view nameOfEach) {
    count *= 1 + nameOfEach.size() / 64;
    checkItems(count);
    m_itemsLeft -= count;
}

std::size_t Load::addPage(detail::ImagePtr image) {
    sheet.pages.push_back(std::move(image));
    return sheet.pages.size() - 1;
}

std::size_t Load::addFrame(SheetFrame frame) {
    checkFrameCount(sheet.frames.size() + 1);
    detail::checkSides(ClaimedSize(frame.size), options.limits.side);
    sheet.frames.push_back(std::move(frame));
    return sheet.frames.size() - 1;
}

std::size_t Load::addLooseFrame(std::string name, sf::Vector2i size, detail::ImagePtr picture, sf::Vector2i offset) {
    needsPacking = true;
    SheetFrame frame{.offset = offset, .size = size, .name = std::move(name)};
    if (picture) {
        frame.rect = {{}, sf::Vector2i(picture->getSize())};
        frame.page = addPage(std::move(picture));
    }
    return addFrame(std::move(frame));
}

void Load::addClip(ClipFrames frames, ClipOptions clip) {
    if (frames.empty()) return warn("the animation ", Quoted{clip.name}, " has no frames and is left out");
    spendItems(frames.size());
    std::string name = m_clipNames.take(clip.name);
    if (name != clip.name) warn("two clips are named ", Quoted{clip.name}, ": the later one is ", Quoted{name});
    clip.name = std::move(name);
    if (clip.passes == 1 && clip.mode == Mode::ForwardLoop) clip = {clip.name, Mode::ForwardOnce};
    if (clip.passes == 1 && clip.mode == Mode::ReverseLoop) clip = {clip.name, Mode::ReverseOnce};
    sheet.clips.emplace_back(std::move(frames), std::move(clip));
}

void Load::addUntimedClip(const std::vector<std::size_t>& frames, std::string name) {
    ClipFrames timed;
    timed.reserve(frames.size());
    for (const std::size_t frame : frames) timed.push_back({frame, frameTime});
    addClip(std::move(timed), {.name = std::move(name)});
}

void Load::addDefaultClip() {
    sheet.clips.push_back(detail::defaultClip(sheet.frames.size(), frameTime));
    m_clipNames.take(sheet.clips.back().name());
}

/// Rects may overlap, so packing them can take far more pixels than their images have.
void Load::checkPackingCost() const {
    std::set<std::pair<std::size_t, std::array<int, 4>>> rects;
    std::uint64_t left = options.limits.pixelBytes / 4;
    for (const SheetFrame& frame : sheet.frames) {
        const sf::Vector2i corner = compat::corner(frame.rect);
        const sf::Vector2i size = compat::extent(frame.rect);
        if (!rects.insert({frame.page, {corner.x, corner.y, size.x, size.y}}).second) continue;
        const auto area = static_cast<std::uint64_t>(std::int64_t{size.x} * size.y);
        if (area > left) refusePixels(options.limits);
        left -= area;
    }
}

detail::SheetDescription Load::finish() && {
    if (sheet.frames.empty()) refuse("it has no frames: add some and export it again");
    if (!options.image.empty() && !used.image) warn("the image option is ignored: this file refers to no image");
    if (options.grid && !used.grid) warn("the grid option is ignored: this file says where its frames are");
    if (options.layers.size() + options.hideLayers.size() > 0 && !used.layers)
        warn("the layer options are ignored: only an .aseprite file has layers");
    if (m_warningsLeftOut > 0) sheet.warnings.push_back(text("and ", m_warningsLeftOut, " more warnings"));

    if (needsPacking || options.repack || sheet.pages.empty()) {
        checkPackingCost();
        detail::repack(sheet);
    }
    return std::move(sheet);
}

} // namespace flipbook::formats
