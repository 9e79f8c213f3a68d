// What is drawn for one sprite: its picture, and over that, while it flashes, its silhouette.
#pragma once

#include <sheet/TexturePage.hpp>
#include <sprite/Quad.hpp>

#include <SFML/Graphics/RenderStates.hpp>

#include <array>
#include <cstdint>
#include <span>

namespace flipbook::detail {

/// One drawing of a sprite's quad.
struct Coat {
    enum class Kind : std::uint8_t {
        Picture,
        Silhouette,     ///< Blended as the picture is.
        AddedSilhouette ///< Its colour is added to what is there.
    };

    Kind kind = Kind::Picture;
    sf::Color color;
};

/// Together they cover just as much as the picture alone would in `color`, whatever the flash's strength.
std::array<Coat, 2> coatsOfFlash(const TexturePage& page, sf::Color color, sf::Color flash);

/// The quad of a picture, with the texture coordinates for this coat.
inline Quad quadOfCoat(Quad quad, const TexturePage& page, Coat::Kind kind) {
    if (kind != Coat::Kind::Picture) quad.texCoords = moved(quad.texCoords, {0, page.silhouetteShift()});
    return quad;
}

/// Sets the texture and the blend mode to draw these vertices with. Throws Error if the graphics card refuses.
void prepare(sf::RenderStates& states, const TexturePage& page, Coat::Kind kind, std::span<const sf::Vertex> vertices);

} // namespace flipbook::detail
