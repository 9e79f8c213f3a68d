#pragma once

#include <support/Graphics.hpp>

#include <SFML/Graphics/Vertex.hpp>

#include <algorithm>
#include <cmath>
#include <span>

namespace flipbook::test {

/// The whole texels that one quad of the vertices shows, whichever way it is flipped.
inline sf::IntRect texelsOf(std::span<const sf::Vertex> vertices, std::size_t quad) {
    const sf::Vector2f a = vertices[6 * quad].texCoords;
    const sf::Vector2f b = vertices[6 * quad + 5].texCoords;
    const auto whole = [](float number) { return static_cast<int>(std::lround(number)); };
    return {{whole(std::min(a.x, b.x)), whole(std::min(a.y, b.y))},
            {whole(std::abs(a.x - b.x)), whole(std::abs(a.y - b.y))}};
}

} // namespace flipbook::test
