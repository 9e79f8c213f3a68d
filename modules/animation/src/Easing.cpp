#include <flipbook/Easing.hpp>

#include <cmath>
#include <numbers>

// Each family is one `in` curve; its `out` and `inOut` follow by symmetry.
namespace flipbook::ease {
namespace {

constexpr float pi = std::numbers::pi_v<float>;

float out(Easing in, float t) {
    return 1 - in(1 - t);
}

float inOut(Easing in, float t) {
    return t < 0.5F ? in(2 * t) / 2 : 1 - in(2 - 2 * t) / 2;
}

} // namespace

// clang-format off
float linear(float t) { return t; }
float hold(float t) { return t < 1 ? 0.F : 1.F; }

float inSine(float t) { return 1 - std::cos(t * pi / 2); }
float inQuad(float t) { return t * t; }
float inCubic(float t) { return t * t * t; }
float inExpo(float t) { return (std::exp2(10 * t) - 1) / 1023; }
float inBack(float t) { return t * t * (t + 1.70158F * (t - 1)); }
float inElastic(float t) { return inExpo(t) * std::cos((1 - t) * 2 * pi / 0.3F); }
float inBounce(float t) { return out(outBounce, t); }

float outSine(float t) { return out(inSine, t); }
float outQuad(float t) { return out(inQuad, t); }
float outCubic(float t) { return out(inCubic, t); }
float outExpo(float t) { return out(inExpo, t); }
float outBack(float t) { return out(inBack, t); }
float outElastic(float t) { return out(inElastic, t); }

float inOutSine(float t) { return inOut(inSine, t); }
float inOutQuad(float t) { return inOut(inQuad, t); }
float inOutCubic(float t) { return inOut(inCubic, t); }
float inOutExpo(float t) { return inOut(inExpo, t); }
float inOutBack(float t) { return inOut(inBack, t); }
float inOutElastic(float t) { return inOut(inElastic, t); }
float inOutBounce(float t) { return inOut(inBounce, t); }
// clang-format on

/// A fall that takes one unit of time, then three bounces, each half as long as the last.
float outBounce(float t) {
    float time = t * 2.75F + 1;
    float half = 1;
    for (int bounce = 0; bounce < 3 && time > 2 * half; ++bounce) {
        time -= 2 * half;
        half /= 2;
    }
    return 1 - time * (2 * half - time);
}

} // namespace flipbook::ease
