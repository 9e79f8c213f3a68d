#pragma once

#include "Scene.hpp"
#include "Timings.hpp"
#include "scenes/Audience.hpp"

#include <array>
#include <optional>

namespace demo {

/// Very many sprites, and what each way of playing and drawing them costs.
class CrowdScene : public Scene {
public:
    explicit CrowdScene(const std::filesystem::path& artFolder) : Scene("crowd", artFolder) {}

    [[nodiscard]] std::vector<ui::Control> controls() const override;
    [[nodiscard]] Script script() const override;
    void checkOutcome() const override;

    void start(flipbook::Context& context) override;
    bool handleEvent(const sf::Event& event) override;
    /// Not the fixed update, where a slow frame would bring on several updates and so a slower one.
    void update(flipbook::Duration elapsed) override;
    void draw(sf::RenderTarget& target, float fraction) override;

private:
    struct Cost {
        Timings update;
        Timings draw;
    };

    void seatAudience();
    void drawCosts(sf::RenderTarget& target) const;

    std::optional<flipbook::Sheet> m_critters;
    std::unique_ptr<Audience> m_audience;
    Technique m_technique = Technique::Crowd;
    std::size_t m_count = 100'000;
    flipbook::Duration m_time;
    std::array<Cost, 3> m_costs; ///< By technique, at the present count.
};

} // namespace demo
