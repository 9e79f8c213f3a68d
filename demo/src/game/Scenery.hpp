#pragma once

#include "World.hpp"

namespace demo::game {

/// Draws the backdrop, the level and all that is in it, through the world's camera, over the whole of the view.
void drawWorld(sf::RenderTarget& target, const World& world, bool withBoxes);

} // namespace demo::game
