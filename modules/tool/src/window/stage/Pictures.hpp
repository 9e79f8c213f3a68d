#pragma once

#include <flipbook/Sheet.hpp>

#include "window/widgets/Widgets.hpp"
#include <images/Decode.hpp>

#include <SFML/Graphics/Texture.hpp>

#include <map>

namespace flipbook::tool {

/// Draws frames from the art's own pages. Those stay the same from edit to edit, where each Sheet would upload its own.
class Pictures {
public:
    /// From pixels of the untrimmed frame to the screen.
    using Placing = std::function<ImVec2(sf::Vector2f)>;

    /// `frame` is an index into Sheet::frames().
    void draw(const Sheet& sheet, std::size_t frame, const Placing& place, ImU32 tint = IM_COL32_WHITE);
    /// As large as fits, in the middle of the area.
    void drawWithin(const Sheet& sheet, std::size_t frame, const ImRect& area);
    void drawPage(const detail::ImagePtr& page, const ImRect& area);

private:
    /// Null if it is too large for the graphics card.
    sf::Texture* textureOf(const detail::ImagePtr& page);

    struct Upload {
        sf::Texture texture;
        int lastFrame = 0;
    };
    std::map<detail::ImagePtr, Upload> m_uploads;
};

/// Whether no pixel of the frame shows.
bool isBlank(const Sheet& sheet, std::size_t frame);

} // namespace flipbook::tool
