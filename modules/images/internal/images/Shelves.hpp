#pragma once

#include <SFML/System/Vector2.hpp>

#include <cstddef>
#include <map>
#include <span>
#include <vector>

namespace flipbook::detail {

/// Any graphics card in use takes a texture of this side.
constexpr int defaultPageSide = 4096;

/// Finds room for rectangles, in rows, on pages that grow as they fill.
class Shelves {
public:
    struct Place {
        std::size_t page = 0;
        sf::Vector2i corner;
    };

    /// A rectangle that is larger than `pageSide` gets a page of its own.
    explicit Shelves(int pageSide) : m_pageSide(pageSide) {}

    /// Places the first rectangles, which come tallest first, on one roughly square page if that holds them all.
    std::vector<Place> fill(std::span<const sf::Vector2i> sizes);
    /// Places one more, and moves no other.
    Place add(sf::Vector2i size);
    [[nodiscard]] int pageSide() const { return m_pageSide; }
    [[nodiscard]] bool fits(sf::Vector2i size) const { return size.x <= m_pageSide && size.y <= m_pageSide; }
    /// How large each page has to be.
    [[nodiscard]] const std::vector<sf::Vector2i>& pages() const { return m_pages; }

private:
    struct Shelf {
        Place free;
        int height = 0;
    };
    using ShelvesByRoom = std::multimap<int, Shelf>;

    ShelvesByRoom::iterator openShelf(sf::Vector2i size);

    int m_pageSide;
    int m_width = 0; ///< The least of a new shelf.
    std::vector<sf::Vector2i> m_pages;
    ShelvesByRoom m_shelves;                     ///< By the width left.
    std::multimap<int, std::size_t> m_openPages; ///< By the height left.
};

} // namespace flipbook::detail
