#pragma once

#include "Duel.hpp"

#include <cmath>
#include <cstddef>
#include <string_view>

namespace demo::duel {

/// What the computer does as the second fighter. It remembers nothing, so it needs no rolling back.
[[nodiscard]] inline Input opponent(const Duel& duel) {
    constexpr std::string_view plans = "..wwjb.wgrrl.wbjj.rwwbg.l"; // Wait, walk, jab, block, grab, retreat or lunge.
    constexpr int ticksForEach = 36;

    const auto& [player, self] = duel.fighters();
    const int ahead = player.x() < self.x() ? -1 : 1;
    const bool isNear = std::abs(player.x() - self.x()) < self.sprite().number("near").value_or(0);
    const auto tap = [&](Attack attack) {
        return Input{.attack = duel.ticksPlayed() % 9 == 0 ? attack : Attack::None};
    };

    switch (plans[static_cast<std::size_t>(duel.ticksPlayed() / ticksForEach) % plans.size()]) {
    case 'w': return {.walk = isNear ? 0 : ahead};
    case 'j': return isNear ? tap(Attack::Jab) : Input{.walk = ahead};
    case 'g': return isNear ? tap(Attack::Grab) : Input{.walk = ahead};
    case 'l': return tap(Attack::Lunge);
    case 'r': return {.walk = -ahead};
    case 'b': return {.block = true};
    default: return {};
    }
}

} // namespace demo::duel
