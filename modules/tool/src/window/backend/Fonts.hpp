#pragma once

#include <SFML/Graphics/Texture.hpp>

#include <imgui.h>

#include <optional>
#include <set>
#include <string_view>
#include <vector>

namespace flipbook::tool {

/// The system's usual font, or else Dear ImGui's own. It gains the letters of other scripts as they are needed.
class Fonts {
public:
    void need(char32_t letter);
    void need(std::string_view utf8);
    [[nodiscard]] bool lacksLetters() const { return m_letters.size() != m_lettersPrepared; }
    /// Call it between frames.
    void prepare(float pixels);

private:
    std::set<char32_t> m_letters; ///< Beyond Latin-1.
    std::size_t m_lettersPrepared = 0;
    float m_pixels = 0;
    std::vector<ImWchar> m_ranges;
    std::optional<sf::Texture> m_texture;
};

} // namespace flipbook::tool
