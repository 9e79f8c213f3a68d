// What the manual's fragments take for granted: the things that any game has. They are compiled, never linked.
#pragma once

#include <flipbook/Flipbook.hpp>

#include <SFML/Graphics.hpp>

#include <iostream>

namespace manual {

using namespace std::chrono_literals;

struct Sound {
    void play();
};

extern sf::RenderWindow window;
extern sf::Clock clock;
extern sf::Time elapsed;
extern sf::Sprite otherSprite;
extern flipbook::Sheet sheet;
extern flipbook::AnimatedSprite hero;
extern Sound footstep;
extern bool dead, moving, attackPressed, facingLeft;

} // namespace manual
