// A folder of art as it was downloaded: numbered frames, strips and animated images, at any depth.
#include "folder/FolderImage.hpp"
#include "grid/StripName.hpp"
#include "load/Images.hpp"
#include "load/Readers.hpp"
#include "naming/Names.hpp"
#include <sheet/Grid.hpp>

#include <algorithm>
#include <tuple>

namespace flipbook::formats {
namespace {

/// An image, and its place among the clips.
struct PlacedImage {
    /// Of two clips that want one name, the first kind gets it: a GIF beside a strip is only its preview.
    enum class Kind { Frame, Strip, Animation };

    FrameName name;
    Kind kind = Kind::Frame;
    const FolderImage* image = nullptr;

    [[nodiscard]] auto order() const { return std::tie(name.stem, kind, name.number, image->name); }
    [[nodiscard]] bool sharesClipWith(const PlacedImage& other) const {
        return kind == Kind::Frame && other.kind == Kind::Frame && name.stem == other.name.stem;
    }
};

std::vector<PlacedImage> placeImages(const std::vector<FolderImage>& images) {
    using Kind = PlacedImage::Kind;
    std::vector<std::string_view> frameNames;
    for (const FolderImage& image : images)
        if (!image.clip) frameNames.emplace_back(image.name);
    std::vector<FrameName> numbered = readFrameNames(frameNames);
    std::map<std::string, std::size_t> framesOfStem;
    for (const FrameName& name : numbered) ++framesOfStem[name.stem];

    std::vector<PlacedImage> placed;
    placed.reserve(images.size());
    auto next = numbered.begin();
    for (const FolderImage& image : images) {
        if (image.clip) placed.push_back({{*image.clip}, image.still ? Kind::Strip : Kind::Animation, &image});
        // "Jump (32x32).png" is a strip of one frame.
        else if (framesOfStem[next->stem] == 1 && readStripName(image.name))
            placed.push_back({{stripStem(image.name)}, Kind::Strip, &image});
        else placed.push_back({std::move(*next), Kind::Frame, &image});
        if (!image.clip) ++next;
    }
    std::ranges::sort(placed, {}, &PlacedImage::order);
    return placed;
}

ClipFrames addFramesOf(SheetBuilder& sheet, const FolderImage& image) {
    if (!image.still) return addAnimatedFrames(sheet, image.animation, image.name + '#');
    if (!image.grid) return {{sheet.addLooseFrame(image.name, image.size(), image.still), sheet.load.frameTime}};

    detail::SheetDescription cells = detail::cutGrid(image.still, *image.grid, sheet.load.options.limits.frames);
    for (const std::string& warning : cells.warnings) sheet.load.warn(Quoted{image.name}, ": ", warning);
    const std::size_t page = sheet.addPage(image.still);
    ClipFrames timed;
    timed.reserve(cells.frames.size());
    for (SheetFrame& frame : cells.frames) {
        frame.page = page;
        frame.name = text(image.name, '#', timed.size());
        timed.push_back({sheet.addFrame(std::move(frame)), sheet.load.frameTime});
    }
    return timed;
}

} // namespace

void readFolder(SheetBuilder& sheet, const Path& folder) {
    std::vector<FolderImage> images = readImages(sheet.load, listImages(sheet.load, folder));
    if (!sheet.load.options.grid) guessStrips(sheet.load, images);
    const std::vector<PlacedImage> placed = placeImages(images);

    sheet.needsPacking = true;
    FormerClips former;
    ClipFrames clip;
    for (auto each = placed.begin(); each != placed.end(); ++each) {
        const FolderImage& image = *each->image;
        const ClipFrames timed = within([&] { return addFramesOf(sheet, image); }, image.name);
        former.add(splitName(image.name).stem, timed);
        clip.insert(clip.end(), timed.begin(), timed.end());
        if (each + 1 != placed.end() && each->sharesClipWith(each[1])) continue;
        sheet.addClip(std::exchange(clip, {}), {.name = clipNameOf(each->name.stem), .passes = image.animation.passes});
    }
    std::move(former).addTo(sheet);
}

} // namespace flipbook::formats
