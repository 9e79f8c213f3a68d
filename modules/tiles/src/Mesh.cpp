#include <tiles/Mesh.hpp>

#include <sheet/SheetData.hpp>

#include <SFML/Graphics/RenderTarget.hpp>

namespace flipbook::detail {
namespace {

Bounds boundsThrough(const sf::Transform& transform, const Bounds& area) {
    Corners corners = cornersOf({area.left, area.top}, {area.right, area.bottom});
    for (sf::Vector2f& corner : corners) corner = transform.transformPoint(corner);
    return Bounds::around(corners);
}

} // namespace

Bounds areaInView(const sf::RenderTarget& target, const sf::Transform& transform) {
    return boundsThrough(transform.getInverse() * target.getView().getInverseTransform(), {-1, -1, 1, 1});
}

Bounds areaBefore(const sf::Transform& transform, const Bounds& area) {
    if (!std::isfinite(area.right - area.left + area.bottom - area.top)) return Bounds::everywhere();
    return boundsThrough(transform.getInverse(), area);
}

void Mesh::start(const Sheet& sheet, const Axes& zoom) {
    const TexturePage& anyPage = *dataOf(sheet).textures().page(0);
    m_bias = Bias(anyPage, zoom);
    m_verticesEach = verticesPerQuad * (anyPage.blursNeighbours() ? decltype(withClampedEdges({}))().size() : 1);
    m_count = 0;
    m_runs.clear();
}

Piece Mesh::prepared(Piece piece) {
    piece.quad.texCoords = cornersOf(m_bias.apply(sidesOf(piece.quad.texCoords), piece.axes));
    return piece;
}

void Mesh::replace(std::span<const Place> places, const Piece& old, const Piece& fresh) {
    if (old.quad.positions != fresh.quad.positions || m_verticesEach != verticesPerQuad) {
        for (const Place& place : places) write(place.index, fresh, place.anchor);
        return;
    }
    const Corners texCoords = fresh.quad.texCoords;
    sf::Vertex* vertices = m_vertices.data();
    for (const Place& place : places)
        setCorners<&sf::Vertex::texCoords>(vertices + place.index * verticesPerQuad, texCoords);
}

void Mesh::grow() {
    const std::size_t size = (m_count + m_count / 4 + 16) * m_verticesEach;
    m_vertices.reserve(size);
    m_vertices.resize(size, sf::Vertex());
}

void Mesh::writeWithClampedEdges(sf::Vertex* vertices, const Quad& quad, sf::Color color) {
    for (const Quad& part : withClampedEdges(quad)) {
        writeQuad(vertices, part.positions, part.texCoords, color);
        vertices += verticesPerQuad;
    }
}

void Mesh::draw(sf::RenderTarget& target, sf::RenderStates states, const Sheet& sheet, std::size_t first,
                std::size_t end) const {
    for (auto run = std::ranges::upper_bound(m_runs, first, {}, &Run::end); first < end; ++run) {
        const std::size_t count = std::min(run->end, end) - first;
        compat::setTexture(states, sheet.texture(run->page));
        target.draw(&m_vertices[first * m_verticesEach], count * m_verticesEach, sf::PrimitiveType::Triangles, states);
        first += count;
    }
}

} // namespace flipbook::detail
