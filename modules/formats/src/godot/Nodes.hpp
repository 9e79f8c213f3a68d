// What the node that shows a scene's frames adds to them.
#pragma once

#include "godot/Resources.hpp"

namespace flipbook::formats::godot {

/// Whether a property of a Sprite2D says which part of which texture it shows.
bool choosesPicture(std::string_view property);
/// The properties that the functions here read.
bool isNodeProperty(std::string_view key);

/// Warns of what the node does to the picture that a sheet cannot hold, such as a tint.
void warnOfLooks(Load& load, const Value& node);

/// The node's speed_scale, which is negative to play backwards. `node` may be null.
double speedScaleOf(Load& load, const Value* node);

/// For a loop mode as Godot writes it: false or 0, true or 1, or 2 for a ping-pong.
Mode modeOf(std::string_view loop, bool backwards);

/// Godot sets each frame's centre at the node, unless that says otherwise. Frames of different sizes need that as their
/// pivots to line up. Those of one size get none, like the cells of a grid.
class Pivots {
public:
    /// For a frame that is not blank. `node` may be null, and `offset` replaces the node's own.
    void add(std::size_t frame, const Value* node, const Value* offset = nullptr);
    void apply(SheetBuilder& sheet) const;

private:
    struct Entry {
        std::size_t frame;
        sf::Vector2<double> offset;
        bool isCentred;
        bool isIn3D;
    };
    std::vector<Entry> m_entries;
};

} // namespace flipbook::formats::godot
