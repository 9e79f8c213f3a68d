// What the node that shows a scene's frames adds to them.
#pragma once

#include "godot/Resources.hpp"

namespace flipbook::formats::godot {

/// Whether a property of a Sprite2D says which part of which texture it shows.
bool choosesPicture(std::string_view property);
/// The properties that the functions here read.
bool isNodeProperty(std::string_view key);

/// Warns of what the node does to the picture that a sheet cannot hold, such as a tint.
void warnOfLooks(Load& load, const Value& node, bool flipsAreDrawn);

/// Whether a node with this value looks the same as with none.
bool isNeutral(std::string_view property, const Value& value);

/// The node's speed_scale, which is negative to play backwards. `node` may be null.
double speedScaleOf(Load& load, const Value* node);

/// For a loop mode as Godot writes it: false or 0, true or 1, or 2 for a ping-pong.
Mode modeOf(std::string_view loop, bool backwards);

/// Where a node puts its picture.
struct Placement {
    sf::Vector2<double> offset{};
    sf::Vector2<double> position{}; ///< Of the node among the others that one player animates, in its own pixels.
    bool isCentred = true;
    bool isIn3D = false;

    friend bool operator==(const Placement&, const Placement&) = default;
};

/// `node` may be null.
Placement placementOf(const Value* node);

/// Godot sets each frame's centre at the node, unless that says otherwise. Frames of different sizes or placements need
/// that as their pivots to line up. Those that are all alike get none, like the cells of a grid.
class Pivots {
public:
    /// For a frame that is not blank.
    void add(std::size_t frame, const Placement& placement) { m_entries.push_back({placement, frame}); }
    void apply(SheetBuilder& sheet) const;

private:
    struct PlacedFrame : Placement {
        std::size_t frame;
    };
    std::vector<PlacedFrame> m_entries;
};

} // namespace flipbook::formats::godot
