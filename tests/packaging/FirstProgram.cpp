// The README's first program, with scripted input. It succeeds if it hears and sees what it should.
#include <flipbook/Flipbook.hpp>

#include <SFML/Graphics.hpp>

#include <iostream>

int main() try {
    const flipbook::Sheet sheet = flipbook::loadSheet("hero.aseprite");
    flipbook::AnimatedSprite hero(sheet);
    hero.setPosition({32, 48});
    int steps = 0;
    std::string ended;
    hero.onMarker("step", [&] { ++steps; });
    const boost::signals2::scoped_connection done =
        hero.onEnd([&](const flipbook::Event& event) { ended += std::string(event.clip) + ' '; });

    sf::RenderWindow window(sf::VideoMode({64, 64}), "First program");
    for (int tick = 0; tick < 30; ++tick) {
        if (tick >= 20) hero.select("die", {.passes = 1});
        else hero.select(tick > 0 ? "run" : "idle");
        if (tick == 10) hero.playOnce("attack");
        hero.setFlipX(tick > 5);
        hero.update(sf::milliseconds(100));
        window.clear();
        window.draw(hero);
        window.display();
    }
    std::cout << steps << " steps; ended: " << ended << '\n';
    return steps > 0 && ended == "attack die " ? 0 : 1;
} catch (const flipbook::Error& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
