#include "ArtFolder.hpp"
#include "Demo.hpp"
#include "Options.hpp"

#include <ui/Display.hpp>
#include <ui/Graphics.hpp>

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/System/Clock.hpp>
#include <SFML/System/Err.hpp>

#include <iostream>

namespace demo {
namespace {

void runInWindow(Demo& demo, sf::Vector2u size) {
    sf::RenderWindow window(sf::VideoMode({size.x, size.y}), "Flipbook demo");
    ui::mendPlacement(window);
    window.setFramerateLimit(60);
    window.setKeyRepeatEnabled(false);
    demo.handleEvent(ui::resizeEvent(window.getSize()));

    sf::Clock clock;
    for (std::string shown;;) {
        while (const auto event = ui::pollEvent(window)) demo.handleEvent(*event);
        if (!demo.isRunning()) return;
        if (shown != demo.scene().name()) {
            shown = demo.scene().name();
            window.setTitle(shown + " - Flipbook demo");
        }
        demo.advance(clock.restart());
        demo.draw(window);
        window.display();
    }
}

void save(const sf::Image& image, const std::string& file) {
    sf::err().rdbuf(nullptr); // One message is enough.
    if (!image.saveToFile(file))
        throw flipbook::Error("cannot write " + file + ": check that its folder exists and is writable");
}

void runOffScreen(Demo& demo, sf::Vector2u size, const Options& options) {
    sf::RenderTexture picture;
    if (!ui::resize(picture, size))
        throw flipbook::Error("the graphics card cannot draw a picture of this size: try a smaller --size");

    const int scriptLength = demo.scene().script().length();
    const int steps = options.frames.value_or(options.autoplay ? scriptLength : 1);
    for (int step = 1; step <= steps; ++step) {
        demo.advance(fixedStep);
        if (!options.autoplay || step != scriptLength) continue;
        demo.scene().checkOutcome();
        std::cout << demo.scene().name() << ": the script's outcome is right after " << step << " steps\n";
    }

    // The first draw uploads the textures, and a scene may show how long drawing takes.
    for (int i = 0; i < 2; ++i) demo.draw(picture);
    picture.display();
    if (options.screenshot) save(picture.getTexture().copyToImage(), *options.screenshot);
}

void run(const Options& options, const char* argv0) {
    ui::requireDisplay("run the demo on a desktop, or under xvfb-run with --screenshot FILE");
    const bool offScreen = options.frames || options.screenshot;
    const sf::Vector2u size =
        options.size.value_or(offScreen ? sf::Vector2u(screen.size()) * 2U : ui::comfortableWindowSize(screen.size()));

    Demo demo(findArtFolder(argv0), options.scene, size);
    if (options.autoplay) demo.autoplay();
    if (offScreen) runOffScreen(demo, size, options);
    else runInWindow(demo, size);
}

} // namespace
} // namespace demo

int main(int argc, char** argv) {
    std::optional<demo::Options> options;
    try {
        options = demo::parseOptions(std::vector<std::string_view>(argv + 1, argv + argc));
        if (options->help) std::cout << demo::usage();
        else demo::run(*options, argv[0]);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "flipbook-demo: " << error.what() << '\n';
        if (options) return 1;
        std::cerr << "Run flipbook-demo --help for the options.\n";
        return 2;
    }
}
