// A frame's geometry: the one place where trim, pivot and flip meet. Sprites, batches and crowds all draw through it.
#pragma once

#include <flipbook/SheetFrame.hpp>

#include <support/Graphics.hpp>

#include <SFML/Graphics/Transform.hpp>
#include <SFML/Graphics/Vertex.hpp>

#include <optional>
#include <utility>

namespace flipbook::detail {

/// How one sprite sets its frames about its position.
struct Stance {
    bool flipX = false;
    bool flipY = false;
    std::optional<sf::Vector2f> pivot{}; ///< In place of the frames' own.
};

/// From a frame's untrimmed pixels to the sprite's own coordinates.
inline sf::Vector2f placePoint(const SheetFrame& frame, const Stance& stance, sf::Vector2f point) {
    const std::optional<sf::Vector2f>& pivot = stance.pivot ? stance.pivot : frame.pivot;
    const sf::Vector2f plain = pivot ? point - *pivot : point;
    const sf::Vector2f mirrored = pivot ? -plain : sf::Vector2f(frame.size) - point;
    return {stance.flipX ? mirrored.x : plain.x, stance.flipY ? mirrored.y : plain.y};
}

inline sf::FloatRect placeRect(const SheetFrame& frame, const Stance& stance, const sf::FloatRect& rect) {
    const sf::Vector2f size = compat::extent(rect);
    const sf::Vector2f lead(stance.flipX ? size.x : 0, stance.flipY ? size.y : 0);
    return {placePoint(frame, stance, compat::corner(rect) + lead), size};
}

/// Where the frame's trimmed picture lies in the sprite's own coordinates.
inline sf::FloatRect pictureBounds(const SheetFrame& frame, const Stance& stance) {
    return placeRect(frame, stance, {sf::Vector2f(frame.offset), sf::Vector2f(compat::extent(frame.rect))});
}

/// As `sf::Sprite` takes it: with a negative size along a flipped axis.
inline sf::IntRect flippedRect(const SheetFrame& frame, const Stance& stance) {
    sf::Vector2i corner = compat::corner(frame.rect);
    sf::Vector2i size = compat::extent(frame.rect);
    if (stance.flipX) corner.x += std::exchange(size.x, -size.x);
    if (stance.flipY) corner.y += std::exchange(size.y, -size.y);
    return {corner, size};
}

/// Two triangles, split along the same diagonal as an `sf::Sprite`'s.
inline constexpr std::size_t verticesPerQuad = 6;

/// Sets one field of a quad's vertices from its corners.
template <sf::Vector2f sf::Vertex::* Field>
void setCorners(sf::Vertex* quad, sf::Vector2f topLeft, sf::Vector2f topRight, sf::Vector2f bottomLeft,
                sf::Vector2f bottomRight) {
    quad[0].*Field = topLeft;
    quad[1].*Field = bottomLeft;
    quad[2].*Field = topRight;
    quad[3].*Field = topRight;
    quad[4].*Field = bottomLeft;
    quad[5].*Field = bottomRight;
}

inline void setTexCoords(sf::Vertex* quad, const sf::FloatRect& rect) {
    const sf::Vector2f from = compat::corner(rect);
    const sf::Vector2f to = from + compat::extent(rect);
    setCorners<&sf::Vertex::texCoords>(quad, from, {to.x, from.y}, {from.x, to.y}, to);
}

/// `place` takes a corner of `bounds` to the world.
template <class Place> void setPositions(sf::Vertex* quad, const sf::FloatRect& bounds, Place place) {
    const sf::Vector2f from = compat::corner(bounds);
    const sf::Vector2f to = from + compat::extent(bounds);
    setCorners<&sf::Vertex::position>(quad, place(from), place({to.x, from.y}), place({from.x, to.y}), place(to));
}

inline void setColors(sf::Vertex* quad, sf::Color color) {
    for (std::size_t i = 0; i < verticesPerQuad; ++i) quad[i].color = color;
}

inline void writeQuad(sf::Vertex* quad, const sf::FloatRect& bounds, const sf::IntRect& rect,
                      const sf::Transform& transform, sf::Color color) {
    setPositions(quad, bounds, [&](sf::Vector2f corner) { return transform.transformPoint(corner); });
    setTexCoords(quad, sf::FloatRect(rect));
    setColors(quad, color);
}

} // namespace flipbook::detail
