#pragma once

#include <flipbook/Animator.hpp>

namespace flipbook {

/// `A B C | A B C | ...`
class ForwardLoopAnimator final : public Animator {
public:
    [[nodiscard]] std::string_view name() const override { return "ForwardLoop"; }
    [[nodiscard]] Mode mirror() const override { return Mode::ReverseLoop; }

    [[nodiscard]] Step step(const Place& place) const override {
        const bool edge = place.frame + 1 == place.frameCount;
        return {edge ? 0 : place.frame + 1, Mode::ForwardLoop, edge};
    }
};

} // namespace flipbook
