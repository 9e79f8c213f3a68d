#pragma once

#include "support/Playing.hpp"

namespace flipbook::test {

/// A player whose events are written down.
class Playing : public testing::Test {
public:
    /// The events of one update.
    std::string step(Duration elapsed) {
        player.update(elapsed);
        return score.take();
    }

    Player<char> player;
    Score score{player};
    const Clip<char> loop = letters("ABCD");
    const Clip<char> single = once("ABCD");
};

} // namespace flipbook::test
