// A plain image, cut as LoadOptions::grid or its own name says.
#include "grid/GridImage.hpp"

#include "grid/CellGuess.hpp"
#include "grid/StripName.hpp"
#include "load/Readers.hpp"
#include <formats/Images.hpp>
#include <sheet/Grid.hpp>

namespace flipbook::formats {
namespace {

[[noreturn]] void refusePlainImage(Load& load, const Document& document, sf::Vector2i size) {
    const std::optional<StripName> named = readStripName(display(document.path.filename()));
    const CellGuess guess = guessCell(*decodeStrip(load, document.content));
    const sf::Vector2i cell = guess.cell;
    const std::string hint = guess.count > 1 ? text("It looks like ", guess.count, " frames of ", cell.x, " x ", cell.y)
                                             : text("Its pixels suggest no smaller cell");
    const std::string fault =
        text("this is a plain image of ", size.x, " x ", size.y,
             named ? ", and " + named->whyNoCellIn(size) : ", which does not say where its frames are");
    if (load.isNested()) refuse(fault, R"(: put "grid" or "count" beside the "source". )", hint);
    throw LoadError(
        LoadError::Cause::NoGrid,
        text(fault, ": give their size with the grid option, or load the data file or the folder that it belongs to. ",
             hint, " (--grid ", cell.x, 'x', cell.y, ')'),
        cell);
}

} // namespace

std::optional<Grid> statedGrid(Load& load, const Path& path, sf::Vector2i size) {
    load.used.grid = true;
    if (load.options.grid) return load.options.grid;
    const std::optional<StripName> named = readStripName(display(path.filename()));
    const std::optional<sf::Vector2i> cell = named ? named->cellIn(size) : std::nullopt;
    return cell ? std::optional(Grid{*cell}) : std::nullopt;
}

void addGridImage(SheetBuilder& sheet, detail::ImagePtr image, const Grid& grid) {
    // No texture could hold such a strip as it is.
    if (isLongStrip(ClaimedSize(image->getSize()))) sheet.needsPacking = true;
    addCells(sheet, sheet.addPage(std::move(image)), grid);
    sheet.addDefaultClip();
}

bool isGridImage(const Document& document) {
    return detail::isImage(document.content);
}

void readGridImage(SheetBuilder& sheet, const Document& document) {
    const sf::Vector2i size = stripSize(sheet.load, document.content);
    const std::optional<Grid> grid = statedGrid(sheet.load, document.path, size);
    if (!grid) refusePlainImage(sheet.load, document, size);
    detail::countCells(ClaimedSize(size), *grid, sheet.load.options.limits.frames);
    detail::checkSides(ClaimedSize(grid->cell), sheet.load.options.limits.side);
    addGridImage(sheet, decodeStrip(sheet.load, document.content), *grid);
}

} // namespace flipbook::formats
