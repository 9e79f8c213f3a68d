#pragma once

#include "Controls.hpp"
#include "Rollback.hpp"
#include "Scene.hpp"

#include <optional>
#include <string>
#include <vector>

namespace demo {

/// Two fighters whose moves are data. Fighter.cpp and Duel.cpp have the game; this gives it a stage and health bars.
class DuelScene : public Scene {
public:
    explicit DuelScene(const std::filesystem::path& artFolder) : Scene("duel", artFolder) {}

    void start(flipbook::Context& context) override;
    bool handleEvent(const sf::Event& event) override;
    void fixedUpdate(flipbook::Duration step) override;
    void draw(sf::RenderTarget& target, float fraction) override;

    [[nodiscard]] std::vector<ui::Control> controls() const override;
    [[nodiscard]] Script script() const override { return duel::exhibition(); }
    void checkOutcome() const override;

private:
    void drawStatus(sf::RenderTarget& target) const;

    flipbook::AnimatedSprite m_backdrop;
    std::optional<duel::Rollback> m_match;
    duel::Controls m_controls;
    flipbook::SpriteBatch m_batch;
    std::string m_fault; ///< Why the last tick could not be played.
    bool m_lagging = false;
    bool m_showsBoxes = false;
};

} // namespace demo
