#pragma once

#include "Batch.hpp"
#include "playback/MemberStore.hpp"

#include <span>
#include <vector>

namespace flipbook::detail {

/// Makes a crowd's members into quads. They must have been refreshed. It finds out by itself which have changed.
class CrowdDrawing {
public:
    /// Writes those of the members whose row is not their Members::drawnRows.
    std::span<const sf::Vertex> vertices(MemberStore& crowd);
    void draw(MemberStore& crowd, sf::RenderTarget& target, sf::RenderStates states);
    void addTo(Batch& batch, const MemberStore& crowd);

    /// For a flash that a member has been given.
    void noteFlash(const Flash& flash, std::uint64_t now) {
        if (flash.showsAt(m_lastFlash.showsAt(now) ? m_lastFlash.end : now)) m_lastFlash = flash;
    }

private:
    /// Sees that there is a quad for each row.
    void makeQuads(const MemberStore& crowd);
    /// Whether no member has more to draw than its picture.
    [[nodiscard]] bool isPlain(const MemberStore& crowd) const {
        return !m_lastFlash.showsAt(crowd.clock()) && !crowd.members.styles.isUsed();
    }

    std::uint64_t m_tablesMade = 0; ///< The crowd's, when the quads were made.
    std::vector<Quad> m_quads;
    bool m_haveOneShape = true; ///< The quads differ only in their texture coordinates.
    Bounds m_reach;             ///< All the quads lie within it.

    Axes m_zoom; ///< At which the crowd was last drawn.
    Bias m_bias;
    std::vector<Corners> m_texCoords; ///< Of each quad, with that bias. While it is empty, no vertex is up to date.
    std::vector<sf::Vertex> m_vertices;
    Lazy<Batch> m_ownBatch; ///< Draws the crowd while a member takes more than one quad.

    Flash m_lastFlash; ///< No member's ends later.
};

} // namespace flipbook::detail
