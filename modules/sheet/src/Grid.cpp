// Sheets that code cuts from one image or texture.
#include <sheet/Grid.hpp>

#include <flipbook/Error.hpp>
#include <flipbook/LoadLimits.hpp>

#include <images/LoadError.hpp>
#include <sheet/Packer.hpp>
#include <sheet/SheetData.hpp>
#include <support/Graphics.hpp>
#include <support/Text.hpp>

#include <algorithm>
#include <functional>
#include <new>

namespace flipbook {
namespace {

using detail::ClaimedSize;
using detail::SheetDescription;
using detail::text;

constexpr LoadLimits defaultLimits;

std::string titleOf(const Grid& grid) {
    return text("a grid of ", grid.cell.x, " x ", grid.cell.y, " cells with margin ", grid.margin, " and spacing ",
                grid.spacing);
}

ClaimedSize stepOf(const Grid& grid) {
    return ClaimedSize(grid.cell) + ClaimedSize(grid.spacing, grid.spacing);
}

SheetDescription layOutCells(const Grid& grid, ClaimedSize count) {
    const ClaimedSize step = stepOf(grid);
    SheetDescription sheet;
    sheet.columns = static_cast<std::size_t>(count.x);
    sheet.rows = static_cast<std::size_t>(count.y);
    sheet.pictures.reserve(static_cast<std::size_t>(count.x * count.y));
    for (std::int64_t cell = 0; cell < count.x * count.y; ++cell) {
        const ClaimedSize corner(grid.margin + cell % count.x * step.x, grid.margin + cell / count.x * step.y);
        sheet.pictures.push_back(
            {{.rect = {sf::Vector2i(corner), grid.cell}, .size = grid.cell, .name = std::to_string(cell)},
             "row " + std::to_string(cell / count.x) + " col " + std::to_string(cell % count.x)});
    }
    return sheet;
}

// These two give the frames for an image of that size, with no page and no clips.

SheetDescription cutByCell(ClaimedSize size, const Grid& grid, std::size_t mostFrames) {
    const ClaimedSize count = detail::countCells(size, grid, mostFrames);
    SheetDescription sheet = layOutCells(grid, count);
    const ClaimedSize rest(size.x - grid.margin - count.x * stepOf(grid).x + grid.spacing,
                           size.y - grid.margin - count.y * stepOf(grid).y + grid.spacing);
    if (std::max(rest.x, rest.y) > std::max(grid.margin, grid.spacing))
        sheet.warnings.push_back(text(titleOf(grid), " leaves out ", rest.x, " pixels at the right of the image and ",
                                      rest.y, " at the bottom: check the cell size"));
    return sheet;
}

void checkLoaded(ClaimedSize size) {
    if (size.x == 0 || size.y == 0) throw Error("the image or texture is empty: load it before cutting it into frames");
}

SheetDescription cutByCount(ClaimedSize size, std::size_t frames, std::size_t rows, std::size_t mostFrames) {
    checkLoaded(size);
    const std::string title =
        text("a strip of ", frames, " frames", rows == 1 ? "" : text(" in each of ", rows, " rows"));
    if (frames == 0 || rows == 0 || frames > static_cast<std::size_t>(size.x) ||
        rows > static_cast<std::size_t>(size.y))
        throw Error(text(title, " cannot be cut from an image of ", size.x, " x ", size.y, ": check the counts"));
    if (frames * rows > mostFrames)
        throw Error(text(title, " is above the limit of ", mostFrames, ": check the counts"));

    const ClaimedSize count(static_cast<std::int64_t>(frames), static_cast<std::int64_t>(rows));
    SheetDescription sheet = layOutCells({sf::Vector2i(ClaimedSize(size.x / count.x, size.y / count.y))}, count);
    if (size.x % count.x > 0 || size.y % count.y > 0)
        sheet.warnings.push_back(text(title, " leaves out ", size.x % count.x, " pixels at the right of the image and ",
                                      size.y % count.y, " at the bottom: check the counts"));
    return sheet;
}

using Cut = std::function<SheetDescription(ClaimedSize size)>;

Cut byCell(const Grid& grid) {
    return [=](ClaimedSize size) { return cutByCell(size, grid, defaultLimits.frames); };
}

Cut byCount(std::size_t frames, std::size_t rows) {
    return [=](ClaimedSize size) { return cutByCount(size, frames, rows, defaultLimits.frames); };
}

SheetDescription onImage(SheetDescription sheet, detail::ImagePtr image, const GridOptions& options) {
    sheet.pages.push_back(std::move(image));
    sheet.addDefaultClip(fps(12));
    if (options.repack) detail::repack(sheet);
    return sheet;
}

Sheet onTexture(SheetDescription sheet, const sf::Texture& texture) {
    if (!sheet.pictures.empty()) sheet.addDefaultClip(fps(12));
    sheet.textureSize = texture.getSize();
    return detail::makeSheet(std::move(sheet), &texture);
}

// These two cut first, so that a bad grid is refused before memory is spent on pixels.

Sheet cutImage(const sf::Image& image, const Cut& cut, const GridOptions& options = {}) {
    SheetDescription sheet = cut(ClaimedSize(image.getSize()));
    return detail::makeSheet(onImage(std::move(sheet), std::make_shared<const sf::Image>(image), options));
}

Sheet cutFile(const std::filesystem::path& file, const Cut& cut, const GridOptions& options = {}) {
    // The game may change its working directory before a reload.
    std::error_code ignored;
    const std::filesystem::path whole = std::filesystem::current_path(ignored) / file;
    return detail::makeSheet([=](detail::FileWatch& watch) {
        try {
            const std::string bytes = watch.read(whole, defaultLimits.fileBytes);
            const ClaimedSize size = detail::imageSize(bytes);
            detail::checkSides(size, defaultLimits.side);
            SheetDescription sheet = cut(size);
            sheet.title = detail::toUtf8(file);
            return onImage(std::move(sheet), detail::decodeImage(bytes), options);
        } catch (const Error& error) {
            throw Error(text(detail::toUtf8(file), ": ", error.what()));
        } catch (const std::bad_alloc&) {
            throw Error(detail::toUtf8(file) + ": there is not enough memory to load it: make the image smaller");
        }
    });
}

} // namespace

ClaimedSize detail::countCells(ClaimedSize size, const Grid& grid, std::size_t mostFrames) {
    if (grid.cell.x < 1 || grid.cell.y < 1 || grid.margin < 0 || grid.spacing < 0)
        throw Error(titleOf(grid) + " is impossible: give cells of at least 1 x 1, and no negative number");
    checkLoaded(size);
    const ClaimedSize count((size.x - grid.margin + grid.spacing) / stepOf(grid).x,
                            (size.y - grid.margin + grid.spacing) / stepOf(grid).y);
    if (count.x < 1 || count.y < 1)
        throw Error(
            text(titleOf(grid), " has no cell within an image of ", size.x, " x ", size.y, ": check the cell size"));
    if (static_cast<std::uint64_t>(count.x * count.y) > mostFrames)
        refuseOverLimit("frames", titleOf(grid), " has ", count.x * count.y, " frames, above the limit of ", mostFrames,
                        ": check the cell size");
    return count;
}

SheetDescription detail::cutStrip(ImagePtr image, std::size_t frames, std::size_t rows, std::size_t mostFrames) {
    SheetDescription sheet = cutByCount(ClaimedSize(image->getSize()), frames, rows, mostFrames);
    sheet.pages.push_back(std::move(image));
    return sheet;
}

SheetDescription detail::cutGrid(ImagePtr image, const Grid& grid, std::size_t mostFrames) {
    SheetDescription sheet = cutByCell(ClaimedSize(image->getSize()), grid, mostFrames);
    sheet.pages.push_back(std::move(image));
    return sheet;
}

Sheet Sheet::fromGrid(const sf::Image& image, const Grid& grid, const GridOptions& options) {
    return cutImage(image, byCell(grid), options);
}

Sheet Sheet::fromGrid(const std::filesystem::path& file, const Grid& grid, const GridOptions& options) {
    return cutFile(file, byCell(grid), options);
}

Sheet Sheet::fromGrid(const sf::Texture& texture, const Grid& grid) {
    return onTexture(cutByCell(ClaimedSize(texture.getSize()), grid, defaultLimits.frames), texture);
}

Sheet Sheet::fromStrip(const sf::Image& image, std::size_t frames, std::size_t rows) {
    return cutImage(image, byCount(frames, rows));
}

Sheet Sheet::fromStrip(const std::filesystem::path& file, std::size_t frames, std::size_t rows) {
    return cutFile(file, byCount(frames, rows));
}

Sheet Sheet::fromStrip(const sf::Texture& texture, std::size_t frames, std::size_t rows) {
    return onTexture(cutByCount(ClaimedSize(texture.getSize()), frames, rows, defaultLimits.frames), texture);
}

Sheet Sheet::fromTexture(const sf::Texture& texture, const std::vector<sf::IntRect>& rects) {
    SheetDescription sheet;
    for (const sf::IntRect& rect : rects) sheet.pictures.push_back({{.rect = rect, .size = compat::extent(rect)}});
    return onTexture(std::move(sheet), texture);
}

} // namespace flipbook
