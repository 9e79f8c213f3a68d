#pragma once

#include <tiles/Bands.hpp>

namespace flipbook::detail {

/// Diamonds and hexagons meet where their pictures turn transparent, so smoothing, or rounding at an odd zoom, lets
/// what is behind show between them. This draws a thin strip of each tile's own colours under the sides on which two
/// are opaque.
class Underlay {
public:
    /// Draws nothing where no seam can show.
    void draw(const Bands::Subject& subject, const Spots& inView, sf::RenderTarget& target, sf::RenderStates states);
    /// For when a cell has changed.
    void forget() { m_spots = {}; }

private:
    /// A floor may be drawn above or below its cell. Each bit is a height, in steps of a pixel.
    using Heights = std::uint64_t;
    struct Sides {
        Piece piece{};
        std::array<Heights, Lattice::sideCount> opaque{}; ///< Where the picture is, a little way in from each side.
    };

    const Sides& sidesOf(const Bands::Subject& subject, Cell cell);
    void write(const Bands::Subject& subject, const Spots& spots);

    Spots m_spots;
    sf::Color m_color;
    std::uint64_t m_revision = 0;
    std::unordered_map<std::uint32_t, Sides> m_sides;          ///< By a cell's bits.
    std::map<std::size_t, std::vector<sf::Vertex>> m_vertices; ///< By page.
};

} // namespace flipbook::detail
