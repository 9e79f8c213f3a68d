// The game that the benchmarks play: villagers who wander, rest and stumble, in four directions and with footsteps.
#pragma once

#include <flipbook/Crowds.hpp>

#include <support/Graphics.hpp>

#include <array>
#include <cmath>
#include <random>
#include <string>
#include <string_view>
#include <vector>

namespace flipbook::bench {

inline constexpr Duration oneTick = fps(60);
inline constexpr unsigned screenWidth = 1920;
inline constexpr unsigned screenHeight = 1080;
inline constexpr unsigned frameSide = 32; ///< Of a frame, whose pivot is the middle of its bottom edge.
inline constexpr unsigned framesEach = 8; ///< Of each clip.
inline constexpr unsigned ticksEach = 6;

enum class Action : unsigned { Rest, Wander, Stumble };
inline constexpr std::array<std::string_view, 3> clipNames{"rest", "wander", "stumble"};

/// A row for each action in each of right, down, left and up.
inline Sheet villagerSheet() {
    Sheet sheet = Sheet::fromGrid(compat::makeImage({framesEach * frameSide, 12 * frameSide}, sf::Color::White),
                                  {.cell = {frameSide, frameSide}});
    std::size_t row = 0;
    for (const std::string_view action : clipNames)
        for (const char* direction : {"_right", "_down", "_left", "_up"})
            sheet.addClip(std::string(action) + direction, sheet.row(row++), {.fps = 60.0 / ticksEach});
    sheet.addMarker("wander", 2, "footstep");
    sheet.addMarker("wander", 6, "footstep");
    sheet.setAnchor({0.5F, 1});
    return sheet;
}

/// What the game has decided for one villager in this frame.
struct Villager {
    sf::Vector2f position;
    sf::Vector2f heading{0, 1};
    Action action = Action::Rest;
    bool stumbles = false;

    [[nodiscard]] std::string_view clip() const { return clipNames[static_cast<unsigned>(action)]; }
};

/// On average each turns every second, starts or stops every three, and stumbles every ten.
class Village {
public:
    /// It is `screens` wide and high.
    Village(std::int64_t count, float screens) : villagers(static_cast<std::size_t>(count)) {
        std::uniform_real_distribution<float> along(0, screens);
        for (Villager& each : villagers) {
            each.position = {along(m_random) * screenWidth, along(m_random) * screenHeight};
            each.action = m_random() % 2 == 0 ? Action::Rest : Action::Wander;
        }
    }

    void think() {
        const std::array<sf::Vector2f, 4> headings{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
        for (Villager& each : villagers) {
            const auto dice = m_random() % 1800;
            if (dice < 40) each.heading = headings[dice % 4];
            if (dice >= 40 && dice < 50) each.action = each.action == Action::Rest ? Action::Wander : Action::Rest;
            each.stumbles = dice >= 50 && dice < 53;
            if (each.action == Action::Wander) each.position += each.heading * 0.5F;
        }
    }

    std::vector<Villager> villagers;

private:
    std::minstd_rand m_random{1};
};

} // namespace flipbook::bench
