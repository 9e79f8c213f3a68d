// A frame's geometry: the one place where trim, pivot and flip meet. Sprites, batches and crowds all draw through it.
#pragma once

#include <flipbook/SheetFrame.hpp>
#include <flipbook/detail/Pose.hpp>

#include <support/Graphics.hpp>
#include <support/Hints.hpp>

#include <SFML/Graphics/Vertex.hpp>

#include <array>
#include <optional>
#include <utility>

namespace flipbook::detail {

/// From a frame's untrimmed pixels to the sprite's own coordinates.
FLIPBOOK_ALWAYS_INLINE sf::Vector2f placePoint(const SheetFrame& frame, const Pose& pose, sf::Vector2f point) {
    const sf::Vector2f plain = point - pose.pivot.value_or(frame.pivot.value_or(sf::Vector2f()));
    const sf::Vector2f mirrored = pose.pivot || frame.pivot ? -plain : sf::Vector2f(frame.size) - point;
    return {pose.flipX ? mirrored.x : plain.x, pose.flipY ? mirrored.y : plain.y};
}

FLIPBOOK_ALWAYS_INLINE sf::FloatRect placeRect(const SheetFrame& frame, const Pose& pose, const sf::FloatRect& rect) {
    const sf::Vector2f size = compat::extent(rect);
    const sf::Vector2f lead(pose.flipX ? size.x : 0, pose.flipY ? size.y : 0);
    return {placePoint(frame, pose, compat::corner(rect) + lead), size};
}

/// Where the frame's trimmed picture lies in the sprite's own coordinates.
FLIPBOOK_ALWAYS_INLINE sf::FloatRect pictureBounds(const SheetFrame& frame, const Pose& pose) {
    return placeRect(frame, pose, {sf::Vector2f(frame.offset), sf::Vector2f(compat::extent(frame.rect))});
}

/// As `sf::Sprite` takes it: with a negative size along a flipped axis.
FLIPBOOK_ALWAYS_INLINE sf::IntRect flippedRect(const SheetFrame& frame, const Pose& pose) {
    sf::Vector2i corner = compat::corner(frame.rect);
    sf::Vector2i size = compat::extent(frame.rect);
    if (pose.flipX) corner.x += std::exchange(size.x, -size.x);
    if (pose.flipY) corner.y += std::exchange(size.y, -size.y);
    return {corner, size};
}

/// Top left, bottom left, top right, bottom right: the order of a triangle strip.
using Corners = std::array<sf::Vector2f, 4>;

inline Corners cornersOf(sf::Vector2f from, sf::Vector2f to) {
    return {{from, {from.x, to.y}, {to.x, from.y}, to}};
}
inline Corners cornersOf(const sf::FloatRect& rect) {
    return cornersOf(compat::corner(rect), compat::corner(rect) + compat::extent(rect));
}

/// A picture that is ready to draw but for its position and colour.
struct Quad {
    Corners positions;
    Corners texCoords;

    friend bool operator==(const Quad& a, const Quad& b) = default;
};

FLIPBOOK_ALWAYS_INLINE Quad quadOf(const SheetFrame& frame, const Pose& pose) {
    return {cornersOf(pictureBounds(frame, pose)), cornersOf(sf::FloatRect(flippedRect(frame, pose)))};
}

/// Two triangles, split along the same diagonal as an `sf::Sprite`'s.
inline constexpr std::size_t verticesPerQuad = 6;

/// Sets one field of a quad's vertices.
template <sf::Vector2f sf::Vertex::* Field> void setCorners(sf::Vertex* vertices, const Corners& corners) {
    vertices[0].*Field = corners[0];
    vertices[1].*Field = vertices[4].*Field = corners[1];
    vertices[2].*Field = vertices[3].*Field = corners[2];
    vertices[5].*Field = corners[3];
}

FLIPBOOK_ALWAYS_INLINE Corners moved(const Corners& corners, sf::Vector2f by) {
    return {corners[0] + by, corners[1] + by, corners[2] + by, corners[3] + by};
}

FLIPBOOK_ALWAYS_INLINE void writeQuad(sf::Vertex* vertices, const Corners& positions, const Corners& texCoords,
                                      sf::Color color) {
    setCorners<&sf::Vertex::position>(vertices, positions);
    setCorners<&sf::Vertex::texCoords>(vertices, texCoords);
    for (std::size_t i = 0; i < verticesPerQuad; ++i) vertices[i].color = color;
}

} // namespace flipbook::detail
