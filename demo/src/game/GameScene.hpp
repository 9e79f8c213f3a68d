#pragma once

#include "Scene.hpp"

#include <filesystem>
#include <memory>
#include <vector>

namespace demo {

/// A small platformer. World.hpp has its rules; this gives it keys, a picture, lag and rewinding.
class GameScene : public Scene {
public:
    explicit GameScene(const std::filesystem::path& artFolder);
    ~GameScene() override;

    void start(flipbook::Context& context) override;
    bool handleEvent(const sf::Event& event) override;
    void fixedUpdate(flipbook::Duration step) override;
    void draw(sf::RenderTarget& target, float fraction) override;

    [[nodiscard]] std::vector<ui::Control> controls() const override;
    [[nodiscard]] Script script() const override;
    void checkOutcome() const override;

private:
    struct Game;
    std::unique_ptr<Game> m_game;
};

} // namespace demo
