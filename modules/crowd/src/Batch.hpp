#pragma once

#include <flipbook/SpriteBatch.hpp>

#include <crowd/Bounds.hpp>
#include <crowd/RadixSort.hpp>

#include <cstdint>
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

    /// These two return a number for the texture.
    std::uint32_t use(const Sheet& sheet, std::size_t page);
    std::uint32_t use(const sf::Texture& texture);

    /// Returns its index.
    std::uint32_t addQuad(const Quad& quad, std::uint32_t texture) {
        m_quads.push_back(quad);
        m_quadTextures.push_back(texture);
        return static_cast<std::uint32_t>(m_quads.size() - 1);
    }
    /// Must come before that many calls of add() or addFlash().
    void makeRoom(std::size_t items);
    /// `y` is what it is sorted by.
    void add(const Item& item, float y) {
        m_ys[m_count] = y;
        m_items[m_count++] = item;
    }
    /// Adds the silhouette of the item that was added last, which is on a sheet.
    void addFlash(sf::Color color, float y);
    void clear();

    void setOrder(DrawOrder order);
    [[nodiscard]] std::span<const sf::Vertex> vertices();
    [[nodiscard]] std::size_t drawCalls();
    void draw(sf::RenderTarget& target, sf::RenderStates states);

    Bounds area = Bounds::everywhere();

private:
    /// A sheet's page, which need not have been uploaded, or else a texture of the game's own.
    struct Texture {
        std::optional<Sheet> sheet{};
        std::size_t page = 0;
        const sf::Texture* uploaded = nullptr;
        bool flashes = false; ///< Then all on it is drawn from the page's flash texture, which has its pictures too.
    };
    struct DrawCall {
        std::uint32_t texture = 0;
        std::size_t end = 0; ///< Of its vertices.
    };

    void write();
    void findDrawCalls();

    std::vector<Texture> m_textures;
    std::vector<Quad> m_quads;
    std::vector<std::uint32_t> m_quadTextures;
    std::size_t m_count = 0; ///< Of items. Their arrays and the vertices never shrink, which saves filling them again.
    std::vector<Item> m_items;
    std::vector<float> m_ys;
    std::vector<SortEntry> m_order;
    std::vector<SortEntry> m_spare;
    DrawOrder m_drawOrder = DrawOrder::AsAdded;

    bool m_written = true;
    std::vector<sf::Vertex> m_vertices;
    std::vector<DrawCall> m_drawCalls;
};

} // namespace flipbook::detail
