#include "window/backend/Screen.hpp"
#include <support/Graphics.hpp>

#include <algorithm>
#include <cmath>

namespace flipbook::tool {
namespace {

/// A view whose viewport is the rectangle clips to it, with no call of OpenGL's own.
bool clipTo(const ImVec4& rect, sf::RenderTarget& target) {
    const sf::Vector2f whole(target.getSize());
    const sf::Vector2f corner(std::max(std::floor(rect.x), 0.F), std::max(std::floor(rect.y), 0.F));
    const sf::Vector2f size =
        sf::Vector2f(std::min(std::floor(rect.z), whole.x), std::min(std::floor(rect.w), whole.y)) - corner;
    if (size.x <= 0 || size.y <= 0) return false;
    sf::View view(sf::FloatRect(corner, size));
    view.setViewport({{corner.x / whole.x, corner.y / whole.y}, {size.x / whole.x, size.y / whole.y}});
    target.setView(view);
    return true;
}

} // namespace

sf::Color colorOf(ImU32 packed) {
    const auto part = [&](int shift) { return static_cast<std::uint8_t>(packed >> shift); };
    return {part(IM_COL32_R_SHIFT), part(IM_COL32_G_SHIFT), part(IM_COL32_B_SHIFT), part(IM_COL32_A_SHIFT)};
}

void render(const ImDrawData& drawing, sf::RenderTarget& target) {
    std::vector<sf::Vertex> vertices;
    for (const ImDrawList* list : drawing.CmdLists) {
        for (const ImDrawCmd& command : list->CmdBuffer) {
            if (command.ElemCount == 0 || !clipTo(command.ClipRect, target)) continue;
            const auto& texture = *static_cast<const sf::Texture*>(command.GetTexID());
            const sf::Vector2f size(texture.getSize());
            vertices.clear();
            for (unsigned each = 0; each < command.ElemCount; ++each) {
                const unsigned index = command.VtxOffset + list->IdxBuffer.Data[command.IdxOffset + each];
                const ImDrawVert& vertex = list->VtxBuffer.Data[index];
                vertices.push_back(
                    {{vertex.pos.x, vertex.pos.y}, colorOf(vertex.col), {vertex.uv.x * size.x, vertex.uv.y * size.y}});
            }
            sf::RenderStates states;
            compat::setTexture(states, texture);
            target.draw(vertices.data(), vertices.size(), sf::PrimitiveType::Triangles, states);
        }
    }
}

} // namespace flipbook::tool
