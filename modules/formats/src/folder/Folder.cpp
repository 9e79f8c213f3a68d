// A folder of art as it was downloaded: numbered frames, strips and animated images, at any depth.
#include "folder/FolderImage.hpp"
#include "grid/StripName.hpp"
#include "load/Readers.hpp"
#include "naming/Names.hpp"
#include <formats/Images.hpp>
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

/// "Jump (32x32).png" is a strip of one frame, and so is "Hit 2 (32x32).png". But "run_32x32_2.png" is a frame, and so
/// are those that count from 0. `numbers` are those of all the images that could make a clip with it.
bool isStripOfOne(const std::string& name, const std::set<std::optional<std::uint64_t>>& numbers) {
    const std::optional<StripName> named = readStripName(name);
    return named && (numbers.size() == 1 || (named->endsName && !numbers.contains(0U)));
}

/// "run.png" beside "run_1.png" is its first frame, unless it is of another size or there is a "run_0.png".
void settleStills(Load& load, std::vector<PlacedImage>& sorted) {
    for (std::size_t index = 1; index < sorted.size(); ++index) {
        PlacedImage& still = sorted[index - 1];
        const PlacedImage& first = sorted[index];
        if (!still.sharesClipWith(first) || still.name.number || !first.name.number) continue;
        if (first.name.number == 0U || still.image->size() != first.image->size())
            still.kind = PlacedImage::Kind::Strip;
        load.warnOfEach(still.kind == first.kind ? "taken for the first of the numbered frames beside it: "
                                                 : "taken for no part of the numbered frames beside it: ",
                        still.image->name, ". If that is wrong, rename it");
    }
}

std::vector<PlacedImage> placeImages(Load& load, const std::vector<FolderImage>& images) {
    using Kind = PlacedImage::Kind;
    std::vector<std::string_view> frameNames;
    for (const FolderImage& image : images)
        if (!image.clip) frameNames.emplace_back(image.name);
    std::vector<FrameName> numbered = readFrameNames(frameNames);
    std::map<std::string, std::set<std::optional<std::uint64_t>>> numbersOfStem;
    for (const FrameName& name : numbered) numbersOfStem[name.stem].insert(name.number);

    std::vector<PlacedImage> placed;
    placed.reserve(images.size());
    auto next = numbered.begin();
    for (const FolderImage& image : images) {
        if (image.clip) placed.push_back({{*image.clip}, image.still ? Kind::Strip : Kind::Animation, &image});
        else if (isStripOfOne(image.name, numbersOfStem[next->stem]))
            placed.push_back({{stripStem(image.name)}, Kind::Strip, &image});
        else placed.push_back({std::move(*next), Kind::Frame, &image});
        if (!image.clip) ++next;
    }
    std::ranges::sort(placed, {}, &PlacedImage::order);
    settleStills(load, placed);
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
    timed.reserve(cells.pictures.size());
    for (detail::Picture& frame : cells.pictures) {
        frame.page = page;
        frame.name = text(image.name, '#', timed.size());
        timed.push_back({sheet.addFrame(frame.look({}), image.name + ' ' + frame.id), sheet.load.frameTime});
    }
    return timed;
}

} // namespace

void readFolder(SheetBuilder& sheet, const Path& folder) {
    std::vector<FolderImage> images = readImages(sheet.load, listImages(sheet.load, folder));
    if (!sheet.load.options.grid) guessStrips(sheet.load, images);
    const std::vector<PlacedImage> placed = placeImages(sheet.load, images);

    sheet.needsPacking = true;
    ClipFrames clip;
    for (auto each = placed.begin(); each != placed.end(); ++each) {
        const FolderImage& image = *each->image;
        const ClipFrames timed = within([&] { return addFramesOf(sheet, image); }, image.name);
        clip.insert(clip.end(), timed.begin(), timed.end());
        if (each + 1 != placed.end() && each->sharesClipWith(each[1])) continue;
        sheet.addClip(std::exchange(clip, {}), {.name = clipNameOf(each->name.stem), .passes = image.animation.passes});
    }
}

} // namespace flipbook::formats
