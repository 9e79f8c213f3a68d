#pragma once

namespace demo::game {

/// What the player wants of one update.
struct Input {
    int direction = 0; ///< -1 is left and 1 is right.
    bool jumpHeld = false;
    bool jumpPressed = false; ///< Since the last update, like `attackPressed`.
    bool attackPressed = false;
};

} // namespace demo::game
