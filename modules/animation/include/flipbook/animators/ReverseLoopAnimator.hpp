#pragma once

#include <flipbook/Animator.hpp>

namespace flipbook {

/// `C B A | C B A | ...`
class ReverseLoopAnimator final : public Animator {
public:
    [[nodiscard]] std::string_view name() const override { return "ReverseLoop"; }
    [[nodiscard]] Mode mirror() const override { return Mode::ForwardLoop; }
    [[nodiscard]] bool isBackward() const override { return true; }

    [[nodiscard]] Step step(const Place& place) const override {
        const bool edge = place.frame == 0;
        return {(edge ? place.frameCount : place.frame) - 1, Mode::ReverseLoop, edge};
    }
};

} // namespace flipbook
