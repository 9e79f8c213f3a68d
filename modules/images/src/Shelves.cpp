#include <images/Shelves.hpp>

#include <algorithm>
#include <cmath>

namespace flipbook::detail {

std::vector<Shelves::Place> Shelves::fill(std::span<const sf::Vector2i> sizes) {
    double area = 0;
    int widest = 0;
    for (const sf::Vector2i size : sizes) {
        if (!fits(size)) continue;
        area += static_cast<double>(size.x) * size.y;
        widest = std::max(widest, size.x);
    }
    std::vector<Place> places(sizes.size());
    for (const int width : {std::clamp(static_cast<int>(std::sqrt(area) * 1.1), widest, m_pageSide), m_pageSide}) {
        *this = Shelves(m_pageSide);
        m_width = width;
        for (std::size_t i = 0; i < sizes.size(); ++i) places[i] = add(sizes[i]);
        if (m_openPages.size() <= 1 || width == m_pageSide) break;
    }
    return places;
}

Shelves::Place Shelves::add(sf::Vector2i size) {
    if (!fits(size)) {
        m_pages.push_back(size);
        return {m_pages.size() - 1, {}};
    }
    // The fullest shelf that takes it. Those that are too low are given up, so that none is passed over twice.
    auto found = m_shelves.lower_bound(size.x);
    while (found != m_shelves.end() && found->second.height < size.y) found = m_shelves.erase(found);
    auto shelf = m_shelves.extract(found == m_shelves.end() ? openShelf(size) : found);
    const Place place = shelf.mapped().free;
    shelf.key() -= size.x;
    shelf.mapped().free.corner.x += size.x;
    m_shelves.insert(std::move(shelf));
    m_pages[place.page].x = std::max(m_pages[place.page].x, place.corner.x + size.x);
    return place;
}

Shelves::ShelvesByRoom::iterator Shelves::openShelf(sf::Vector2i size) {
    auto open = m_openPages.lower_bound(size.y);
    if (open == m_openPages.end()) {
        open = m_openPages.emplace(m_pageSide, m_pages.size());
        m_pages.emplace_back();
    }
    const std::size_t page = m_openPages.extract(open).mapped();
    const int top = m_pages[page].y;
    m_pages[page].y += size.y;
    m_openPages.emplace(m_pageSide - m_pages[page].y, page);
    // A page that has grown tall grows wide too.
    return m_shelves.emplace(std::max({m_width, size.x, top / 2}), Shelf{{page, {0, top}}, size.y});
}

} // namespace flipbook::detail
