// Where an image has ink, and how well it falls into equal cells.
#pragma once

#include <SFML/Graphics/Image.hpp>

#include <cstdint>
#include <vector>

namespace flipbook::formats {

/// One way to cut an image into equal cells along one axis.
struct Division {
    int side = 0; ///< Of a cell.
    int count = 0;
    /// The ink that the cuts pass through: 0 in clear gutters, and about 1 for cuts through the midst of things.
    double crossing = 0;
    /// How well each cell's silhouette covers the next one's, from 0 to 1.
    double likeness = 0;
};

/// The ink of an image, line by line: by rows, or by columns once it is turned.
class Silhouette {
public:
    /// Ink is what is not transparent. In an opaque image, it is what differs from a plain backdrop.
    explicit Silhouette(const sf::Image& image);
    [[nodiscard]] Silhouette turned() const;

    /// The cuts between lines that could make frames, finest first.
    [[nodiscard]] std::vector<Division> divisions() const;
    /// How many bands of much the same thickness lie between clear lines, evenly spaced or not.
    [[nodiscard]] int countBands() const;

private:
    Silhouette() = default;
    void countInk();
    /// The pixels that have ink both in the `count` lines from `first`, and `apart` lines further on.
    [[nodiscard]] std::size_t overlap(std::size_t first, std::size_t count, std::size_t apart) const;
    [[nodiscard]] double crossing(std::size_t side) const;
    [[nodiscard]] double likeness(std::size_t side) const;

    std::size_t m_lines = 0;
    std::size_t m_length = 0; ///< Of each line.
    std::vector<std::uint8_t> m_ink;
    std::vector<std::size_t> m_inkOfLine;
    double m_usualInk = 0;     ///< Of a line that has any.
    bool m_isOnePiece = false; ///< No clear line lies between those that have.
};

} // namespace flipbook::formats
