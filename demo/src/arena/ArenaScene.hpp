#pragma once

#include "Arena.hpp"
#include "Keys.hpp"
#include "Scene.hpp"
#include "Timings.hpp"

#include <cstddef>
#include <optional>
#include <vector>

namespace demo {

/// A top-down fight with thousands. Arena.cpp has the game; this gives it keys, a camera and a status line.
class ArenaScene : public Scene {
public:
    explicit ArenaScene(const std::filesystem::path& artFolder) : Scene("arena", artFolder) {}

    void start(flipbook::Context& context) override;
    bool handleEvent(const sf::Event& event) override;
    /// Not the fixed update, where a slow frame would bring on several updates and so a slower one.
    void update(flipbook::Duration elapsed) override;
    void draw(sf::RenderTarget& target, float fraction) override;

    [[nodiscard]] std::vector<ui::Control> controls() const override;
    [[nodiscard]] Script script() const override;
    void checkOutcome() const override;

private:
    [[nodiscard]] sf::View camera() const;
    void drawStatus(sf::RenderTarget& target) const;

    std::optional<arena::Art> m_art;
    std::optional<arena::Arena> m_arena;
    Keys m_keys;
    flipbook::SpriteBatch m_batch;
    std::vector<std::byte> m_saved;
    std::size_t m_mostEnemies = 0;
    Timings m_updating, m_sorting, m_drawing;
};

} // namespace demo
