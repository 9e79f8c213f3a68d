#pragma once

#include <crowd/Pieces.hpp>

#include <SFML/Graphics/RenderStates.hpp>

#include <span>
#include <vector>

namespace flipbook::detail {

/// What a target's view shows of something that is drawn through the transform.
Bounds areaInView(const sf::RenderTarget& target, const sf::Transform& transform);
/// The same for an area that is given, which may be Bounds::everywhere().
Bounds areaBefore(const sf::Transform& transform, const Bounds& area);

/// The triangles of a row of pieces from one sheet, to be drawn at one zoom.
class Mesh {
public:
    struct Place {
        std::size_t index = 0;
        sf::Vector2f anchor;
    };

    /// Empties it, and keeps its memory.
    void start(const Sheet& sheet, const Axes& zoom);
    /// The piece as add() and replace() take it: with the texture coordinates that are right at this zoom.
    [[nodiscard]] Piece prepared(Piece piece);

    void add(const Piece& piece, sf::Vector2f anchor) {
        if ((m_count + 1) * m_verticesEach > m_vertices.size()) grow();
        if (m_runs.empty() || m_runs.back().page != piece.page) m_runs.push_back({piece.page});
        write(m_count, piece, anchor);
        m_runs.back().end = ++m_count;
    }
    /// Both pieces must be on one page.
    void replace(std::span<const Place> places, const Piece& old, const Piece& fresh);

    [[nodiscard]] std::size_t size() const { return m_count; }
    /// How many vertices it has memory for.
    [[nodiscard]] std::size_t capacity() const { return m_vertices.size(); }
    /// Draws the pieces from `first` up to `end`, with a call for each run on one page.
    void draw(sf::RenderTarget& target, sf::RenderStates states, const Sheet& sheet, std::size_t first,
              std::size_t end) const;

private:
    struct Run {
        std::size_t page = 0;
        std::size_t end = 0;
    };

    void grow();
    void write(std::size_t index, const Piece& piece, sf::Vector2f anchor) {
        const Corners corners = moved(piece.quad.positions, anchor);
        sf::Vertex* vertices = &m_vertices[index * m_verticesEach];
        if (m_verticesEach == verticesPerQuad) writeQuad(vertices, corners, piece.quad.texCoords, piece.color);
        else writeWithClampedEdges(vertices, {corners, piece.quad.texCoords}, piece.color);
    }
    static void writeWithClampedEdges(sf::Vertex* vertices, const Quad& quad, sf::Color color);

    Bias m_bias;
    std::size_t m_verticesEach = verticesPerQuad;
    std::size_t m_count = 0;
    std::vector<sf::Vertex> m_vertices; ///< Never shrinks, which saves filling it again.
    std::vector<Run> m_runs;
};

} // namespace flipbook::detail
