// Draws a Workbench, and changes nothing in it.
#pragma once

namespace sf {
class RenderTarget;
} // namespace sf

namespace flipbook::tool::viewer {

class Workbench;

/// The whole window.
void paint(sf::RenderTarget& target, const Workbench& bench);

/// The frame on its checkerboard, with its boxes. On top: the compass, what waits, and any error or warning.
void paintStage(sf::RenderTarget& target, const Workbench& bench);
/// Each frame's number, length and markers, the windows, and the playhead.
void paintTimeline(sf::RenderTarget& target, const Workbench& bench);

} // namespace flipbook::tool::viewer
