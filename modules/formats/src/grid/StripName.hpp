// What a file's name says about the frames in its image.
#pragma once

#include <SFML/System/Vector2.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace flipbook::formats {

/// "Run (32x32).png" and "run_32x32.png" give the size of a cell, and "run_strip6.png" the count of them.
struct StripName {
    std::string stem;      ///< The name without that part and its extension. It keeps the folders.
    sf::Vector2i cell{};   ///< Or zero.
    int count = 0;         ///< Or zero.
    bool endsName = false; ///< Nothing follows that part.

    /// The cell, if it fills an image of this size exactly.
    [[nodiscard]] std::optional<sf::Vector2i> cellIn(sf::Vector2i size) const;
    /// For a message on a name for which cellIn() gave nothing.
    [[nodiscard]] std::string whyNoCellIn(sf::Vector2i size) const;
};

/// Looks only at what follows the last "/".
std::optional<StripName> readStripName(std::string_view name);

/// The name of a strip's clip: the file's, without its extension or what it says of its frames.
std::string stripStem(std::string_view name);

} // namespace flipbook::formats
