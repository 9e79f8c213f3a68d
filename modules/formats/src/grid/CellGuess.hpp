// A guess, from an image's pixels alone, at the frames that it holds.
#pragma once

#include "grid/Silhouette.hpp"

#include <optional>

namespace flipbook::formats {

struct CellGuess {
    enum class Layout {
        Picture, ///< Nothing in it repeats.
        Row,     ///< A strip.
        Column,  ///< A strip that runs downwards.
        Rows     ///< A whole sheet, whose rows are likely to be different animations.
    };

    enum class Confidence { Doubtful, Likely, Sure };

    sf::Vector2i size; ///< Of the image.
    Layout layout = Layout::Picture;
    sf::Vector2i cell = size; ///< The likeliest.
    int count = 1;            ///< Of those cells.
    Confidence confidence =
        Confidence::Doubtful; ///< That it is a strip of those cells, with no help from other images.
    double likeness = 0;      ///< Of those cells, if it is a strip.
    std::vector<Division> across{};
    std::vector<Division> down{};

    [[nodiscard]] bool isSure() const { return confidence == Confidence::Sure; }
    /// Whether it could be a strip of cells of this width, given that other strips have them, or nearly all do.
    [[nodiscard]] bool allowsWidth(int width, bool nearlyAll) const;
    /// Whether it could be several rows of the cells of other strips.
    [[nodiscard]] bool allowsRowsOf(sf::Vector2i other) const;
};

/// Whether the cells show much the same thing, even if those things touch.
bool repeatsPlainly(const Division& division);

CellGuess guessCell(const sf::Image& image);

} // namespace flipbook::formats
