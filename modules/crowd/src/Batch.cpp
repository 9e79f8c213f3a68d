#include "Batch.hpp"

#include <sheet/SheetData.hpp>
#include <support/Hints.hpp>

#include <SFML/Graphics/RenderTarget.hpp>

#include <algorithm>
#include <utility>

namespace flipbook::detail {

std::uint32_t& Batch::recentSource(const void* address, Coat::Kind kind) {
    constexpr std::uint64_t goldenRatio = 0x9E37'79B9'7F4A'7C15;
    const std::uint64_t key = reinterpret_cast<std::uintptr_t>(address) + static_cast<std::uint64_t>(kind);
    return m_recentSources[static_cast<std::size_t>(key * goldenRatio >> 56U)];
}

std::uint32_t Batch::use(const Sheet& sheet, std::size_t page, Coat::Kind kind) {
    const std::shared_ptr<TexturePage>& texture = dataOf(sheet).textures().page(page);
    std::uint32_t& index = recentSource(texture.get(), kind);
    if (index >= m_sources.size() || m_sources[index].page != texture || m_sources[index].kind != kind) {
        m_sources.push_back({.sheet = sheet, .page = texture, .kind = kind, .bias = Bias(*texture, m_zoom)});
        index = static_cast<std::uint32_t>(m_sources.size() - 1);
    }
    return index;
}

std::uint32_t Batch::use(const sf::Texture& texture) {
    std::uint32_t& index = recentSource(&texture, Coat::Kind::Picture);
    if (index >= m_sources.size() || m_sources[index].texture != &texture) {
        m_sources.push_back({.texture = &texture});
        index = static_cast<std::uint32_t>(m_sources.size() - 1);
    }
    return index;
}

void Batch::addCoats(const Sheet& sheet, std::size_t page, const Quad& quad, const Axes& axes, sf::Vector2f position,
                     const Paint& paint, Depth depth) {
    const TexturePage& texture = *dataOf(sheet).textures().page(page);
    for (const Coat& coat : Coats(texture, quad, paint)) {
        std::uint32_t source = use(sheet, page, coat.kind);
        if (coat.kind == Coat::Kind::Outline && texture.outlineShift() == 0) {
            m_sources.push_back(m_sources[source]);
            m_sources.back().outlined = rectOf(quad);
            source = static_cast<std::uint32_t>(m_sources.size() - 1);
        }
        const auto addPart = [&](const Quad& part) {
            makeRoom(1);
            addItem({position, addQuad(part, source, axes), coat.color}, depth);
        };
        if (coat.blursNeighbours) std::ranges::for_each(withClampedEdges(coat.quad), addPart);
        else addPart(coat.quad);
    }
}

void Batch::growQuads() {
    m_quadSources.resize(m_quads.size() * 3 / 2 + 16);
    m_quads.resize(m_quadSources.size());
}

void Batch::makeRoom(std::size_t items) {
    m_written = false;
    if (m_count + items <= m_items.size()) return;
    const std::size_t room = (m_count + items) * 3 / 2;
    m_depths.resize(room);
    m_items.resize(room);
}

void Batch::clear() {
    m_sources.clear();
    m_quadCount = 0;
    m_count = 0;
    m_places.clear();
    m_nextRank = 0;
    m_written = false;
}

void Batch::setOrder(DrawOrder order) {
    if (std::exchange(m_drawOrder, order) != order) m_written = false;
}

void Batch::setZoom(const Axes& zoom) {
    if (std::exchange(m_zoom, zoom) == zoom) return;
    for (Source& source : m_sources) source.bias.setZoom(zoom);
    for (std::size_t i = 0; i < m_quadCount; ++i) {
        auto& [positions, plain, biased] = m_quads[i];
        const Axes axes{(positions[2] - positions[0]) / std::max(std::abs(plain[2] - plain[0]), 1.F),
                        (positions[1] - positions[0]) / std::max(std::abs(plain[3] - plain[1]), 1.F)};
        biased = m_sources[m_quadSources[i]].bias.apply(plain, axes);
    }
    m_written = false;
}

void Batch::sort() {
    m_order.reserve(m_items.size());
    m_order.resize(m_count);
    for (std::uint32_t i = 0; i < m_count; ++i) m_order[i] = {sortKeyOf(m_depths[i].y), i};
    if (m_drawOrder != DrawOrder::ByY) return;
    if (!m_places.empty()) return sortWithLayers();
    radixSort(m_order, m_spare);
    // That keeps the order of adding, which is the order of the ranks until a crowd loses a member.
    if (std::ranges::is_sorted(std::span(m_depths).first(m_count), {}, &Depth::rank)) return;
    const auto end = m_order.end();
    for (auto first = m_order.begin(); (first = std::ranges::adjacent_find(first, end, {}, &SortEntry::key)) != end;) {
        const std::uint32_t y = first->key;
        auto last = first;
        for (; last != end && last->key == y; ++last) last->key = m_depths[last->index].rank;
        std::ranges::sort(first, last, {},
                          [](SortEntry entry) { return std::uint64_t{entry.key} << 32U | entry.index; });
        first = last;
    }
}

void Batch::sortWithLayers() {
    m_places.resize(m_count);
    const auto sortBy = [&](auto keyOfItem) {
        for (SortEntry& entry : m_order) entry.key = keyOfItem(entry.index);
        if (!std::ranges::is_sorted(m_order, {}, &SortEntry::key)) radixSort(m_order, m_spare);
    };
    const auto keyOfSigned = [](std::int32_t number) { return static_cast<std::uint32_t>(number) ^ 1U << 31U; };
    sortBy([&](std::size_t item) { return m_depths[item].rank; });
    sortBy([&](std::size_t item) { return keyOfSigned(m_places[item].step); });
    sortBy([&](std::size_t item) { return sortKeyOf(m_depths[item].y); });
    sortBy([&](std::size_t item) { return keyOfSigned(m_places[item].layer); });
}

void Batch::write() {
    if (m_written) return;
    sort();
    if (m_vertices.size() < m_count * verticesPerQuad) m_vertices.resize((m_count + m_count / 8) * verticesPerQuad);

    // In locals, or each store would make the compiler load them again.
    const std::span<const SortEntry> order = m_order;
    const Item* items = m_items.data();
    const BiasedQuad* quads = m_quads.data();
    sf::Vertex* vertices = m_vertices.data();
    const bool hasManyQuads = m_quadCount > m_count / 2;
    for (std::size_t i = 0; i < order.size(); ++i) {
        constexpr std::size_t lead = 12;
        if (i + 2 * lead < order.size()) {
            prefetch(items, order[i + 2 * lead].index * sizeof(Item));
            if (hasManyQuads) prefetch(quads, items[order[i + lead].index].quad * sizeof(BiasedQuad));
        }
        const Item item = items[order[i].index];
        const BiasedQuad& quad = quads[item.quad];
        writeQuad(vertices + i * verticesPerQuad, moved(quad.positions, item.position), cornersOf(quad.biased),
                  item.color);
    }
    findDrawCalls();
    m_written = true;
}

void Batch::findDrawCalls() {
    m_drawCalls.clear();
    if (m_count == 0) return;
    if (m_sources.size() == 1) {
        m_drawCalls.push_back({0, m_count * verticesPerQuad});
        return;
    }
    const auto textureOf = [](const Source& source) -> const void* {
        if (!source.page) return source.texture;
        if (const sf::Texture* uploaded = source.page->uploaded()) return uploaded;
        return source.page.get();
    };
    // Coats share a call where one texture has them all, unless an sf::Sprite reaches down to the silhouettes.
    float lowest = 0;
    const auto canShare = [&](const Source& a, const Source& b) {
        if (textureOf(a) != textureOf(b)) return false;
        if (a.kind == b.kind) return a.outlined == b.outlined;
        const Source& upper = a.kind < b.kind ? b : a;
        if (upper.kind == Coat::Kind::Outline && upper.page->outlineShift() == 0) return false;
        return upper.kind != Coat::Kind::AddedSilhouette && lowest < upper.page->silhouetteShift();
    };
    for (std::size_t end = 0; const SortEntry& entry : m_order) {
        const std::uint32_t quad = m_items[entry.index].quad;
        const std::uint32_t index = m_quadSources[quad];
        const Source& source = m_sources[index];
        const float bottom = source.page ? 0 : std::max(m_quads[quad].plain[1], m_quads[quad].plain[3]);
        lowest = std::max(lowest, bottom);
        if (m_drawCalls.empty() || !canShare(m_sources[m_drawCalls.back().source], source)) {
            m_drawCalls.push_back({index});
            lowest = bottom;
        } else if (source.page && source.kind >= m_sources[m_drawCalls.back().source].kind) {
            m_drawCalls.back().source = index;
        }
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

void Batch::draw(sf::RenderTarget& target, const sf::RenderStates& states) {
    setZoom(zoomOf(target, states.transform));
    write();
    for (std::size_t first = 0; const DrawCall& call : m_drawCalls) {
        const std::span<const sf::Vertex> vertices(&m_vertices[first], call.end - first);
        const Source& source = m_sources[call.source];
        sf::RenderStates own = states;
        if (source.page) prepare(own, *source.page, source.kind, vertices, source.outlined);
        else compat::setTexture(own, *source.texture);
        target.draw(vertices.data(), vertices.size(), sf::PrimitiveType::Triangles, own);
        first = call.end;
    }
}

} // namespace flipbook::detail
