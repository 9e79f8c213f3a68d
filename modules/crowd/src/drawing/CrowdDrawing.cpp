#include "CrowdDrawing.hpp"

#include <SFML/Graphics/RenderTarget.hpp>

namespace flipbook::detail {
namespace {

std::size_t pageOf(const MemberStore& crowd, std::uint32_t row) {
    return crowd.sheetData().frames()[crowd.tables.rows()[row].picture].page;
}

} // namespace

void CrowdDrawing::makeQuads(const MemberStore& crowd) {
    if (std::exchange(m_tablesMade, crowd.tablesMade) != crowd.tablesMade) {
        m_quads = std::vector<Quad>();
        m_texCoords = std::vector<Corners>();
        m_reach = {};
        m_haveOneShape = true;
    }
    for (const Row& row : crowd.tables.rows().subspan(m_quads.size())) {
        m_quads.push_back(quadOf(crowd.sheetData().frames()[row.picture], {row.flipX, row.flipY}));
        m_haveOneShape = m_haveOneShape && m_quads.back().positions == m_quads.front().positions;
        m_reach.include(Bounds::around(m_quads.back().positions));
    }
}

std::span<const sf::Vertex> CrowdDrawing::vertices(MemberStore& crowd) {
    Members& members = crowd.members;
    makeQuads(crowd);
    if (const TexturePage& page = *crowd.sheetData().textures().page(0); !m_bias.isFor(page, m_zoom)) {
        m_bias = Bias(page, m_zoom);
        m_texCoords.clear();
    }
    if (m_texCoords.empty()) members.drawnRows.reset();
    for (const Quad& quad : std::span(m_quads).subspan(m_texCoords.size()))
        m_texCoords.push_back(cornersOf(m_bias.apply(sidesOf(quad.texCoords))));

    m_vertices.resize(members.size() * verticesPerQuad);
    const std::span<std::uint32_t> drawn = members.drawnRows.all(members.size());
    const auto hasChanged = [drawn, rows = members.rows.data()](std::size_t member) {
        return rows[member] != drawn[member];
    };
    const bool keepsShape = m_haveOneShape && !members.placements.isUsed();
    forEachWhere(members.size(), hasChanged, [&, all = m_vertices.data()](std::size_t member, std::size_t later) {
        for (const std::size_t line : {12U, 64U, 119U})
            prefetch(all, later * verticesPerQuad * sizeof(sf::Vertex) + line);
        const std::uint32_t row = members.rows[member];
        sf::Vertex* into = all + member * verticesPerQuad;
        if (std::exchange(drawn[member], row) != Members::notDrawn && keepsShape)
            return setCorners<&sf::Vertex::texCoords>(into, Corners(m_texCoords[row]));
        const Quad& quad = m_quads[row];
        const sf::Vector2f position = members.positions[member];
        if (!members.placements.isUsed())
            return writeQuad(into, moved(quad.positions, position), m_texCoords[row], members.colors[member]);
        const Axes axes = members.placements[member].axes();
        writeQuad(into, moved(transformed(quad, axes).positions, position),
                  cornersOf(m_bias.apply(sidesOf(quad.texCoords), axes)), members.colors[member]);
    });
    return m_vertices;
}

/// One call, unless the sheet has several pages: then one for each run of members on one page.
void CrowdDrawing::draw(MemberStore& crowd, sf::RenderTarget& target, sf::RenderStates states) {
    if (!isPlain(crowd) || crowd.sheetData().textures().page(0)->blursNeighbours()) {
        Batch& batch = m_ownBatch.change();
        batch.clear();
        addTo(batch, crowd);
        return batch.draw(target, states);
    }
    m_zoom = zoomOf(target, states.transform);
    const sf::Vertex* all = vertices(crowd).data();
    const std::vector<std::uint32_t>& rows = crowd.members.rows;
    for (std::size_t first = 0, end = 0; first < rows.size(); first = end) {
        const std::size_t page = pageOf(crowd, rows[first]);
        if (crowd.sheet.pageCount() == 1) end = rows.size();
        while (end < rows.size() && pageOf(crowd, rows[end]) == page) ++end;
        compat::setTexture(states, crowd.sheet.texture(page));
        target.draw(all + first * verticesPerQuad, (end - first) * verticesPerQuad, sf::PrimitiveType::Triangles,
                    states);
    }
}

void CrowdDrawing::addTo(Batch& batch, const MemberStore& crowd) {
    const Members& members = crowd.members;
    if (members.size() == 0) return;
    makeQuads(crowd);
    const std::uint32_t firstRank = batch.takeRanks(members.roster.indexCount());

    // Members that are neither scaled nor rotated share the quads of their rows.
    const bool sharesQuads = !members.placements.isUsed() && !crowd.sheetData().textures().page(0)->blursNeighbours();
    std::uint32_t firstQuad = 0;
    for (std::uint32_t row = 0; sharesQuads && row < m_quads.size(); ++row)
        firstQuad = batch.addQuad(m_quads[row], batch.use(crowd.sheet, pageOf(crowd, row))) - row;

    // By value, or each item that is stored would make the compiler load all of these again.
    const auto depthOf = [firstRank, ids = members.roster.ids(),
                          positions = members.positions.data()](std::size_t member) {
        return Batch::Depth{positions[member].y, firstRank + static_cast<std::uint32_t>(ids[member].index())};
    };
    const auto addShared = [&batch, &colors = members.colors, depthOf, firstQuad, area = batch.area,
                            quads = m_quads.data(), rows = members.rows.data(),
                            positions = members.positions.data()](std::size_t member) {
        const sf::Vector2f position = positions[member];
        const sf::Vector2f from = quads[rows[member]].positions.front() + position;
        const sf::Vector2f to = quads[rows[member]].positions.back() + position;
        if (area.meets({from.x, from.y, to.x, to.y}))
            batch.addItem({position, firstQuad + rows[member], colors[member]}, depthOf(member));
    };
    const Bounds withOutlines{m_reach.left - 1, m_reach.top - 1, m_reach.right + 1, m_reach.bottom + 1};
    if (sharesQuads && isPlain(crowd)) return members.forEachNear(batch.area, withOutlines, addShared);
    members.forEachNear(batch.area, withOutlines, [&](std::size_t member) {
        const Style& style = members.styles[member];
        if (sharesQuads && !members.flashes[member].showsAt(crowd.clock()) && style == Style())
            return addShared(member);
        const std::uint32_t row = members.rows[member];
        const Axes axes = members.placements[member].axes();
        const auto [y, rank] = depthOf(member);
        batch.addPicture(
            crowd.sheet, pageOf(crowd, row), transformed(m_quads[row], axes), axes, members.positions[member],
            Paint::of(members.colors[member], style, members.flashes[member], crowd.clock()), {style.layer, y}, rank);
    });
}

} // namespace flipbook::detail
