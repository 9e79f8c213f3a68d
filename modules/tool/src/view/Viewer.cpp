#include "view/Viewer.hpp"

#include "view/Painting.hpp"
#include "view/Workbench.hpp"
#include <support/Text.hpp>

#include <ui/Display.hpp>

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/System/Clock.hpp>

namespace flipbook::tool {

int view(const std::filesystem::path& path, const std::function<Sheet()>& load) {
    const Sheet sheet = load();
    ui::requireDisplay("run flipbook view on a desktop, or use flipbook inspect or flipbook frames, which need none");

    const std::string name = detail::toUtf8(path.has_filename() ? path.filename() : path.parent_path().filename());
    const sf::Vector2u size = ui::comfortableWindowSize({560, 340});
    sf::RenderWindow window(sf::VideoMode({size.x, size.y}),
                            sf::String::fromUtf8(name.begin(), name.end()) + " - Flipbook");
    ui::mendPlacement(window);
    viewer::Workbench bench(sheet, name, window.getSize());

    sf::Clock clock;
    sf::Clock sinceInput;
    for (;;) {
        while (const auto event = ui::pollEvent(window)) {
            if (ui::isClose(*event) || ui::keyPressed(*event) == ui::Key::Escape) return 0;
            bench.handleEvent(*event);
            sinceInput.restart();
        }
        bench.update(clock.restart());
        viewer::paint(window, bench);

        // It may stay open all day, so a still picture is redrawn less often.
        const bool busy = bench.preview().player().isPlaying() || sinceInput.getElapsedTime() < sf::seconds(2);
        window.setFramerateLimit(busy ? 60 : 10);
        window.display();
    }
}

} // namespace flipbook::tool
