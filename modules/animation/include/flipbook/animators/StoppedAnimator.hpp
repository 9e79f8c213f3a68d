#pragma once

#include <flipbook/Animator.hpp>

namespace flipbook {

/// Holds its frame. Every state hands over to it when the run ends or is stopped.
class StoppedAnimator final : public Animator {
public:
    [[nodiscard]] std::string_view name() const override { return "Stopped"; }
    [[nodiscard]] Mode mirror() const override { return Mode::Stopped; }

    [[nodiscard]] Step step(const Place& place) const override { return {place.frame, Mode::Stopped, false}; }
};

} // namespace flipbook
