#include <tiles/TileField.hpp>

namespace flipbook::detail {

void TileField::set(sf::Vector2i cell, Cell content) {
    if (content.kind() >= m_flipsUsed.size()) m_flipsUsed.resize(content.kind() + 1);
    std::uint16_t& flips = m_flipsUsed[content.kind()];
    const auto withThis = static_cast<std::uint16_t>(flips | 1U << content.flipBits());
    if (std::exchange(flips, withThis) != withThis) m_reachRevision = 0;

    const Spot spot = m_lattice.spotOf(cell);
    m_cells.set(spot, content);
    m_bands.forget(spot);
    m_underlay.forget();
}

Spots TileField::spotsShowingIn(const Bounds& area, Palette& palette) {
    palette.followSheet();
    if (std::exchange(m_reachRevision, palette.revision()) != palette.revision()) {
        m_reach = {};
        for (std::uint32_t kind = 1; kind < m_flipsUsed.size(); ++kind)
            for (std::uint32_t flip = 0, flips = m_flipsUsed[kind]; flips != 0; ++flip, flips >>= 1U)
                if ((flips & 1U) != 0) m_reach.include(palette.reachOf({kind | flip << Cell::kindBits}));
    }
    return m_lattice.spotsAnchoredIn(area.widenedBy(m_reach));
}

void TileField::addPieces(Palette& palette, sf::Color color, const sf::Transform& transform, PieceSink& sink) {
    const float halfACell = static_cast<float>(m_lattice.cellSize().x) / 2;
    m_cells.forEach(spotsShowingIn(areaBefore(transform, sink.area), palette), [&](Spot spot, Cell cell) {
        const sf::Vector2f anchor = m_lattice.anchorOf(spot);
        Piece piece = placed(palette.pieceOf(cell, palette.frameOf(cell.kind())), anchor, transform);
        piece.color = color;
        piece.y = transform.transformPoint({anchor.x + halfACell, anchor.y}).y;
        sink.add(palette.sheet(), piece);
    });
}

void TileField::draw(Palette& palette, sf::Color color, sf::RenderTarget& target, const sf::RenderStates& states) {
    const Spots inView = spotsShowingIn(areaInView(target, states.transform), palette);
    const sf::Vector2f cell(m_lattice.cellSize());
    const bool mayOverlap = m_lattice.layout().orientation != Orientation::Orthogonal || m_reach.left < 0 ||
                            m_reach.top < -cell.y || m_reach.right > cell.x || m_reach.bottom > 0;
    const Bands::Subject subject{m_cells, m_lattice, palette, color, mayOverlap};
    m_underlay.draw(subject, inView, target, states);
    m_bands.draw(subject, inView, target, states);
}

} // namespace flipbook::detail
