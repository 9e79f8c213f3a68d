#include <flipbook/Host.hpp>

#include <support/Polling.hpp>

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/System/Clock.hpp>

namespace flipbook {

void Host::run(sf::RenderWindow& window) {
    start();
    const sf::Clock clock;
    Duration then;
    while (isRunning() && window.isOpen()) {
        while (const auto event = compat::pollEvent(window))
            if (!handleEvent(*event) && compat::isClose(*event)) stop();
        const Duration now = clock.getElapsedTime();
        advance(now - std::exchange(then, now));
        if (!isRunning()) break;
        window.clear();
        draw(window);
        window.display();
    }
    stop();
}

} // namespace flipbook
