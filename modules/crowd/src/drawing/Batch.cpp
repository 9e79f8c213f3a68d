#include "Batch.hpp"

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

FLIPBOOK_NOINLINE bool Batch::share(SharedQuad& shared, SharedQuad::Key key, const Sheet& sheet) {
    const SheetFrame& frame = dataOf(sheet).frames()[key.pictureAndFlips / 4];
    const auto [x, y] = std::bit_cast<sf::Vector2f>(key.scale);
    if (!std::isfinite(x * y) || dataOf(sheet).textures().page(frame.page)->blursNeighbours()) return false;
    const Axes axes{{x, 0}, {0, y}};
    const Quad quad = transformed(quadOf(frame, {key.pictureAndFlips % 2 == 1, key.pictureAndFlips % 4 > 1}), axes);
    shared = {m_fillings, key, Bounds::around(quad.positions), addQuad(quad, use(sheet, frame.page), axes)};
    return true;
}

void Batch::addPicture(const Sheet& sheet, std::size_t page, const Quad& quad, Axes axes, sf::Vector2f position,
                       const Paint& paint, SortPlace place, std::uint32_t rank) {
    if (!shows(moved(reachOf(quad, paint), position))) return;
    const std::size_t first = m_count;
    if (paint.isPlain() && !dataOf(sheet).textures().page(page)->blursNeighbours())
        addItem({position, addQuad(quad, use(sheet, page), axes), paint.color}, {place.y, rank});
    else addCoats(sheet, page, quad, axes, position, paint, {place.y, rank});
    setLayerAndStep(first, place);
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

void Batch::growItems() {
    m_depths.resize(m_count * 3 / 2 + 16);
    m_items.resize(m_depths.size());
}

void Batch::clear() {
    m_sources.clear();
    ++m_fillings;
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
    for (std::uint32_t i = 0; i < m_count; ++i) m_order[i] = {m_depths[i].rank, i};
    if (m_drawOrder != DrawOrder::ByY) return;
    // From the least important key to the most. The ranks are in order already until a crowd loses a member.
    const auto sortBy = [&](auto keyOfItem) {
        for (SortEntry& entry : m_order) entry.key = keyOfItem(entry.index);
        radixSort(m_order, m_spare);
    };
    const auto keyOfSigned = [](std::int32_t number) { return static_cast<std::uint32_t>(number) ^ 1U << 31U; };
    const bool hasPlaces = !m_places.empty();
    if (hasPlaces) m_places.resize(m_count);
    radixSort(m_order, m_spare);
    if (hasPlaces) sortBy([&](std::size_t item) { return keyOfSigned(m_places[item].step); });
    sortBy([&](std::size_t item) { return sortKeyOf(m_depths[item].y); });
    if (hasPlaces) sortBy([&](std::size_t item) { return keyOfSigned(m_places[item].layer); });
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
    for (std::size_t i = 0; i < order.size(); ++i) {
        prefetch(items, order[std::min(i + 24, order.size() - 1)].index * sizeof(Item));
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
