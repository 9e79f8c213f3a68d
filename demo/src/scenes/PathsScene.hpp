#pragma once

#include "Scene.hpp"
#include "scenes/SpeedKeys.hpp"

#include <flipbook/AnimatedSprite.hpp>
#include <flipbook/Player.hpp>

namespace demo {

/// Creatures that follow clips of waypoints, at several speeds.
class PathsScene : public Scene {
public:
    explicit PathsScene(const std::filesystem::path& artFolder) : Scene("paths", artFolder) {}

    [[nodiscard]] std::vector<ui::Control> controls() const override;
    [[nodiscard]] Script script() const override;
    void checkOutcome() const override;

    void start(flipbook::Context& context) override;
    bool handleEvent(const sf::Event& event) override;
    void fixedUpdate(flipbook::Duration step) override;
    void draw(sf::RenderTarget& target, float fraction) override;

private:
    struct Walker {
        double speed;
        flipbook::Player<sf::Vector2f> player;
        flipbook::AnimatedSprite sprite;
    };

    struct Route {
        flipbook::Clip<sf::Vector2f> waypoints;
        std::vector<Walker> walkers;
    };

    void addRoute(const flipbook::Clip<sf::Vector2f>& waypoints, const flipbook::Sheet& sheet, std::string_view look);
    void placeSprites();
    static void drawRoute(sf::RenderTarget& target, const Route& route, const ui::Area& panel);

    std::vector<Route> m_routes;
    SpeedKeys m_speedKeys;
    bool m_blending = true;
};

} // namespace demo
