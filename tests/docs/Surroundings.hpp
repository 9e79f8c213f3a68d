// What the manual's fragments take for granted: the things that any game has. They are compiled, never linked.
#pragma once

#include <flipbook/Flipbook.hpp>

#include <SFML/Graphics.hpp>

#include <iostream>
#include <set>

namespace manual {

using namespace std::chrono_literals;

extern sf::RenderWindow window;
extern sf::Clock clock;
extern sf::Time elapsed;
extern float dt;
extern sf::Texture texture;
extern sf::Sprite tree;
extern sf::Vector2f velocity;
extern std::vector<sf::Vector2f> places;
extern flipbook::CrowdId boss;
extern flipbook::Sheet sheet;
extern flipbook::AnimatedSprite hero;
extern bool dead, moving, attackPressed, facingLeft;

} // namespace manual
