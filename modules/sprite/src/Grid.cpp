#include <sprite/Grid.hpp>

#include <flipbook/Error.hpp>

#include <sprite/Packer.hpp>
#include <support/Text.hpp>

#include <new>

namespace flipbook {
namespace {

// The defaults of LoadOptions::limits.
constexpr std::uint64_t mostFileBytes = 256 << 20;
constexpr std::size_t mostCells = 65'535;
constexpr int mostSide = 16'384;

detail::SheetDescription describe(detail::ImagePtr image, const Grid& grid, const GridOptions& options) {
    detail::SheetDescription sheet = detail::cutGrid(std::move(image), grid, mostCells);
    sheet.clips.push_back(detail::defaultClip(sheet.frames.size(), fps(12)));
    if (options.repack) detail::repack(sheet);
    return sheet;
}

} // namespace

detail::SheetDescription detail::cutGrid(ImagePtr image, const Grid& grid, std::size_t mostFrames) {
    const std::string title = text("a grid of ", grid.cell.x, " x ", grid.cell.y, " cells with margin ", grid.margin,
                                   " and spacing ", grid.spacing);
    if (grid.cell.x < 1 || grid.cell.y < 1 || grid.margin < 0 || grid.spacing < 0)
        throw Error(title + " is impossible: give cells of at least 1 x 1, and no negative number");

    const ClaimedSize size(image->getSize());
    const ClaimedSize step = ClaimedSize(grid.cell) + ClaimedSize(grid.spacing, grid.spacing);
    const std::int64_t columns = (size.x - grid.margin + grid.spacing) / step.x;
    const std::int64_t rows = (size.y - grid.margin + grid.spacing) / step.y;
    if (columns < 1 || rows < 1)
        throw Error(text(title, " has no cell within an image of ", size.x, " x ", size.y, ": check the cell size"));
    if (static_cast<std::uint64_t>(columns * rows) > mostFrames)
        throw Error(text(title, " has ", columns * rows, " frames, above the limit of ", mostFrames,
                         ": check the cell size, or load it with a higher LoadOptions::limits.frames"));

    SheetDescription sheet;
    sheet.pages.push_back(std::move(image));
    sheet.columns = static_cast<std::size_t>(columns);
    sheet.frames.reserve(static_cast<std::size_t>(columns * rows));
    for (std::int64_t cell = 0; cell < columns * rows; ++cell) {
        const ClaimedSize corner(grid.margin + cell % columns * step.x, grid.margin + cell / columns * step.y);
        sheet.frames.push_back(
            {.rect = {sf::Vector2i(corner), grid.cell}, .size = grid.cell, .name = std::to_string(cell)});
    }

    const ClaimedSize rest(size.x - grid.margin - columns * step.x + grid.spacing,
                           size.y - grid.margin - rows * step.y + grid.spacing);
    if (std::max(rest.x, rest.y) > std::max(grid.margin, grid.spacing))
        sheet.warnings.push_back(text(title, " leaves out ", rest.x, " pixels at the right of the image and ", rest.y,
                                      " at the bottom: check the cell size"));
    return sheet;
}

Sheet Sheet::fromGrid(const sf::Image& image, const Grid& grid, const GridOptions& options) {
    return detail::makeSheet(describe(std::make_shared<const sf::Image>(image), grid, options));
}

Sheet Sheet::fromGrid(const std::filesystem::path& file, const Grid& grid, const GridOptions& options) {
    // The game may change its working directory before a reload.
    std::error_code ignored;
    const std::filesystem::path whole = std::filesystem::current_path(ignored) / file;
    return detail::makeSheet([=](detail::FileWatch& watch) {
        try {
            const std::string bytes = watch.read(whole, mostFileBytes);
            detail::checkPngSums(bytes);
            detail::SheetDescription description = describe(detail::decodeImage(bytes, mostSide), grid, options);
            description.title = detail::toUtf8(file);
            return description;
        } catch (const Error& error) {
            throw Error(detail::text(detail::toUtf8(file), ": ", error.what()));
        } catch (const std::bad_alloc&) {
            throw Error(detail::toUtf8(file) + ": there is not enough memory to load it: make the image smaller");
        }
    });
}

} // namespace flipbook
