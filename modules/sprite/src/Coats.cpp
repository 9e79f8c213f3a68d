#include <sprite/Coats.hpp>

namespace flipbook::detail {

std::array<Coat, 2> coatsOfFlash(const TexturePage& page, sf::Color color, sf::Color flash) {
    const auto left = static_cast<std::uint8_t>(255 - flash.a);
    const sf::Color silhouette = flash * sf::Color(255, 255, 255, color.a);
    // Two blended coats cover a translucent texel twice. Adding is always right, but takes a batch further draw calls.
    if (left > 0 && !page.isCrisp())
        return {
            {{Coat::Kind::Picture, color * sf::Color(left, left, left)}, {Coat::Kind::AddedSilhouette, silhouette}}};
    // The picture makes up the alpha that the silhouette over it lacks.
    color.a = static_cast<std::uint8_t>(left == 0 ? 0 : 255 * (color.a - silhouette.a) / (255 - silhouette.a));
    return {{{Coat::Kind::Picture, color}, {Coat::Kind::Silhouette, silhouette}}};
}

void prepare(sf::RenderStates& states, const TexturePage& page, Coat::Kind kind, std::span<const sf::Vertex> vertices) {
    compat::setTexture(states, kind == Coat::Kind::Picture ? page.texture() : page.silhouettes(vertices));
    if (kind != Coat::Kind::AddedSilhouette) return;
    states.blendMode.colorDstFactor = sf::BlendMode::Factor::One;
    states.blendMode.alphaSrcFactor = sf::BlendMode::Factor::Zero;
    states.blendMode.alphaDstFactor = sf::BlendMode::Factor::One;
}

} // namespace flipbook::detail
