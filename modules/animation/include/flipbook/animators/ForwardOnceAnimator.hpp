#pragma once

#include <flipbook/Animator.hpp>

namespace flipbook {

/// `A B C .` Given more passes, it starts over for each.
class ForwardOnceAnimator final : public Animator {
public:
    [[nodiscard]] std::string_view name() const override { return "ForwardOnce"; }
    [[nodiscard]] Mode mirror() const override { return Mode::ReverseOnce; }
    [[nodiscard]] int passes() const override { return 1; }

    [[nodiscard]] Step step(const Place& place) const override {
        const bool edge = place.frame + 1 == place.frameCount;
        return {edge ? 0 : place.frame + 1, Mode::ForwardOnce, edge};
    }
};

} // namespace flipbook
