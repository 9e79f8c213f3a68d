#include <tiles/TileField.hpp>

namespace flipbook::detail {

void TileField::set(sf::Vector2i cell, Cell content) {
    if (content.kind() != 0 && m_used.insert(content.bits).second) m_reachRevision = 0;
    const Spot spot = m_lattice.spotOf(cell);
    m_cells.set(spot, content);
    m_bands.forget(spot);
    m_underlay.forget();
}

Spots TileField::spotsShowingIn(const Bounds& area, Palette& palette) {
    palette.followSheet();
    if (std::exchange(m_reachRevision, palette.revision()) != palette.revision()) {
        m_reach = {};
        for (const std::uint32_t bits : m_used) m_reach.include(palette.reachOf({bits}));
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
