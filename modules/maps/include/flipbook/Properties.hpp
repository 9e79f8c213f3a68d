#pragma once

#include <flipbook/detail/NeedsCpp20.hpp>

#include <SFML/Graphics/Color.hpp>

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <variant>

namespace flipbook {

/// The custom properties of a map, a layer, an object or a tile. A member of a class is named as in "stats.speed", and
/// an item of a list as in "loot.0".
///
/// Each getter gives `otherwise` if there is no such property, and throws Error if it is of another type. Text that
/// spells a number or a flag, as all properties did in old maps, counts as one.
class Properties {
public:
    /// A colour is text, as Tiled writes it, and so is a file. A reference to an object is its id.
    using Value = std::variant<bool, double, std::string>;
    /// By name.
    using Values = std::map<std::string, Value, std::less<>>;

    /// Whether there is one of this name.
    [[nodiscard]] bool has(std::string_view name) const { return m_values.contains(name); }
    /// For Tiled's bool.
    [[nodiscard]] bool flag(std::string_view name, bool otherwise = false) const;
    /// For Tiled's float or int.
    [[nodiscard]] double number(std::string_view name, double otherwise = 0) const;
    /// For a whole number, or the id of an object.
    [[nodiscard]] int integer(std::string_view name, int otherwise = 0) const;
    /// Any property as text. A file is a path in UTF-8 that starts where the map's own path does.
    [[nodiscard]] std::string text(std::string_view name, std::string_view otherwise = {}) const;
    /// For Tiled's color. One that is not set gives `otherwise` too.
    [[nodiscard]] sf::Color color(std::string_view name, sf::Color otherwise = sf::Color::Transparent) const;

    /// All of them.
    [[nodiscard]] const Values& all() const { return m_values; }
    /// Adds one, or replaces the one of that name.
    void set(std::string name, Value value) { m_values.insert_or_assign(std::move(name), std::move(value)); }

private:
    Values m_values;
};

} // namespace flipbook
