#include "Batch.hpp"

#include <sheet/SheetData.hpp>
#include <support/Hints.hpp>

#include <SFML/Graphics/RenderTarget.hpp>

#include <utility>

namespace flipbook::detail {

std::uint32_t Batch::use(const Sheet& sheet, std::size_t page) {
    // An sf::Sprite or another sheet may be on the same texture, and is then to share its draw call.
    const sf::Texture* uploaded = dataOf(sheet).uploadedTexture(page);
    for (std::size_t index = m_textures.size(); index-- > 0;) {
        Texture& known = m_textures[index];
        if ((known.sheet != sheet || known.page != page) && (!uploaded || known.uploaded != uploaded)) continue;
        if (!known.sheet) known = {sheet, page, uploaded};
        return static_cast<std::uint32_t>(index);
    }
    m_textures.push_back({sheet, page, uploaded});
    return static_cast<std::uint32_t>(m_textures.size() - 1);
}

std::uint32_t Batch::use(const sf::Texture& texture) {
    for (std::size_t index = m_textures.size(); index-- > 0;) {
        Texture& known = m_textures[index];
        if (!known.uploaded) known.uploaded = dataOf(*known.sheet).uploadedTexture(known.page);
        if (known.uploaded == &texture) return static_cast<std::uint32_t>(index);
    }
    m_textures.push_back({.uploaded = &texture});
    return static_cast<std::uint32_t>(m_textures.size() - 1);
}

void Batch::makeRoom(std::size_t items) {
    m_written = false;
    if (m_count + items <= m_items.size()) return;
    const std::size_t room = (m_count + items) * 3 / 2;
    m_ys.resize(room);
    m_items.resize(room);
}

void Batch::addFlash(sf::Color color, float y) {
    const Item item = m_items[m_count - 1];
    const std::uint32_t index = m_quadTextures[item.quad];
    Texture& texture = m_textures[index];
    texture.flashes = true;
    const Quad silhouette = silhouetteOf(m_quads[item.quad], dataOf(*texture.sheet).silhouetteOffset(texture.page));
    add({item.position, addQuad(silhouette, index), flashColor(color, item.color)}, y);
}

void Batch::clear() {
    m_textures.clear();
    m_quads.clear();
    m_quadTextures.clear();
    m_count = 0;
    m_written = false;
}

void Batch::setOrder(DrawOrder order) {
    if (std::exchange(m_drawOrder, order) != order) m_written = false;
}

void Batch::write() {
    if (m_written) return;
    m_order.reserve(m_items.size());
    m_order.resize(m_count);
    for (std::uint32_t i = 0; i < m_count; ++i) m_order[i] = {sortKeyOf(m_ys[i]), i};
    if (m_drawOrder == DrawOrder::ByY) radixSort(m_order, m_spare);
    if (m_vertices.size() < m_count * verticesPerQuad) m_vertices.resize((m_count + m_count / 8) * verticesPerQuad);

    // In locals, or each store would make the compiler load them again.
    const std::span<const SortEntry> order = m_order;
    const Item* items = m_items.data();
    const Quad* quads = m_quads.data();
    sf::Vertex* vertices = m_vertices.data();
    for (std::size_t i = 0; i < order.size(); ++i) {
        constexpr std::size_t lead = 12;
        if (i + lead < order.size()) prefetch(items, order[i + lead].index * sizeof(Item));
        const Item item = items[order[i].index];
        writeQuad(vertices + i * verticesPerQuad, quads[item.quad], item.position, item.color);
    }
    findDrawCalls();
    m_written = true;
}

void Batch::findDrawCalls() {
    m_drawCalls.clear();
    if (m_count == 0) return;
    if (m_textures.size() == 1) {
        m_drawCalls.push_back({0, m_count * verticesPerQuad});
        return;
    }
    for (std::size_t end = 0; const SortEntry& entry : m_order) {
        const std::uint32_t texture = m_quadTextures[m_items[entry.index].quad];
        if (m_drawCalls.empty() || m_drawCalls.back().texture != texture) m_drawCalls.push_back({texture});
        m_drawCalls.back().end = end += verticesPerQuad;
    }
}

std::span<const sf::Vertex> Batch::vertices() {
    write();
    return {m_vertices.data(), m_count * verticesPerQuad};
}

std::size_t Batch::drawCalls() {
    write();
    return m_drawCalls.size();
}

void Batch::draw(sf::RenderTarget& target, sf::RenderStates states) {
    write();
    for (std::size_t first = 0; const DrawCall& call : m_drawCalls) {
        const auto& [sheet, page, uploaded, flashes] = m_textures[call.texture];
        if (flashes) compat::setTexture(states, dataOf(*sheet).flashTexture(page));
        else compat::setTexture(states, uploaded ? *uploaded : sheet->texture(page));
        target.draw(&m_vertices[first], call.end - first, sf::PrimitiveType::Triangles, states);
        first = call.end;
    }
}

} // namespace flipbook::detail
