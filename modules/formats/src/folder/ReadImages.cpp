#include "folder/FolderImage.hpp"
#include "grid/StripName.hpp"
#include "naming/Names.hpp"
#include <formats/Images.hpp>
#include <sheet/Grid.hpp>

#include <cstdint>
#include <utility>

namespace flipbook::formats {
namespace {

bool holdsCell(sf::Vector2i size, const Grid& grid) {
    return size.x - grid.margin >= grid.cell.x && size.y - grid.margin >= grid.cell.y;
}

bool isFilledBy(sf::Vector2i size, const Grid& grid) {
    const auto fills = [&](std::int64_t side, std::int64_t cell) {
        return side - grid.margin >= cell &&
               (side - grid.margin + grid.spacing) % (cell + grid.spacing) <= std::int64_t{grid.margin} + grid.spacing;
    };
    return fills(size.x, grid.cell.x) && fills(size.y, grid.cell.y);
}

/// The grid option comes first, unless only the name fits the image.
std::optional<Grid> statedCut(Load& load, const std::string& name, sf::Vector2i size) {
    const std::optional<StripName> named = readStripName(name);
    const std::optional<sf::Vector2i> cell = named ? named->cellIn(size) : std::nullopt;
    const std::optional<Grid>& option = load.options.grid;
    if (cell && !(option && isFilledBy(size, *option)))
        return *cell == size ? std::nullopt : std::optional(Grid{*cell});
    if (!option) {
        if (named) load.warn(Quoted{name}, ": ", named->whyNoCellIn(size), ": correct the name");
        return {};
    }
    if (cell && *cell != option->cell)
        load.warn(Quoted{name}, " is cut by the grid option, not into the cells of ", cell->x, " x ", cell->y,
                  " that its name says");
    if (holdsCell(size, *option)) return size == option->cell ? std::nullopt : option;
    if (size.x > option->cell.x || size.y > option->cell.y)
        load.warn(Quoted{name}, " is kept whole: no cell of the grid fits its ", size.x, " x ", size.y, " pixels");
    return {};
}

/// `frameCount` is that of the folder so far, which is held to the limit before a strip is decoded.
FolderImage readImage(Load& load, const ListedImage& file, std::size_t& frameCount) {
    const std::string bytes = load.files.read(file.path);
    FolderImage image{file.name};
    if (detail::isGifImage(bytes)) image.animation = decodeGif(load, bytes);
    else if (isAnimatedPng(bytes)) image.animation = decodeAnimatedPng(load, bytes);

    const std::vector<AnimatedImage::Still>& frames = image.animation.frames;
    if (frames.size() > 1) {
        load.checkFrameCount(frameCount += frames.size());
        image.clip = withoutExtensions(file.name);
        return image;
    }
    if (!frames.empty()) image.still = std::exchange(image.animation, {}).frames.front().picture;
    const sf::Vector2i size = image.still ? image.size() : stripSize(load, bytes);
    image.grid = statedCut(load, file.name, size);
    const ClaimedSize cells = detail::countCells(ClaimedSize(size), image.grid.value_or(Grid{size}), SIZE_MAX);
    load.checkFrameCount(frameCount += static_cast<std::size_t>(cells.x * cells.y));
    if (!image.still) image.still = decodeStrip(load, bytes);
    if (image.grid) image.clip = stripStem(file.name);
    return image;
}

} // namespace

std::vector<FolderImage> readImages(Load& load, const std::vector<ListedImage>& files) {
    if (const std::optional<Grid>& grid = load.options.grid) // An impossible one is no fault of any image.
        detail::countCells(ClaimedSize(grid->cell) + ClaimedSize(grid->margin, grid->margin), *grid, 1);
    load.used.grid = true;
    std::size_t frameCount = 0;
    std::vector<FolderImage> images;
    images.reserve(files.size());
    std::string firstFault;
    for (const ListedImage& file : files) {
        try {
            images.push_back(readImage(load, file, frameCount));
            load.files.goodImages->add(file.path);
        } catch (const Error& error) {
            const auto* known = dynamic_cast<const LoadError*>(&error);
            // One that loaded before is being saved just now. A reload that fails keeps the sheet with all its frames.
            if ((known && known->cause == LoadError::Cause::OverLimit) || load.files.goodImages->contains(file.path))
                within([] { throw; }, file.name);
            load.warn(Quoted{file.name}, " is left out: ", error.what());
            if (firstFault.empty()) firstFault = text(file.name, ": ", error.what());
        }
    }
    if (images.empty()) refuse(firstFault);
    const std::optional<Grid>& grid = load.options.grid;
    const auto obeys = [&](const FolderImage& image) {
        return image.still && (image.grid ? image.grid->cell : image.size()) == grid->cell;
    };
    if (grid && std::ranges::none_of(images, obeys))
        load.warn("the grid option is ignored: it cuts no image of this folder");
    return images;
}

} // namespace flipbook::formats
