#pragma once

#include "Scene.hpp"
#include "scenes/SpeedKeys.hpp"

#include <flipbook/AnimatedSprite.hpp>

#include <array>
#include <cstdint>

namespace demo {

/// One clip in every mode, side by side.
class ModesScene : public Scene {
public:
    explicit ModesScene(const std::filesystem::path& artFolder) : Scene("modes", artFolder) {}

    [[nodiscard]] std::vector<ui::Control> controls() const override;
    [[nodiscard]] Script script() const override;
    void checkOutcome() const override;

    void start(flipbook::Context& context) override;
    bool handleEvent(const sf::Event& event) override;
    void fixedUpdate(flipbook::Duration step) override;
    void draw(sf::RenderTarget& target, float fraction) override;

private:
    struct Lamp {
        flipbook::EventKind edge;
        std::uint64_t count = 0;
        float glow = 0;
    };

    struct Row {
        flipbook::Mode mode;
        flipbook::AnimatedSprite sprite;
        std::array<Lamp, 4> lamps{{{flipbook::EventKind::Begin},
                                   {flipbook::EventKind::Cycle},
                                   {flipbook::EventKind::End},
                                   {flipbook::EventKind::Interrupt}}};
    };

    void restartAll();
    static void drawRow(sf::RenderTarget& target, const Row& row, float top);

    std::vector<Row> m_rows;
    SpeedKeys m_speedKeys;
    bool m_lagging = false;
    flipbook::Duration m_withheld;
};

} // namespace demo
