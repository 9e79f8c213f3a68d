#include <flipbook/Error.hpp>
#include <flipbook/detail/TimeScale.hpp>

#include <support/Text.hpp>

#include <cmath>

namespace flipbook::detail {

double checkSpeed(double speed) {
    if (speed < 0)
        throw Error(text("a speed of ", speed, " is negative: to play a clip backwards, call reverse() instead"));
    if (!std::isfinite(speed)) throw Error(text("a speed of ", speed, " cannot be played: give a finite number"));
    return speed;
}

void checkElapsed(Duration elapsed) {
    if (elapsed < Duration())
        throw Error(text("the elapsed time is negative (", elapsed.asSeconds(),
                         " s): time only goes forward; to go back, use reverse(), seek() or restore()"));
}

Duration TimeScale::apply(Duration elapsed) {
    checkElapsed(elapsed);
    if (m_paused) return {};
    if (m_speed == 1) return elapsed;
    const double exact = static_cast<double>(elapsed.units()) * m_speed + m_carry;
    const Duration whole = Duration::fromUnits(1) * std::floor(exact);
    m_carry = exact - std::floor(exact);
    return whole;
}

} // namespace flipbook::detail
