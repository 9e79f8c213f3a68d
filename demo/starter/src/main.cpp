// A hero walks to and fro until you steer him with Left and Right. Space attacks, and Esc quits.
#include <flipbook/Flipbook.hpp>

#include <SFML/Graphics.hpp>

#include <algorithm>
#include <filesystem>
#include <iostream>

#ifndef ASSETS
#define ASSETS "assets"
#endif

namespace {

using Key = sf::Keyboard::Key;

constexpr float leftEdge = 80;
constexpr float rightEdge = 560;
constexpr float ground = 280;
constexpr float pixelsPerSecond = 220;

void handleEvents(sf::RenderWindow& window) {
#if SFML_VERSION_MAJOR >= 3
    while (const std::optional event = window.pollEvent()) {
        const auto* key = event->getIf<sf::Event::KeyPressed>();
        if (event->is<sf::Event::Closed>() || (key && key->code == Key::Escape)) window.close();
    }
#else
    for (sf::Event event{}; window.pollEvent(event);) {
        const bool escape = event.type == sf::Event::KeyPressed && event.key.code == Key::Escape;
        if (event.type == sf::Event::Closed || escape) window.close();
    }
#endif
}

} // namespace

int main() try {
    flipbook::Sheet sheet = flipbook::loadSheet(std::filesystem::path(ASSETS) / "hero.aseprite");
    flipbook::AnimatedSprite hero(sheet);
    hero.setPosition({leftEdge, ground}); // Of its pivot, which this file has between the feet.
    hero.setScale({4, 4});
    hero.onMarker("step", [] { std::cout << "step\n"; });

    sf::RectangleShape floor({640, 80});
    floor.setPosition({0, ground});
    floor.setFillColor(sf::Color(70, 110, 80));

    sf::RenderWindow window(sf::VideoMode({640, 360}), "Flipbook starter");
    window.setFramerateLimit(60);
    sf::Clock clock;
    bool steered = false;
    float direction = 1;
    while (window.isOpen()) {
        handleEvents(window);
        const sf::Time elapsed = clock.restart();

        const int keys = int{sf::Keyboard::isKeyPressed(Key::Right)} - int{sf::Keyboard::isKeyPressed(Key::Left)};
        const float x = hero.getPosition().x;
        steered = steered || keys != 0;
        if (steered) direction = static_cast<float>(keys);
        else if (x <= leftEdge) direction = 1;
        else if (x >= rightEdge) direction = -1;
        const float step = direction * pixelsPerSecond * elapsed.asSeconds();
        hero.setPosition({std::clamp(x + step, leftEdge, rightEdge), ground});

        hero.select(direction != 0 ? "run" : "idle");
        if (direction != 0) hero.setFlipX(direction < 0);
        if (sf::Keyboard::isKeyPressed(Key::Space)) hero.playOnce("attack");
        // Save in the editor, and the running game shows it.
        if (const auto result = sheet.reloadIfChanged(); !result.error.empty()) std::cerr << result.error << '\n';
        hero.update(elapsed);

        window.clear(sf::Color(60, 70, 100));
        window.draw(floor);
        window.draw(hero);
        window.display();
    }
} catch (const flipbook::Error& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
