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
        bool mayOverlap = true;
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
        bool keepsOrder = false; ///< Or else the tiles of each clip lie together, which is quicker to write.

        friend bool operator==(const Look& a, const Look& b) = default;
    };
    /// All the cells of a band that hold one clip with one flip.
    struct Animated {
        Cell cell;
        std::size_t frame = 0;
        Piece piece;
        std::vector<Mesh::Place> places{};
    };
    struct Band {
        Spots spots; ///< Empty if it is to be written again.
        Look look;
        std::uint64_t lastDrawn = 0;
        Mesh mesh;
        std::array<std::size_t, Cells::blockSide + 1> rowStarts{};
        std::vector<Animated> animated;
    };
    struct Known {
        Piece piece;
        std::optional<std::size_t> animated{}; ///< Among those of the last band that had it.
    };

    Band* find(const Spots& spots, const Look& look);
    Band& vacant();
    Known& learn(Band& band, const Subject& subject, Cell cell);
    void write(Band& band, const Subject& subject);
    /// False if a frame has gone to another page, and the band must be written again.
    static bool animate(Band& band, const Subject& subject);

    std::vector<Band> m_bands;
    Band m_unkept;                                    ///< For those that there is no room to keep.
    std::unordered_map<std::uint32_t, Known> m_known; ///< By a cell's bits.
    Look m_knownLook;
    std::uint64_t m_draws = 0;
    int m_lastColumn = 0; ///< The first in view.
    int m_heading = 0;    ///< The sign of its last change.
};

} // namespace flipbook::detail
