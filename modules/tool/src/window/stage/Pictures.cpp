#include "window/stage/Pictures.hpp"

#include <images/Pixels.hpp>
#include <sheet/SheetData.hpp>
#include <support/Rects.hpp>

namespace flipbook::tool {

sf::Texture* Pictures::textureOf(const detail::ImagePtr& page) {
    if (std::max(page->getSize().x, page->getSize().y) > sf::Texture::getMaximumSize()) return nullptr;
    const auto [upload, isNew] = m_uploads.try_emplace(page);
    upload->second.lastFrame = ImGui::GetFrameCount();
    if (!isNew) return &upload->second.texture;
    std::erase_if(m_uploads, [](const auto& each) {
        return each.first.use_count() == 1 && each.second.lastFrame != ImGui::GetFrameCount();
    });
    static_cast<void>(upload->second.texture.loadFromImage(*page));
    return &upload->second.texture;
}

void Pictures::draw(const Sheet& sheet, std::size_t frame, const Placing& place, ImU32 tint) {
    const detail::SheetData& data = detail::dataOf(sheet);
    const SheetFrame& drawn = data.compiled().frames[frame];
    if (detail::isEmpty(drawn.rect)) return;
    const detail::ImagePtr& page = data.art().pages[drawn.page];
    sf::Texture* texture = textureOf(page);
    if (!texture) return;

    const sf::Vector2f first(drawn.offset);
    const sf::Vector2f last(drawn.offset + compat::extent(drawn.rect));
    // A little within the rect, so that no rounding picks a neighbour's pixel.
    const ImVec2 inset(0.02F, 0.02F);
    const ImVec2 size = toImGui(sf::Vector2f(page->getSize()));
    const ImVec2 from = (toImGui(sf::Vector2f(compat::corner(drawn.rect))) + inset) / size;
    const ImVec2 to = (toImGui(sf::Vector2f(compat::corner(drawn.rect) + compat::extent(drawn.rect))) - inset) / size;
    ImGui::GetWindowDrawList()->AddImageQuad(texture, place(first), place({last.x, first.y}), place(last),
                                             place({first.x, last.y}), from, {to.x, from.y}, to, {from.x, to.y}, tint);
}

void Pictures::drawWithin(const Sheet& sheet, std::size_t frame, const ImRect& area) {
    const ImVec2 size = ImMax(toImGui(sf::Vector2f(sheet.frames()[frame].size)), {1, 1});
    const float most = std::min(area.GetWidth() / size.x, area.GetHeight() / size.y);
    const float zoom = most >= 1 ? std::floor(most) : most;
    const ImVec2 corner = ImFloor(area.GetCenter() - size * zoom / 2);
    draw(sheet, frame, [&](sf::Vector2f at) { return corner + toImGui(at) * zoom; });
}

void Pictures::drawPage(const detail::ImagePtr& page, const ImRect& area) {
    if (sf::Texture* texture = textureOf(page)) ImGui::GetWindowDrawList()->AddImage(texture, area.Min, area.Max);
}

bool isBlank(const Sheet& sheet, std::size_t frame) {
    const detail::SheetData& data = detail::dataOf(sheet);
    const SheetFrame& drawn = data.compiled().frames[frame];
    detail::PixelView ink = detail::viewOf(*data.art().pages[drawn.page], drawn.rect);
    if (!ink.empty()) detail::trim(ink);
    return ink.empty();
}

} // namespace flipbook::tool
