#pragma once

#include <flipbook/SpriteBatch.hpp>

#include <crowd/Bounds.hpp>
#include <crowd/RadixSort.hpp>
#include <sheet/SheetData.hpp>
#include <sprite/Coats.hpp>
#include <sprite/Sampling.hpp>

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace flipbook::detail {

/// What a SpriteBatch holds. Adding only notes a small item, so that each quad is written once, in its final place.
class Batch {
public:
    /// A quad to draw. Many items share one of the batch's quads.
    struct Item {
        sf::Vector2f position;
        std::uint32_t quad = 0;
        sf::Color color;
    };
    /// What an item is sorted by.
    struct Depth {
        float y = 0;
        std::uint32_t rank = 0; ///< Decides between items at one y.
    };

    /// Returns the first of `count` ranks, which come after all that were taken before.
    std::uint32_t takeRanks(std::size_t count) {
        return std::exchange(m_nextRank, m_nextRank + static_cast<std::uint32_t>(count));
    }

    /// These two return a number for what quads are drawn from.
    std::uint32_t use(const Sheet& sheet, std::size_t page, Coat::Kind kind = Coat::Kind::Picture);
    std::uint32_t use(const sf::Texture& texture);

    /// Returns its index. `axes` say how its texels have been scaled and rotated.
    FLIPBOOK_ALWAYS_INLINE std::uint32_t addQuad(const Quad& quad, std::uint32_t source, const Axes& axes = {}) {
        const TexSides sides = sidesOf(quad.texCoords);
        const TexSides biased = m_sources[source].bias.apply(sides, axes);
        if (m_quadCount == m_quads.size()) growQuads();
        m_quads[m_quadCount] = {quad.positions, sides, biased};
        m_quadSources[m_quadCount] = source;
        return m_quadCount++;
    }
    FLIPBOOK_ALWAYS_INLINE void addItem(const Item& item, Depth depth) {
        if (m_count == m_items.size()) growItems();
        m_depths[m_count] = depth;
        m_items[m_count++] = item;
        m_written = false;
    }
    /// Whether the corners are finite and some of what they span is in the area.
    [[nodiscard]] bool shows(const Corners& corners) const {
        const auto [x, y] = corners[0] + corners[1] + corners[2] + corners[3];
        return !std::isnan(x + y) && area.meets(Bounds::around(corners));
    }
    /// For an upright sprite with only a picture to draw. Those that differ only in position and colour share a quad.
    /// Returns false, and does nothing, if it has no room for that quad.
    FLIPBOOK_ALWAYS_INLINE bool addUpright(const Sheet& sheet, std::size_t picture, bool flipX, bool flipY,
                                           sf::Vector2f scale, sf::Vector2f position, sf::Color color, float y) {
        const auto address = reinterpret_cast<std::uintptr_t>(&dataOf(sheet));
        const std::size_t flips = (flipX ? 1U : 0U) + (flipY ? 2U : 0U);
        SharedQuad& shared = m_sharedQuads[(picture + flips * 129 + address / 16) % m_sharedQuads.size()];
        const SharedQuad::Key key{address, dataOf(sheet).revision(), picture * 4 + flips,
                                  std::bit_cast<std::uint64_t>(scale)};
        if (shared.filling != m_fillings ? !share(shared, key, sheet) : shared.key != key) return false;
        const auto& [left, top, right, bottom] = shared.bounds;
        // Whether it shows is as good as random, and taking it back costs less than a wrong guess at a branch.
        addItem({position, shared.quad, color}, {y, takeRanks(1)});
        m_count -= area.meets({left + position.x, top + position.y, right + position.x, bottom + position.y}) ? 0 : 1;
        return true;
    }
    /// Adds all that is drawn for one of a sheet's pictures, if any of that shows.
    void addPicture(const Sheet& sheet, std::size_t page, const Quad& quad, Axes axes, sf::Vector2f position,
                    const Paint& paint, SortPlace place, std::uint32_t rank);
    [[nodiscard]] std::size_t itemCount() const { return m_count; }
    /// Gives the items from `first` on the layer and the step of this place.
    void setLayerAndStep(std::size_t first, SortPlace place) {
        if (place.layer == 0 && place.step == 0) return;
        m_places.resize(first);
        m_places.resize(m_count, place);
    }
    void clear();

    void setOrder(DrawOrder order);
    [[nodiscard]] std::span<const sf::Vertex> vertices();
    [[nodiscard]] std::size_t drawCalls();
    void draw(sf::RenderTarget& target, const sf::RenderStates& states);

    Bounds area = Bounds::everywhere();

private:
    /// What quads are drawn from: a sheet's page, which need not have been uploaded, or the texture of an `sf::Sprite`.
    struct Source {
        std::optional<Sheet> sheet{};
        std::shared_ptr<const TexturePage> page{}; ///< As it was when added, so a reload cannot move its pictures.
        const sf::Texture* texture = nullptr;
        Coat::Kind kind = Coat::Kind::Picture;
        Bias bias{};
        sf::IntRect outlined{}; ///< The picture, for an outline on a page that has them one at a time.
    };
    struct alignas(64) BiasedQuad {
        Corners positions;
        TexSides plain;
        TexSides biased;
    };
    struct SharedQuad {
        struct Key {
            std::uintptr_t sheet = 0;
            std::uint64_t revision = 0;
            std::size_t pictureAndFlips = 0;
            std::uint64_t scale = 0;

            friend bool operator==(const Key& a, const Key& b) = default;
        };
        std::uint64_t filling = 0; ///< The entry is free unless this is m_fillings.
        Key key;
        Bounds bounds;
        std::uint32_t quad = 0;
    };
    struct DrawCall {
        std::uint32_t source = 0;
        std::size_t end = 0; ///< Of its vertices.
    };

    /// Where to note the source that was last made for this address and kind.
    std::uint32_t& recentSource(const void* address, Coat::Kind kind);
    /// Fills a free entry, unless the picture takes several quads or lies at no finite place.
    bool share(SharedQuad& shared, SharedQuad::Key key, const Sheet& sheet);
    void addCoats(const Sheet& sheet, std::size_t page, const Quad& quad, const Axes& axes, sf::Vector2f position,
                  const Paint& paint, Depth depth);
    void growQuads();
    void growItems();
    void setZoom(const Axes& zoom);
    void write();
    void sort();
    void findDrawCalls();

    /// A source that is not among the recent ones is listed again, so that no list is searched.
    std::vector<Source> m_sources;
    std::array<std::uint32_t, 256> m_recentSources{};
    std::array<SharedQuad, 512> m_sharedQuads{};
    std::uint64_t m_fillings = 1; ///< Goes up with each clear().
    /// The arrays of quads, of items and of vertices never shrink, which saves filling them again.
    std::uint32_t m_quadCount = 0;
    std::vector<BiasedQuad> m_quads;
    std::vector<std::uint32_t> m_quadSources;
    std::size_t m_count = 0; ///< Of items.
    std::vector<Item> m_items;
    std::vector<Depth> m_depths;
    std::vector<SortPlace> m_places; ///< Up to the last item that has a layer or a step.
    std::uint32_t m_nextRank = 0;
    DrawOrder m_drawOrder = DrawOrder::AsAdded;
    Axes m_zoom; ///< At which it was last drawn.

    bool m_written = true;
    std::vector<SortEntry> m_order;
    std::vector<SortEntry> m_spare;
    std::vector<sf::Vertex> m_vertices;
    std::vector<DrawCall> m_drawCalls;
};

} // namespace flipbook::detail
