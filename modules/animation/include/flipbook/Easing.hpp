#pragma once

#include <flipbook/detail/NeedsCpp20.hpp>

namespace flipbook {

/// Maps progress from 0 to 1 onto a blend from 0 to 1, which it may overshoot on the way.
/// Any function or capture-less lambda will do.
using Easing = float (*)(float progress);

/// The usual easings. `in` starts slowly, `out` ends slowly, and `inOut` does both.
namespace ease {

float linear(float t);       ///< At an even speed.
float hold(float t);         ///< Keeps the first value, then jumps at the end.
float inSine(float t);       ///< The gentlest curve.
float outSine(float t);      ///< The gentlest curve.
float inOutSine(float t);    ///< The gentlest curve.
float inQuad(float t);       ///< As under gravity.
float outQuad(float t);      ///< As under gravity.
float inOutQuad(float t);    ///< As under gravity.
float inCubic(float t);      ///< A marked curve.
float outCubic(float t);     ///< A marked curve.
float inOutCubic(float t);   ///< A marked curve.
float inExpo(float t);       ///< The sharpest curve.
float outExpo(float t);      ///< The sharpest curve.
float inOutExpo(float t);    ///< The sharpest curve.
float inBack(float t);       ///< Overshoots by a tenth.
float outBack(float t);      ///< Overshoots by a tenth.
float inOutBack(float t);    ///< Overshoots by a twentieth at each end.
float inElastic(float t);    ///< Swings like a spring.
float outElastic(float t);   ///< Swings like a spring.
float inOutElastic(float t); ///< Swings like a spring.
float inBounce(float t);     ///< Bounces like a ball.
float outBounce(float t);    ///< Bounces like a ball.
float inOutBounce(float t);  ///< Bounces like a ball.

} // namespace ease
} // namespace flipbook
