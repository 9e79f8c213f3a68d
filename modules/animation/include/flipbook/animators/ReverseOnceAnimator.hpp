#pragma once

#include <flipbook/Animator.hpp>

namespace flipbook {

/// `C B A .` Given more passes, it starts over for each.
class ReverseOnceAnimator final : public Animator {
public:
    [[nodiscard]] std::string_view name() const override { return "ReverseOnce"; }
    [[nodiscard]] Mode mirror() const override { return Mode::ForwardOnce; }
    [[nodiscard]] bool isBackward() const override { return true; }
    [[nodiscard]] int passes() const override { return 1; }

    [[nodiscard]] Step step(const Place& place) const override {
        const bool edge = place.frame == 0;
        return {(edge ? place.frameCount : place.frame) - 1, Mode::ReverseOnce, edge};
    }
};

} // namespace flipbook
