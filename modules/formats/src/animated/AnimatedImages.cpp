// A GIF or an animated PNG by itself.
#include "animated/AnimatedImage.hpp"
#include "grid/GridImage.hpp"
#include "load/Readers.hpp"

namespace flipbook::formats {
namespace {

void addAsDefaultClip(SheetBuilder& sheet, const AnimatedImage& animation) {
    if (!animation.frames.empty())
        sheet.addClip(addAnimatedFrames(sheet, animation), {.name = "default", .passes = animation.passes});
}

} // namespace

bool isGif(const Document& document) {
    return isGifImage(document.content);
}

void readGif(SheetBuilder& sheet, const Document& document) {
    const AnimatedImage animation = decodeGif(sheet.load, document.content);
    if (animation.frames.size() == 1) {
        const detail::ImagePtr& picture = animation.frames.front().picture;
        if (const std::optional<Grid> grid = statedGrid(sheet.load, document.path, sf::Vector2i(picture->getSize())))
            return addGridImage(sheet, picture, *grid);
    }
    addAsDefaultClip(sheet, animation);
}

bool isApng(const Document& document) {
    return isAnimatedPng(document.content);
}

void readApng(SheetBuilder& sheet, const Document& document) {
    if (!sheet.load.options.grid) return addAsDefaultClip(sheet, decodeAnimatedPng(sheet.load, document.content));
    sheet.load.warn("the grid cuts its first picture, and the other frames of this animated PNG are left out: load it "
                    "with no grid to play them");
    readGridImage(sheet, document);
}

} // namespace flipbook::formats
