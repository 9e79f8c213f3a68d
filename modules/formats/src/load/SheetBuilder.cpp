#include <formats/SheetBuilder.hpp>

#include <sheet/Packer.hpp>
#include <support/Graphics.hpp>

#include <set>

namespace flipbook::formats {

std::string UniqueNames::take(const std::string& name) {
    std::size_t& uses = m_uses[name];
    if (++uses == 1) return name;
    while (isTaken(text(name, '#', uses))) ++uses;
    return m_uses.emplace(text(name, '#', uses), 1).first->first;
}

std::size_t SheetBuilder::addPage(detail::ImagePtr image) {
    pages.push_back(std::move(image));
    return pages.size() - 1;
}

std::size_t SheetBuilder::addFrame(SheetFrame frame, std::string id) {
    load.checkFrameCount(pictures.size() + 1);
    detail::checkSides(ClaimedSize(frame.size), load.options.limits.side);
    pictures.push_back({std::move(frame), std::move(id)});
    return pictures.size() - 1;
}

std::size_t SheetBuilder::addLooseFrame(std::string name, sf::Vector2i size, detail::ImagePtr picture,
                                        sf::Vector2i offset) {
    needsPacking = true;
    SheetFrame frame{.offset = offset, .size = size, .name = std::move(name)};
    if (picture) {
        frame.rect = {{}, sf::Vector2i(picture->getSize())};
        frame.page = addPage(std::move(picture));
    }
    return addFrame(std::move(frame));
}

void SheetBuilder::addClip(ClipFrames timed, ClipOptions clip) {
    if (timed.empty()) return load.warn("the animation ", Quoted{clip.name}, " has no frames and is left out");
    load.spendItems(timed.size());
    std::string name = m_clipNames.take(clip.name);
    if (name != clip.name) load.warn("two clips are named ", Quoted{clip.name}, ": the later one is ", Quoted{name});
    clip.name = std::move(name);
    if (clip.passes == 1 && clip.mode == Mode::ForwardLoop) clip = {clip.name, Mode::ForwardOnce};
    if (clip.passes == 1 && clip.mode == Mode::ReverseLoop) clip = {clip.name, Mode::ReverseOnce};
    clips.push_back({SheetClip(std::move(timed), std::move(clip))});
}

void SheetBuilder::addDefaultClip() {
    SheetDescription::addDefaultClip(load.frameTime);
    m_clipNames.take(clips.back().name());
}

std::uint64_t pixelsOf(const detail::SheetDescription& sheet) {
    std::uint64_t pixels = 0;
    for (const auto& page : sheet.pages) pixels += std::uint64_t{page->getSize().x} * page->getSize().y;
    return pixels;
}

std::uint64_t itemsOf(const detail::SheetDescription& sheet) {
    const auto sizeOf = [](const SheetFrame& frame) {
        return 1 + frame.boxes.size() + frame.points.size() + frame.data.size();
    };
    std::uint64_t count = sheet.rules.size();
    for (const detail::Picture& picture : sheet.pictures) count += sizeOf(picture) * (1 + picture.variants.size());
    for (const detail::ClipRecipe& clip : sheet.clips) {
        count += clip.frameCount() + clip.windows().size();
        for (std::size_t frame = 0; frame < clip.frameCount(); ++frame) count += clip.markers(frame).size();
        // Such a frame is compiled to a copy of its picture.
        for (const auto& [frame, own] : clip.ownFrames)
            count += own.data.size() + sizeOf(sheet.pictures[clip.value(frame)]);
    }
    return count;
}

std::uint64_t packingCost(const detail::SheetDescription& sheet) {
    std::set<std::pair<std::size_t, std::array<int, 4>>> rects;
    std::uint64_t pixels = 0;
    for (const SheetFrame& frame : sheet.pictures) {
        const sf::Vector2i corner = compat::corner(frame.rect);
        const sf::Vector2i size = compat::extent(frame.rect);
        if (rects.insert({frame.page, {corner.x, corner.y, size.x, size.y}}).second)
            pixels += static_cast<std::uint64_t>(std::int64_t{size.x} * size.y);
    }
    return pixels;
}

bool SheetBuilder::hasFrameOf(Duration time) const {
    for (const SheetClip& clip : clips)
        for (std::size_t frame = 0; frame < clip.frameCount(); ++frame)
            if (clip.duration(frame) == time) return true;
    return false;
}

detail::SheetDescription SheetBuilder::finish() && {
    if (pictures.empty()) refuse("it has no frames: add some and export it again");
    // The rate of a nested load is that of its sheet file, which is for whichever sources need one.
    if (!load.isNested() && load.options.fps != LoadOptions().fps && !hasFrameOf(load.frameTime))
        load.warn("the fps option is ignored: this file gives its own timing");
    warnings = load.takeWarnings();
    identifyPictures(namesArePlaces);
    // Frames that overlap are each copied, to be packed or padded. The quick sum spares most sheets the exact one.
    const std::uint64_t most = load.options.limits.pixelBytes / 4;
    std::uint64_t withRepeats = 0;
    for (const SheetFrame& frame : pictures)
        withRepeats +=
            static_cast<std::uint64_t>(std::int64_t{compat::extent(frame.rect).x} * compat::extent(frame.rect).y);
    if (withRepeats > most && packingCost(*this) > most) refusePixels(load.options.limits);
    if (needsPacking || load.options.repack || pages.empty()) detail::repack(*this);
    if (load.isNested()) load.keepOnly(pixelsOf(*this), itemsOf(*this));
    return std::move(static_cast<detail::SheetDescription&>(*this));
}

} // namespace flipbook::formats
