#pragma once

#include "window/Editor.hpp"
#include <support/Graphics.hpp>
#include <support/Text.hpp>

#include <gtest/gtest.h>

#include <cstdlib>

namespace flipbook::tool {

/// Works a real window with real clicks and keys, which xdotool sends through the X server.
template <class Shows> class User {
public:
    template <class... Arguments>
    explicit User(const Arguments&... arguments) : content(arguments...), screen(content.title()) {
        screen.places.emplace();
        send("search --sync --onlyvisible --name Flipbook windowfocus");
    }

    /// In the window. Throws if nothing of that name shows.
    [[nodiscard]] ImVec2 place(const std::string& name) const {
        if (!screen.places->contains(name)) throw std::runtime_error("nothing shows that is named " + name);
        return screen.places->at(name);
    }

    /// Where a pixel of the frame has its top left corner.
    [[nodiscard]] ImVec2 pixel(float x, float y) const {
        return place("frame top left") + (place("frame pixel") - place("frame top left")) * ImVec2(x, y);
    }

    void click(ImVec2 at, std::string_view how = "click 1") { send(detail::text(moveTo(at), ' ', how)); }
    void click(const std::string& name, std::string_view how = "click 1") { click(place(name), how); }
    void shiftClick(const std::string& name) { click(name, "keydown shift click 1 keyup shift"); }
    void choose(const std::string& list, const std::string& choice) { click(list), click(list + ": " + choice); }

    void drag(ImVec2 from, ImVec2 to, std::string_view then = "mouseup 1") {
        send(moveTo(from) + " mousedown 1 " + moveTo((from + to) / 2));
        send(detail::text(moveTo(to), ' ', then));
    }

    /// SFML takes a key that comes again within two milliseconds for one that is held.
    void press(std::string_view keys) { send(detail::text("key --delay 8 ", keys)); }
    /// With Enter after it. The text must have no apostrophe.
    void type(std::string_view words) { send(detail::text("type --delay 1 '", words, "\r'")); }
    void fill(const std::string& field, std::string_view words) { click(field), type(words); }

    void send(const std::string& commands) {
        // NOLINTNEXTLINE(bugprone-command-processor): the commands are the test's own.
        if (std::system(("xdotool " + commands).c_str()) != 0) throw std::runtime_error("xdotool failed: " + commands);
        screen.step(content);
    }

    /// Lets the window run until the condition holds, and says whether it came to.
    template <class Condition> bool waitUntil(const Condition& condition) {
        for (const sf::Clock clock; !condition() && clock.getElapsedTime() < sf::seconds(20);) screen.step(content);
        return condition();
    }

    /// As NAME.png in the folder that FLIPBOOK_SCREENSHOTS names, if that is set.
    void keepScreenshot(const std::string& name) {
        if (const char* folder = std::getenv("FLIPBOOK_SCREENSHOTS")) {
            screen.step(content);
            EXPECT_TRUE(picture().saveToFile(detail::text(folder, '/', name, ".png")));
        }
    }

    sf::Image picture() {
        sf::RenderTexture target;
        EXPECT_TRUE(compat::resize(target, screen.window().getSize()));
        Screen::draw(content, target);
        target.display();
        return target.getTexture().copyToImage();
    }

    Shows content;
    Screen screen;

private:
    std::string moveTo(ImVec2 at) {
        const sf::Vector2i onDesktop = screen.window().getPosition() + sf::Vector2i(toSfml(at));
        return detail::text("mousemove ", onDesktop.x, ' ', onDesktop.y);
    }
};

} // namespace flipbook::tool
