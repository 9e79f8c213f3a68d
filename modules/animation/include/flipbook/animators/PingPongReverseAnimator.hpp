#pragma once

#include <flipbook/Animator.hpp>

namespace flipbook {

/// `C B A | B C | B A | ...` The way back of a ping-pong: at the first frame it hands over to its mirror.
class PingPongReverseAnimator final : public Animator {
public:
    [[nodiscard]] std::string_view name() const override { return "PingPongReverse"; }
    [[nodiscard]] Mode mirror() const override { return Mode::PingPong; }
    [[nodiscard]] bool isBackward() const override { return true; }
    [[nodiscard]] int roundTrip() const override { return 2; }

    [[nodiscard]] Step step(const Place& place) const override {
        if (place.frame > 0) return {place.frame - 1, Mode::PingPongReverse, false};
        const bool stay = place.holdEnds || place.frameCount == 1;
        return {stay ? place.frame : place.frame + 1, mirror(), true};
    }
};

} // namespace flipbook
