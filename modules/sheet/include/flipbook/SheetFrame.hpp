#pragma once

#include <flipbook/detail/NeedsCpp20.hpp>

#include <SFML/Graphics/Rect.hpp>
#include <SFML/System/Vector2.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace flipbook {

/// A named rectangle on a frame, such as a hitbox. Several may share a name.
struct Box {
    std::string name{};   ///< Such as "hit".
    sf::FloatRect rect{}; ///< In pixels from the untrimmed frame's top left.

    /// Compares every field.
    friend bool operator==(const Box& a, const Box& b) = default;
};

/// A named place on a frame, such as the hand that holds a weapon.
struct Point {
    std::string name{};      ///< Such as "hand".
    sf::Vector2f position{}; ///< In pixels from the untrimmed frame's top left.
    float angle = 0;         ///< Of what is placed on it, in degrees clockwise.
    bool behind = false;     ///< What is placed on it is drawn behind the sprite.

    /// Compares every field.
    friend bool operator==(const Point& a, const Point& b) = default;
};

/// A named number or text on a frame, such as its damage or its sound.
struct FrameValue {
    std::string name{};                        ///< Such as "damage".
    std::variant<double, std::string> value{}; ///< For number() or text().

    /// Compares every field.
    friend bool operator==(const FrameValue& a, const FrameValue& b) = default;
};

/// One picture of a Sheet: always an upright rectangle of one texture.
struct SheetFrame {
    std::size_t page = 0;                ///< Which of the sheet's textures holds it.
    sf::IntRect rect{};                  ///< Where on that texture; of no size for a blank frame.
    sf::Vector2i offset{};               ///< Where `rect` lies within the untrimmed frame.
    sf::Vector2i size{};                 ///< Of the untrimmed frame.
    std::optional<sf::Vector2f> pivot{}; ///< What lies at a sprite's position, from the untrimmed frame's top left.
    std::string name{};                  ///< From the file, or else the frame's number.
    std::vector<Box> boxes{};            ///< Those that the frame has.
    std::vector<Point> points{};         ///< Those that the frame has.
    std::vector<FrameValue> data{};      ///< The numbers and texts that the frame has.
    sf::Vector2f move{};                 ///< How far the frame carries a sprite, in pixels; see motion().

    /// Compares every field.
    friend bool operator==(const SheetFrame& a, const SheetFrame& b) = default;
};

} // namespace flipbook
