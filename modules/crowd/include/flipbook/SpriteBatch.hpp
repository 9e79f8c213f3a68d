#pragma once

#include <flipbook/Sheet.hpp>

#include <SFML/Graphics/Drawable.hpp>
#include <SFML/Graphics/RenderStates.hpp>
#include <SFML/Graphics/Vertex.hpp>

#include <cstddef>
#include <vector>

namespace sf {
class Sprite;
} // namespace sf

namespace flipbook {

class AnimatedSprite;

/// Draws ordinary sprites in the order of adding, with one call for each run of one texture.
/// It copies how a sprite looks when added, so clear and fill it every frame; it keeps its memory.
class SpriteBatch : public sf::Drawable {
public:
    /// Keeps the sprite's sheet alive until clear(). Needs a display.
    void add(const AnimatedSprite& sprite);
    /// The sprite's texture must live until clear().
    void add(const sf::Sprite& sprite);
    /// Forgets every sprite.
    void clear();

    /// How many calls drawing it takes.
    [[nodiscard]] std::size_t drawCalls() const { return m_runs.size(); }

private:
    struct Run {
        const sf::Texture* texture;
        std::size_t end; ///< Of its vertices.
    };

    sf::Vertex* append(const sf::Texture& texture);
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

    std::vector<sf::Vertex> m_vertices; ///< Never shrinks, which saves constructing them again each frame.
    std::vector<Run> m_runs;
    std::vector<Sheet> m_sheets;
};

} // namespace flipbook
