#include <flipbook/AnimatedSprite.hpp>
#include <flipbook/SpriteBatch.hpp>

#include <sprite/SpriteGeometry.hpp>

#include <SFML/Graphics/RenderTarget.hpp>

namespace flipbook {

void SpriteBatch::add(const AnimatedSprite& sprite) {
    const detail::SpriteCore& core = detail::Access::core(sprite);
    const SheetFrame& frame = detail::frameOf(core);
    const detail::Stance stance = detail::stanceOf(core);
    const sf::Texture& texture = detail::dataOf(core.sheet).texture(frame.page);
    if (m_sheets.empty() || m_sheets.back() != core.sheet) m_sheets.push_back(core.sheet);
    detail::writeQuad(append(texture), detail::pictureBounds(frame, stance), detail::flippedRect(frame, stance),
                      sprite.getTransform(), sprite.getColor());
}

void SpriteBatch::add(const sf::Sprite& sprite) {
    if (const sf::Texture* texture = compat::textureOf(sprite))
        detail::writeQuad(append(*texture), sprite.getLocalBounds(), sprite.getTextureRect(), sprite.getTransform(),
                          sprite.getColor());
}

void SpriteBatch::clear() {
    m_runs.clear();
    m_sheets.clear();
}

sf::Vertex* SpriteBatch::append(const sf::Texture& texture) {
    const std::size_t first = m_runs.empty() ? 0 : m_runs.back().end;
    const std::size_t end = first + detail::verticesPerQuad;
    if (end > m_vertices.size()) m_vertices.resize(end);
    if (m_runs.empty() || m_runs.back().texture != &texture) m_runs.push_back({&texture, end});
    else m_runs.back().end = end;
    return &m_vertices[first];
}

void SpriteBatch::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    std::size_t first = 0;
    for (const Run& run : m_runs) {
        compat::setTexture(states, *run.texture);
        target.draw(&m_vertices[first], run.end - first, sf::PrimitiveType::Triangles, states);
        first = run.end;
    }
}

} // namespace flipbook
