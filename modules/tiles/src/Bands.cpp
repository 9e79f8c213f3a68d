#include <tiles/Bands.hpp>

#include <sheet/SheetData.hpp>

namespace flipbook::detail {
namespace {

/// So many views can take turns, as on a split screen, and each keep its bands.
constexpr std::uint64_t mostViews = 4;
constexpr std::uint64_t drawsUntilFreed = 600;
constexpr std::size_t mostBands = 512;
constexpr std::size_t mostVertices = 6 << 20;

/// The whole band, with room for the view to go on as it has moved. That differs from band to band, so that they are
/// not all written at once.
Spots widened(const Spots& spots, int heading) {
    constexpr int slack = 3;
    const int band = spots.first.row >> Cells::blockShift;
    const int lead = spots.last.column / 8 - spots.first.column / 8 + slack + (band & 7);
    return {{band * Cells::blockSide, spots.first.column - (heading < 0 ? lead : slack)},
            {(band + 1) * Cells::blockSide - 1, spots.last.column + (heading > 0 ? lead : slack)}};
}

Piece pieceFor(Mesh& mesh, const Bands::Subject& subject, Cell cell, std::size_t frame) {
    Piece piece = mesh.prepared(subject.palette.pieceOf(cell, frame));
    piece.color = subject.color;
    return piece;
}

} // namespace

void Bands::draw(const Subject& subject, const Spots& inView, sf::RenderTarget& target,
                 const sf::RenderStates& states) {
    const Sheet& sheet = subject.palette.sheet();
    const Look look{zoomOf(target, states.transform), subject.color, subject.palette.revision(),
                    dataOf(sheet).isSmooth(), subject.mayOverlap};
    ++m_draws;
    if (inView.first.column != m_lastColumn) m_heading = inView.first.column > m_lastColumn ? 1 : -1;
    m_lastColumn = inView.first.column;
    subject.cells.forEachBand(inView, [&](const Spots& spots) {
        Band* band = find(spots, look);
        if (!band || !animate(*band, subject)) {
            if (!band) band = &vacant();
            band->spots = widened(spots, m_heading);
            band->look = look;
            write(*band, subject);
        }
        band->lastDrawn = m_draws;
        const auto startOf = [&](int row) {
            return band->rowStarts[static_cast<std::size_t>(row - band->spots.first.row)];
        };
        const bool isWhole = !look.keepsOrder && !band->animated.empty();
        band->mesh.draw(target, states, sheet, isWhole ? 0 : startOf(spots.first.row),
                        isWhole ? band->mesh.size() : startOf(spots.last.row + 1));
    });
    std::erase_if(m_bands, [&](const Band& band) { return m_draws - band.lastDrawn > drawsUntilFreed; });
}

void Bands::forget(Spot spot) {
    for (Band& band : m_bands)
        if (band.spots.covers({spot, spot})) band.spots = {};
}

Bands::Band* Bands::find(const Spots& spots, const Look& look) {
    for (Band& band : m_bands)
        if (band.spots.covers(spots) && band.look == look) return &band;
    return nullptr;
}

Bands::Band& Bands::vacant() {
    std::size_t vertices = 0;
    for (Band& band : m_bands) {
        if (band.spots.isEmpty() || m_draws - band.lastDrawn > mostViews) return band;
        vertices += band.mesh.capacity();
    }
    return m_bands.size() < mostBands && vertices < mostVertices ? m_bands.emplace_back() : m_unkept;
}

Bands::Known& Bands::learn(Band& band, const Subject& subject, Cell cell) {
    const std::size_t frame = subject.palette.frameOf(cell.kind());
    Known tile{pieceFor(band.mesh, subject, cell, frame)};
    if (subject.palette[cell.kind()].clip) {
        tile.animated = band.animated.size();
        band.animated.push_back({cell, frame, tile.piece});
    }
    return m_known[cell.bits] = tile;
}

void Bands::write(Band& band, const Subject& subject) {
    const Spots spots = std::exchange(band.spots, {}); // Until it is whole, in case the memory runs out.
    if (std::exchange(m_knownLook, band.look) != band.look) m_known.clear();
    band.mesh.start(subject.palette.sheet(), band.look.zoom);
    band.animated.clear();
    const auto isCurrent = [&](const Known& tile, Cell cell) {
        return !tile.animated ||
               (*tile.animated < band.animated.size() && band.animated[*tile.animated].cell.bits == cell.bits);
    };
    for (int row = spots.first.row; row <= spots.last.row; ++row) {
        subject.cells.forEach({{row, spots.first.column}, {row, spots.last.column}}, [&](Spot spot, Cell cell) {
            const auto found = m_known.find(cell.bits);
            const auto& [piece, animated] =
                found != m_known.end() && isCurrent(found->second, cell) ? found->second : learn(band, subject, cell);
            const sf::Vector2f anchor = subject.lattice.anchorOf(spot);
            if (animated) band.animated[*animated].places.push_back({band.mesh.size(), anchor});
            if (!animated || band.look.keepsOrder) band.mesh.add(piece, anchor);
        });
        band.rowStarts[static_cast<std::size_t>(row - spots.first.row) + 1] = band.mesh.size();
    }
    if (!band.look.keepsOrder)
        for (Animated& tiles : band.animated)
            for (Mesh::Place& place : tiles.places) {
                place.index = band.mesh.size();
                band.mesh.add(tiles.piece, place.anchor);
            }
    band.spots = spots;
}

bool Bands::animate(Band& band, const Subject& subject) {
    for (Animated& tiles : band.animated) {
        const std::size_t frame = subject.palette.frameOf(tiles.cell.kind());
        if (std::exchange(tiles.frame, frame) == frame) continue;
        const Piece piece = pieceFor(band.mesh, subject, tiles.cell, frame);
        if (piece.page != tiles.piece.page) return false;
        band.mesh.replace(tiles.places, std::exchange(tiles.piece, piece), piece);
    }
    return true;
}

} // namespace flipbook::detail
