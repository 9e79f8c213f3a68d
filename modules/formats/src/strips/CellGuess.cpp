#include "CellGuess.hpp"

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
    const bool isTwoThingsACell = square->side == 2 * finest->side &&
                                  square->likeness > finest->likeness * clearlyBetter &&
                                  finest->likeness < closeLikeness * 0.85;
    return isTwoThingsACell ? square : finest;
}

/// Many cells that are rather alike say as much as a few that are very alike.
bool isPlain(const Division& division, int thickness) {
    const bool isSquare = division.side == thickness;
    if (division.side * 3 < thickness) return false;
    if (division.count == 2) return isSquare && repeatsPlainly(division); // Or it could be a pair of anything.
    if (isSquare) return division.likeness >= (division.count >= 4 ? someLikeness : fairLikeness);
    return division.likeness >= (division.count >= 6 ? fairLikeness : plainLikeness);
}

} // namespace

bool repeatsPlainly(const Division& division) {
    if (division.count == 2) return division.likeness >= closeLikeness && division.crossing <= clearCrossing / 3;
    return division.likeness >= (isClear(division) ? fairLikeness : closeLikeness);
}

bool CellGuess::allowsWidth(int width) const {
    const std::optional<Division> other = withSide(across, width);
    if (!other || (!isClear(*other) && other->likeness < plainLikeness)) return false;
    const std::optional<Division> own = withSide(across, cell.x);
    if (!sure || !own || width == cell.x) return true;
    // A folder may hold several widths, so a sure strip gives way only to what suits it about as well.
    return other->likeness >= own->likeness * (width % cell.x == 0 ? 1.1 : nearlyAsGood);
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
    const std::optional<Division> rows = finestGoodOne(guess.down);

    if (columns) guess.cell.x = columns->side;
    // Sparks above one another make rows too, but then the strip's cell is about square.
    const bool isTall = size.y * 4 > guess.cell.x * 5;
    if (rows && (isTall || rows->likeness >= plainLikeness)) guess.cell.y = rows->side;
    guess.count = size.x / guess.cell.x * (size.y / guess.cell.y);

    if (columns && (guess.cell.y < size.y || (isTall && byRows.hasSeveralBands()))) {
        guess.layout = Layout::Rows;
    } else if (columns) {
        guess.layout = Layout::Row;
        guess.sure = isPlain(*columns, size.y);
    } else if (guess.cell.y < size.y) {
        guess.layout = byColumns.hasSeveralBands() ? Layout::Rows : Layout::Column;
        guess.sure =
            guess.layout == Layout::Column && rows->count >= 4 && isPlain(*rows, size.x) && size.y >= 2 * size.x;
    }
    return guess;
}

} // namespace flipbook::formats
