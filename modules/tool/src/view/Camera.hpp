#pragma once

#include <flipbook/Sheet.hpp>
#include <ui/Area.hpp>

namespace flipbook::tool::viewer {

/// Where frames lie on the stage, in the window's own pixels: zoom, pan and flip.
class Camera {
public:
    /// Centres these frames, with their mirrors if it turns. Unless the user has chosen a zoom, takes the largest at
    /// which they all fit.
    void centreOn(const Sheet& sheet, const std::vector<std::size_t>& frames, bool turns, sf::Vector2f stageSize);

    void changeZoom(int steps);
    void pan(sf::Vector2f by) { m_pan += by / zoom(); }
    /// Forgets the user's zoom and pan.
    void fit();

    /// A whole number or, for frames larger than the stage, one over a power of two.
    [[nodiscard]] float zoom() const;
    /// Where a place on the untrimmed frame lies. As on a sprite, it flips about the pivot, or in place without one.
    [[nodiscard]] sf::Vector2f toStage(const SheetFrame& frame, sf::Vector2f place) const;
    [[nodiscard]] ui::Area toStage(const SheetFrame& frame, sf::Vector2f corner, sf::Vector2f size) const;

    [[nodiscard]] bool showsFlippedX() const { return flipX != mirrored; }

    bool flipX = false;
    bool flipY = false;
    bool mirrored = false; ///< For a direction that is shown as the mirror of its twin.

private:
    [[nodiscard]] sf::Vector2f fromPivot(const SheetFrame& frame, sf::Vector2f place, bool flipped) const;

    sf::Vector2f m_stageSize;
    sf::Vector2f m_clipCentre;
    sf::Vector2f m_pan;
    std::size_t m_fittingZoom = 0;
    std::optional<std::size_t> m_chosenZoom;
};

} // namespace flipbook::tool::viewer
