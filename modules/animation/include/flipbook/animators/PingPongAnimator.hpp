#pragma once

#include <flipbook/Animator.hpp>

namespace flipbook {

/// `A B C | B A | B C | ...` The way out of a ping-pong: at the last frame it hands over to its mirror.
class PingPongAnimator final : public Animator {
public:
    [[nodiscard]] std::string_view name() const override { return "PingPong"; }
    [[nodiscard]] Mode mirror() const override { return Mode::PingPongReverse; }
    [[nodiscard]] int roundTrip() const override { return 2; }

    [[nodiscard]] Step step(const Place& place) const override {
        if (place.frame + 1 < place.frameCount) return {place.frame + 1, Mode::PingPong, false};
        const bool stay = place.holdEnds || place.frameCount == 1;
        return {stay ? place.frame : place.frame - 1, mirror(), true};
    }
};

} // namespace flipbook
