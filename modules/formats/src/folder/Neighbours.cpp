#include "folder/Neighbours.hpp"

#include <algorithm>

namespace flipbook::formats {

void Neighbours::addStrip(sf::Vector2i cell) {
    ++m_tallies[{cell.x, cell.y}].sureStrips;
}

void Neighbours::addSize(const CellGuess& guess) {
    Tally& tally = m_tallies[{guess.size.x, guess.size.y}];
    ++(guess.count > 1 ? tally.patterns : tally.pictures);
}

void Neighbours::addGuess(const CellGuess& guess) {
    if (isLayer(guess)) return;
    Tally& tally = m_tallies[{guess.cell.x, guess.cell.y}];
    if (guess.isSure()) ++tally.sureStrips;
    if (guess.confidence == CellGuess::Confidence::Likely) ++tally.likelyStrips;
}

Neighbours::Tally Neighbours::tallyOf(sf::Vector2i size) const {
    const auto found = m_tallies.find({size.x, size.y});
    return found == m_tallies.end() ? Tally() : found->second;
}

int Neighbours::votesFor(sf::Vector2i cell) const {
    constexpr int likelyToOneSure = 3;
    const Tally tally = tallyOf(cell);
    return tally.sureStrips + tally.likelyStrips / likelyToOneSure;
}

/// A row of pillars repeats too, but it lies among the other layers of a background, all of its size.
bool Neighbours::isLayer(const CellGuess& guess) const {
    const Tally tally = tallyOf(guess.size);
    return guess.size.x < 3 * guess.size.y && tally.pictures >= 2 && tally.pictures >= tally.patterns;
}

std::optional<sf::Vector2i> Neighbours::votedCell(const CellGuess& guess) const {
    std::optional<sf::Vector2i> best;
    for (const Division& division : guess.across) {
        const sf::Vector2i cell(division.side, guess.size.y);
        const bool nearlyAll = votesFor(cell) >= 6 * std::max(votesFor(guess.cell), 1);
        if (votesFor(cell) > (best ? votesFor(*best) : 0) && guess.allowsWidth(cell.x, nearlyAll)) best = cell;
    }
    return best;
}

std::optional<sf::Vector2i> Neighbours::cellOfRows(const CellGuess& guess) const {
    for (const Division& rows : guess.down)
        for (const Division& columns : guess.across) {
            const sf::Vector2i cell(columns.side, rows.side);
            if (vouchFor(cell) && guess.allowsRowsOf(cell)) return cell;
        }
    return {};
}

std::optional<sf::Vector2i> Neighbours::stripCell(const CellGuess& guess) const {
    const bool isOneCell = !guess.isSure() && vouchFor(guess.size);
    if (isOneCell) return {};
    const std::optional<sf::Vector2i> voted = votedCell(guess);
    if (voted && guess.layout == CellGuess::Layout::Row) return voted;
    if (cellOfRows(guess)) return {};
    if (voted) return voted;
    if (isLayer(guess)) return {};
    if (guess.isSure() || (guess.layout == CellGuess::Layout::Column && vouchFor(guess.cell))) return guess.cell;
    // A still of the cell's size, such as "Off" beside "On", speaks for it too.
    for (const Division& division : guess.across)
        if (const sf::Vector2i cell(division.side, guess.size.y);
            tallyOf(cell).pictures > 0 && repeatsPlainly(division) && guess.allowsWidth(cell.x, false))
            return cell;
    return {};
}

} // namespace flipbook::formats
