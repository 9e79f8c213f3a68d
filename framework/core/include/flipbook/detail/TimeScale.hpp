#pragma once

#include <flipbook/Duration.hpp>

/// Not part of the interface: anything in this namespace may change.
namespace flipbook::detail {

/// Returns the speed, or throws Error if it is negative, infinite or NaN.
double checkSpeed(double speed);

/// Throws Error if the time is negative.
void checkElapsed(Duration elapsed);

/// Pauses and scales a stream of time, carrying fractions of a unit so that they do not add up.
class TimeScale {
public:
    [[nodiscard]] Duration apply(Duration elapsed);

    void setSpeed(double speed) { m_speed = checkSpeed(speed); }
    [[nodiscard]] double speed() const { return m_speed; }
    void setPaused(bool paused) { m_paused = paused; }
    [[nodiscard]] bool isPaused() const { return m_paused; }

private:
    double m_speed = 1;
    double m_carry = 0;
    bool m_paused = false;
};

} // namespace flipbook::detail
