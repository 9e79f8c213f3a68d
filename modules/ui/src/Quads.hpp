#pragma once

#include <ui/Area.hpp>

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Vertex.hpp>

#include <vector>

namespace flipbook::ui {

/// Collects coloured quadrilaterals for one draw call.
class Quads {
public:
    /// The corners go round the edge.
    void add(sf::Vector2f a, sf::Vector2f b, sf::Vector2f c, sf::Vector2f d, sf::Color color) {
        for (const sf::Vector2f corner : {a, b, c, a, c, d}) m_vertices.push_back(sf::Vertex{corner, color, {}});
    }
    void add(const Area& area, sf::Color color) {
        if (area.width <= 0 || area.height <= 0) return;
        add(area.corner(), {area.right(), area.y}, {area.right(), area.bottom()}, {area.x, area.bottom()}, color);
    }
    void drawOn(sf::RenderTarget& target) const {
        target.draw(m_vertices.data(), m_vertices.size(), sf::PrimitiveType::Triangles);
    }

private:
    std::vector<sf::Vertex> m_vertices;
};

} // namespace flipbook::ui
