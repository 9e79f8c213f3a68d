#pragma once

#include "Script.hpp"

#include <ui/Text.hpp>

#include <algorithm>
#include <string>

namespace demo {

/// The keys for pause and speed, which several scenes share.
struct SpeedKeys {
    bool paused = false;
    double speed = 1;

    /// Says whether the key was one of its own.
    bool handleKey(Key key) {
        if (key == Key::Space) paused = !paused;
        else if (key == Key::Up) speed = std::min(speed * 2, 16.0);
        else if (key == Key::Down) speed = std::max(speed / 2, 0.125);
        else return false;
        return true;
    }

    /// `factor` is the player's speed at the usual pace.
    template <class Player> void applyTo(Player& player, double factor = 1) const {
        player.setSpeed(speed * factor);
        if (paused) player.pause();
        else player.resume();
    }

    [[nodiscard]] std::string label() const { return paused ? "paused" : flipbook::ui::text("speed ", speed, 'x'); }
};

} // namespace demo
