#include "animated/AnimatedImage.hpp"

#include "grid/GridImage.hpp"
#include "load/Readers.hpp"

#include <chrono>

namespace flipbook::formats {
namespace {

/// For a GIF or an animated PNG that is loaded by itself.
void addAnimatedImage(SheetBuilder& sheet, const Path& path, const AnimatedImage& animation) {
    if (animation.frames.empty()) return;
    const detail::ImagePtr& first = animation.frames.front().picture;
    const std::optional<Grid> grid =
        animation.frames.size() == 1 ? statedGrid(sheet.load, path, sf::Vector2i(first->getSize())) : std::nullopt;
    if (grid) addGridImage(sheet, first, *grid);
    else sheet.addClip(addAnimatedFrames(sheet, animation), {.name = "default", .passes = animation.passes});
}

} // namespace

ClipFrames addAnimatedFrames(SheetBuilder& sheet, const AnimatedImage& animation, const std::string& prefix) {
    ClipFrames timed;
    timed.reserve(animation.frames.size());
    for (const auto& [picture, delay] : animation.frames) {
        const bool isTimed = delay > Duration();
        if (!isTimed) sheet.load.warn(animation.shortDelays, " are played as 100 ms, as browsers do");
        const std::size_t frame =
            sheet.addLooseFrame(text(prefix, timed.size()), sf::Vector2i(picture->getSize()), picture);
        timed.push_back({frame, isTimed ? delay : Duration(std::chrono::milliseconds(100))});
    }
    return timed;
}

bool isGif(const Document& document) {
    return detail::isGifImage(document.content);
}

void readGif(SheetBuilder& sheet, const Document& document) {
    addAnimatedImage(sheet, document.path, decodeGif(sheet.load, document.content));
}

bool isApng(const Document& document) {
    return isAnimatedPng(document.content);
}

void readApng(SheetBuilder& sheet, const Document& document) {
    const AnimatedImage animation = decodeAnimatedPng(sheet.load, document.content);
    if (!sheet.load.options.grid || animation.frames.size() == 1)
        return addAnimatedImage(sheet, document.path, animation);
    sheet.load.warn("the grid cuts its first picture, and the other frames of this animated PNG are left out: load it "
                    "with no grid to play them");
    addAnimatedImage(sheet, document.path, {{animation.frames.front()}});
}

} // namespace flipbook::formats
