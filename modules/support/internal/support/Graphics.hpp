// Where SFML 2 and SFML 3 differ in graphics.
#pragma once

#include <SFML/Config.hpp>
#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/Rect.hpp>
#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Graphics/Sprite.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Graphics/Transformable.hpp>

#include <cstdint>
#include <optional>

namespace flipbook::compat {

#if SFML_VERSION_MAJOR >= 3

template <class T> sf::Vector2<T> corner(const sf::Rect<T>& rect) {
    return rect.position;
}
template <class T> sf::Vector2<T> extent(const sf::Rect<T>& rect) {
    return rect.size;
}
template <class T> bool overlap(const sf::Rect<T>& a, const sf::Rect<T>& b) {
    return a.findIntersection(b).has_value();
}
inline sf::Image makeImage(sf::Vector2u size, sf::Color color = sf::Color::Transparent) {
    return sf::Image(size, color);
}
inline sf::Image makeImage(sf::Vector2u size, const std::uint8_t* rgba) {
    return {size, rgba};
}
inline sf::Color getPixel(const sf::Image& image, sf::Vector2u at) {
    return image.getPixel(at);
}
inline void setPixel(sf::Image& image, sf::Vector2u at, sf::Color color) {
    image.setPixel(at, color);
}
inline bool resize(sf::RenderTexture& target, sf::Vector2u size) {
    return target.resize(size);
}
inline bool resize(sf::Texture& texture, sf::Vector2u size, bool srgb = false) {
    return texture.resize(size, srgb);
}
inline void update(sf::Texture& texture, const std::uint8_t* rgba, sf::Vector2u size, sf::Vector2u corner) {
    texture.update(rgba, size, corner);
}
inline const sf::Texture* textureOf(const sf::Sprite& sprite) {
    return &sprite.getTexture();
}
inline void setTexture(sf::RenderStates& states, const sf::Texture& texture) {
    states.texture = &texture;
    states.coordinateType = sf::CoordinateType::Pixels;
}
inline void setRotation(sf::Transformable& object, float degrees) {
    object.setRotation(sf::degrees(degrees));
}
inline float degreesOf(const sf::Transformable& object) {
    return object.getRotation().asDegrees();
}

#else

template <class T> sf::Vector2<T> corner(const sf::Rect<T>& rect) {
    return {rect.left, rect.top};
}
template <class T> sf::Vector2<T> extent(const sf::Rect<T>& rect) {
    return {rect.width, rect.height};
}
template <class T> bool overlap(const sf::Rect<T>& a, const sf::Rect<T>& b) {
    return a.intersects(b);
}
inline sf::Image makeImage(sf::Vector2u size, sf::Color color = sf::Color::Transparent) {
    sf::Image image;
    image.create(size.x, size.y, color);
    return image;
}
inline sf::Image makeImage(sf::Vector2u size, const std::uint8_t* rgba) {
    sf::Image image;
    image.create(size.x, size.y, rgba);
    return image;
}
inline sf::Color getPixel(const sf::Image& image, sf::Vector2u at) {
    return image.getPixel(at.x, at.y);
}
inline void setPixel(sf::Image& image, sf::Vector2u at, sf::Color color) {
    image.setPixel(at.x, at.y, color);
}
inline bool resize(sf::RenderTexture& target, sf::Vector2u size) {
    return target.create(size.x, size.y);
}
inline bool resize(sf::Texture& texture, sf::Vector2u size, bool srgb = false) {
    texture.setSrgb(srgb);
    return texture.create(size.x, size.y);
}
inline void update(sf::Texture& texture, const std::uint8_t* rgba, sf::Vector2u size, sf::Vector2u corner) {
    texture.update(rgba, size.x, size.y, corner.x, corner.y);
}
inline const sf::Texture* textureOf(const sf::Sprite& sprite) {
    return sprite.getTexture();
}
inline void setTexture(sf::RenderStates& states, const sf::Texture& texture) {
    states.texture = &texture;
}
inline void setRotation(sf::Transformable& object, float degrees) {
    object.setRotation(degrees);
}
inline float degreesOf(const sf::Transformable& object) {
    return object.getRotation();
}

#endif

} // namespace flipbook::compat
