// The fast way to draw cells. It holds no rule: it keeps what Lattice and Palette said, for as long as that is true.
#pragma once

#include <tiles/Mesh.hpp>
#include <tiles/Palette.hpp>

#include <unordered_map>

namespace flipbook::detail {

/// The vertices of the bands that were in view lately. A band has whole rows, a little wider than the view, so tiles
/// that overlap keep their order. While it is kept, only the tiles whose frame has changed are written again.
class Bands {
public:
    struct Subject {
        const Cells& cells;
        const Lattice& lattice;
        Palette& palette;
        sf::Color color;
    };

    void draw(const Subject& subject, const Spots& inView, sf::RenderTarget& target, const sf::RenderStates& states);
    /// For when the cell there has changed.
    void forget(Spot spot);

private:
    /// All else that vertices depend on.
    struct Look {
        Axes zoom;
        sf::Color color;
        std::uint64_t revision = 0;
        bool isSmooth = false;

        friend bool operator==(const Look& a, const Look& b) = default;
    };
    struct Place {
        std::size_t index = 0; ///< In the mesh.
        sf::Vector2f anchor;
    };
    /// All the cells of a band that hold one clip with one flip.
    struct Animated {
        Cell cell;
        std::size_t frame = 0;
        std::size_t page = 0;
        std::vector<Place> places{};
    };
    struct Band {
        Spots spots; ///< Empty if it is to be written again.
        Look look;
        std::uint64_t lastDrawn = 0;
        Mesh mesh;
        std::array<std::size_t, Cells::blockSide + 1> rowStarts{};
        std::vector<Animated> animated;
    };

    Band* find(const Spots& spots, const Look& look);
    Band& vacant();
    static void write(Band& band, const Subject& subject);
    /// False if a frame has gone to another page, and the band must be written again.
    static bool animate(Band& band, const Subject& subject);

    std::vector<Band> m_bands;
    Band m_unkept; ///< For those that there is no room to keep.
    std::uint64_t m_draws = 0;
};

} // namespace flipbook::detail
