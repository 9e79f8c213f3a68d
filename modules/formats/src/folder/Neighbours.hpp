#pragma once

#include "grid/CellGuess.hpp"

#include <map>
#include <utility>

namespace flipbook::formats {

/// What the images of one folder say about each other's cells.
class Neighbours {
public:
    /// For a cell that is stated.
    void addStrip(sf::Vector2i cell);
    /// For an image that is not to be cut as far as is known.
    void addSize(const CellGuess& guess);
    /// For such an image that is no numbered frame either.
    void addGuess(const CellGuess& guess);

    /// Whether there are strips of this cell.
    [[nodiscard]] bool vouchFor(sf::Vector2i cell) const { return votesFor(cell) > 0; }
    /// The cell into which to cut an image. Nothing if it is a single picture, a whole sheet, or in doubt.
    [[nodiscard]] std::optional<sf::Vector2i> stripCell(const CellGuess& guess) const;
    /// The cell of the strips that the image has several rows of, if it is their whole sheet.
    [[nodiscard]] std::optional<sf::Vector2i> cellOfRows(const CellGuess& guess) const;

private:
    /// How many images bear on one size.
    struct Tally {
        int sureStrips = 0;   ///< With cells of the size.
        int likelyStrips = 0; ///< The same, but not plainly so.
        int pictures = 0;     ///< Of the size, in which nothing repeats.
        int patterns = 0;     ///< Of the size, in which something does.
    };

    [[nodiscard]] Tally tallyOf(sf::Vector2i size) const;
    [[nodiscard]] int votesFor(sf::Vector2i cell) const;
    [[nodiscard]] bool isLayer(const CellGuess& guess) const;
    [[nodiscard]] std::optional<sf::Vector2i> votedCell(const CellGuess& guess) const;

    std::map<std::pair<int, int>, Tally> m_tallies;
};

} // namespace flipbook::formats
