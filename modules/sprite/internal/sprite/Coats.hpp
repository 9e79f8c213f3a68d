// What is drawn for one sprite: its outline, its picture, and over that, for a fill or a flash, its silhouette.
#pragma once

#include <flipbook/detail/SpriteCore.hpp>

#include <sheet/TexturePage.hpp>
#include <sprite/Quad.hpp>

#include <SFML/Graphics/RenderStates.hpp>

#include <array>
#include <cstdint>
#include <span>

namespace flipbook::detail {

/// A sprite's colours at one moment.
struct Paint {
    sf::Color color;
    sf::Color fill = sf::Color::Transparent;
    sf::Color outline = sf::Color::Transparent;

    /// A flash goes over the fill.
    static Paint of(sf::Color color, const Style& style, const Flash& flash, std::uint64_t now) {
        return {color, flash.showsAt(now) ? over(flash.color, style.fill) : style.fill, style.outline};
    }
    static Paint of(sf::Color color, const SpriteCore& sprite) {
        if (!sprite.extras) return {color};
        return of(color, sprite.extras->style, sprite.extras->flash, sprite.driver.now());
    }
    /// Whether the picture is all that there is to draw.
    [[nodiscard]] bool isPlain() const { return fill.a == 0 && outline.a == 0; }

private:
    static sf::Color over(sf::Color top, sf::Color under);
};

/// One quad of a sprite.
struct Coat {
    /// Where a page has room, the texture of each of the first three has the kinds before it too.
    enum class Kind : std::uint8_t {
        Picture,
        Silhouette, ///< Blended as the picture is.
        Outline,
        AddedSilhouette ///< Its colour is added to what is there.
    };

    Kind kind = Kind::Picture;
    sf::Color color;
    Quad quad;
    bool blursNeighbours = false; ///< Then it is to be drawn withClampedEdges().
};

/// One texel larger all round, unless it is blank.
Quad grownByATexel(const Quad& quad);

/// The corners of all that is drawn for the picture.
inline Corners reachOf(const Quad& picture, const Paint& paint) {
    return paint.outline.a == 0 ? picture.positions : grownByATexel(picture).positions;
}

/// The coats of a picture, back to front. Those of a fill cover just as much as the picture alone would.
class Coats {
public:
    Coats(const TexturePage& page, const Quad& picture, const Paint& paint);

    [[nodiscard]] const Coat* begin() const { return m_coats.data(); }
    [[nodiscard]] const Coat* end() const { return m_coats.data() + m_count; }

private:
    std::array<Coat, 3> m_coats;
    std::size_t m_count = 0;
};

/// Sets the texture and the blend mode to draw these vertices with. `picture` matters only for an outline on a page
/// that has them one at a time. Throws Error if the graphics card refuses.
void prepare(sf::RenderStates& states, const TexturePage& page, Coat::Kind kind, std::span<const sf::Vertex> vertices,
             const sf::IntRect& picture);

/// The texels of a quad, whichever way it is flipped.
sf::IntRect rectOf(const Quad& picture);

} // namespace flipbook::detail
