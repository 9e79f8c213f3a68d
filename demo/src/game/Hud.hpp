// What is written over the world, in the pixels of the stage.
#pragma once

#include "EventLog.hpp"
#include "World.hpp"

#include <string_view>

namespace demo::game {

/// Hearts, coins, a hint where one is needed, and the result.
void drawHud(sf::RenderTarget& target, const World& world);
void drawLog(sf::RenderTarget& target, const EventLog& log);
/// Says that time is not running as usual.
void drawTimeNotice(sf::RenderTarget& target, std::string_view text);

} // namespace demo::game
