#pragma once

#include "Scene.hpp"
#include "scenes/Door.hpp"

#include <flipbook/SpriteAnimation.hpp>

#include <deque>
#include <optional>

namespace demo {

/// Fifty doors, each on its own clock, and a row of torches on one.
class DoorsScene : public Scene {
public:
    explicit DoorsScene(const std::filesystem::path& artFolder);

    [[nodiscard]] std::vector<ui::Control> controls() const override;
    [[nodiscard]] Script script() const override;
    void checkOutcome() const override;

    void start(flipbook::Context& context) override;
    bool handleEvent(const sf::Event& event) override;
    void fixedUpdate(flipbook::Duration step) override;
    void draw(sf::RenderTarget& target, float fraction) override;

private:
    [[nodiscard]] int count(Door::State state) const;
    void drawTorches(sf::RenderTarget& target) const;
    void drawTally(sf::RenderTarget& target) const;

    std::deque<Door> m_doors;
    std::optional<flipbook::SpriteAnimation> m_flame;
    flipbook::Tween<float> m_draught; ///< How far a gust has got from the top left corner.
    std::optional<sf::Vector2f> m_pointer;
    bool m_dragging = false;
};

} // namespace demo
