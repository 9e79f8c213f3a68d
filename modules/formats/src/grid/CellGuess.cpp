#include "grid/CellGuess.hpp"

#include <algorithm>

namespace flipbook::formats {
namespace {

// These were set by trying real asset packs.
constexpr double clearCrossing = 0.3;  ///< Cuts may cross this much ink: swords and sparks reach the cell's edge.
constexpr double someLikeness = 0.15;  ///< Below it, neighbouring cells have nothing in common.
constexpr double fairLikeness = 0.3;   ///< As in an explosion.
constexpr double plainLikeness = 0.45; ///< As in an attack.
constexpr double closeLikeness = 0.7;  ///< As in a figure at rest.
constexpr double nearlyAsGood = 0.55;  ///< Of the best likeness. Every second frame of a cycle is the most alike.
constexpr double clearlyBetter = 1.25;

std::optional<Division> withSide(const std::vector<Division>& divisions, int side) {
    const auto found = std::ranges::find(divisions, side, &Division::side);
    return found == divisions.end() ? std::nullopt : std::optional(*found);
}

bool isClear(const Division& division) {
    return division.crossing <= clearCrossing;
}

/// The finest division that is nearly as good as the best, since cells of two frames are alike too.
std::optional<Division> finestGoodOne(const std::vector<Division>& divisions) {
    double best = 0;
    for (const Division& each : divisions)
        if (isClear(each)) best = std::max(best, each.likeness);
    for (const Division& each : divisions)
        if (isClear(each) && each.likeness >= std::max(best * nearlyAsGood, someLikeness)) return each;
    return {};
}

/// Square cells have the benefit of the doubt, as no other one shape is so common.
std::optional<Division> likeliest(const std::vector<Division>& divisions, int thickness) {
    const std::optional<Division> finest = finestGoodOne(divisions);
    const std::optional<Division> square = withSide(divisions, thickness);
    if (!square || square->count < 3) return finest;
    if (!isClear(*square)) return repeatsPlainly(*square) && (!finest || finest->side > square->side) ? square : finest;
    if (!finest) return square->likeness >= someLikeness / 2 ? square : finest;
    // Such as leaves that fly apart. The frames of a narrow figure are more alike than that.
    const bool isTwoThingsACell = square->side == 2 * finest->side && finest->likeness < nearlyAsGood &&
                                  square->likeness > finest->likeness * clearlyBetter;
    return isTwoThingsACell ? square : finest;
}

/// Many cells that are rather alike say as much as a few that are very alike.
bool isPlain(const Division& division, int thickness) {
    const bool isSquare = division.side == thickness;
    constexpr int smallest = 6;
    const bool isOblong = division.side * division.count > thickness;
    if (!isOblong || division.side < smallest || division.side * 4 < thickness) return false;
    if (division.count == 2) return isSquare && repeatsPlainly(division); // Or it could be a pair of anything.
    if (isSquare || division.crossing == 0)
        return division.likeness >= (division.count >= 4 ? someLikeness : fairLikeness);
    return division.likeness >= (division.count >= 6 ? fairLikeness : plainLikeness);
}

CellGuess::Confidence confidenceIn(const Division& columns, int height, int things) {
    using Confidence = CellGuess::Confidence;
    // No count fits a strip that has been cropped, and cells of several frames are all that is left.
    if (columns.side > height * 3 / 2 && things >= 2 * columns.count) return Confidence::Doubtful;
    if (isPlain(columns, height)) return Confidence::Sure;
    return columns.likeness >= plainLikeness ? Confidence::Likely : Confidence::Doubtful;
}

/// The height of the rows, if there are several: the image's own if they are uneven.
std::optional<int> rowHeight(const CellGuess& guess, int bands) {
    const sf::Vector2i column(guess.cell.x, guess.size.y);
    const std::optional<Division> rows = finestGoodOne(guess.down);
    // Sparks above one another make rows too, but then the strip's cell is about square.
    const bool isTall = column.y * 4 > column.x * 5;
    if (rows && (isTall || rows->likeness >= (bands > 1 ? fairLikeness : plainLikeness))) return rows->side;
    if (column.x == guess.size.x) return bands > 2 ? std::optional(column.y) : std::nullopt;
    if (const std::optional<Division> square = withSide(guess.down, column.x); square && square->crossing == 0)
        return square->side;
    if (bands > 1 && column.x != column.y && column.y * 3 > column.x * 2) return rows ? rows->side : column.y;
    return {};
}

} // namespace

bool repeatsPlainly(const Division& division) {
    if (division.count == 2) return division.likeness >= closeLikeness && division.crossing <= clearCrossing / 3;
    return division.likeness >= (isClear(division) ? fairLikeness : closeLikeness);
}

bool CellGuess::allowsWidth(int width, bool nearlyAll) const {
    const std::optional<Division> other = withSide(across, width);
    if (!other || (!isClear(*other) && other->likeness < plainLikeness)) return false;
    const std::optional<Division> own = withSide(across, cell.x);
    if (confidence == Confidence::Doubtful || !own || width == cell.x) return true;
    // A folder may hold several widths, so a likely strip gives way only to what suits it about as well.
    return other->likeness >= own->likeness * (width % cell.x == 0 && !nearlyAll ? 1.1 : nearlyAsGood);
}

bool CellGuess::allowsRowsOf(sf::Vector2i other) const {
    const std::optional<Division> rows = withSide(down, other.y);
    return rows && isClear(*rows) && rows->likeness >= someLikeness && withSide(across, other.x);
}

CellGuess guessCell(const sf::Image& image) {
    using Layout = CellGuess::Layout;
    const sf::Vector2i size(image.getSize());
    const Silhouette byRows(image);
    const Silhouette byColumns = byRows.turned();
    CellGuess guess{.size = size, .across = byColumns.divisions(), .down = byRows.divisions()};
    const std::optional<Division> columns = likeliest(guess.across, size.y);
    if (columns) guess.cell.x = columns->side;
    const std::optional<int> height = rowHeight(guess, byRows.countBands());
    guess.cell.y = height.value_or(size.y);
    guess.count = size.x / guess.cell.x * (size.y / guess.cell.y);

    if (height && (columns || *height == size.y || byColumns.countBands() > 1)) {
        guess.layout = Layout::Rows;
    } else if (columns) {
        guess.layout = Layout::Row;
        guess.likeness = columns->likeness;
        guess.confidence = confidenceIn(*columns, size.y, byColumns.countBands());
    } else if (const std::optional<Division> rows = withSide(guess.down, guess.cell.y)) {
        guess.layout = Layout::Column;
        guess.likeness = rows->likeness;
        // These are rare beside lists of buttons and towers of blocks, so it takes more to be sure.
        if (rows->count >= 4 && size.y >= 2 * size.x && isPlain(*rows, size.x))
            guess.confidence = CellGuess::Confidence::Sure;
    }
    return guess;
}

} // namespace flipbook::formats
