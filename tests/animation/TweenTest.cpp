#include "support/Playing.hpp"

namespace flipbook::test {
namespace {

TEST(Tween, MovesThroughItsKeysWithTheirEasings) {
    Tween<float> tween({{10, 100ms}, {20, 200ms, ease::inQuad}, {100}});
    EXPECT_EQ(tween.value(), 10);
    tween.play();
    tween.update(50ms);
    EXPECT_FLOAT_EQ(tween.value(), 15);
    tween.update(150ms);
    EXPECT_FLOAT_EQ(tween.value(), 40);
    tween.update(100ms);
    EXPECT_EQ(tween.value(), 100);
    EXPECT_TRUE(tween.isFinished());
}

TEST(Tween, ReversingHalfWayDoesNotJump) {
    Tween<float> door({{0, 500ms, ease::outCubic}, {90}});
    door.play();
    door.update(100ms);
    const float early = door.value();
    door.update(100ms);
    const float late = door.value();
    door.reverse();
    EXPECT_FLOAT_EQ(door.value(), late);
    door.update(100ms);
    EXPECT_FLOAT_EQ(door.value(), early);
    door.update(100ms);
    EXPECT_EQ(door.value(), 0);
    EXPECT_TRUE(door.isFinished());
}

TEST(Tween, HasTheSameModesAndSignalsAsAPlayer) {
    Tween<int> swing({{0, 100ms, ease::linear, {"shut"}}, {90, {}, ease::linear, {"open"}}},
                     {.mode = Mode::PingPong, .passes = 2});
    Score score(swing);
    swing.play();
    swing.update(150ms);
    EXPECT_EQ(swing.value(), 45);
    const auto saved = swing.snapshot();
    swing.update(50ms);
    EXPECT_EQ(score.take(), "<A[shut]BC[open]|BA[shut].");
    swing.restore(saved);
    EXPECT_EQ(swing.value(), 45);
}

template <class T> T quarterWay(const T& from, const T& to, Easing easing = ease::linear) {
    Tween<T> tween({{from, 100ms, easing}, {to}});
    tween.play({.offset = 25ms});
    return tween.value();
}

TEST(Tween, BlendsVectorsAndColoursAndClampsAnOvershoot) {
    EXPECT_EQ(quarterWay(sf::Vector2f(0, 8), sf::Vector2f(4, 0)), sf::Vector2f(1, 6));
    EXPECT_EQ(quarterWay(sf::Vector2i(0, 8), sf::Vector2i(7, 0)), sf::Vector2i(2, 6));
    EXPECT_EQ(quarterWay(sf::Color(0, 200, 0, 255), sf::Color(100, 0, 0, 55)), sf::Color(25, 150, 0, 205));
    EXPECT_EQ(quarterWay(sf::Color::Black, sf::Color::White, ease::inBack), sf::Color::Black);
}

TEST(Tween, TakesAnyTypeWithAnInterpolation) {
    Tween<std::string> typing({{"", 100ms}, {"hello"}}, {}, [](const std::string&, const std::string& to, float t) {
        return to.substr(0, static_cast<std::size_t>(t * static_cast<float>(to.size())));
    });
    typing.play();
    typing.update(65ms);
    EXPECT_EQ(typing.value(), "hel");
}

TEST(Tween, RefusesWhatCannotBePlayed) {
    EXPECT_THAT([] { return Tween<float>({{0, 0ms}, {1}}, {.name = "fade"}); }, refuses("\"fade\"", "zero"));
    EXPECT_THAT([] { return Tween<float>({{0, 1ms, nullptr}, {1}}); }, refuses("null easing"));
}

TEST(Easing, EveryFamilyRunsFromZeroToOneAndOutMirrorsIn) {
    using namespace ease;
    const std::vector<std::array<Easing, 3>> families{
        {inSine, outSine, inOutSine},      {inQuad, outQuad, inOutQuad}, {inCubic, outCubic, inOutCubic},
        {inExpo, outExpo, inOutExpo},      {inBack, outBack, inOutBack}, {inElastic, outElastic, inOutElastic},
        {inBounce, outBounce, inOutBounce}};
    for (const auto& family : families) {
        for (const Easing easing : family) {
            EXPECT_NEAR(easing(0), 0, 1e-6);
            EXPECT_NEAR(easing(1), 1, 1e-6);
        }
        const auto& [in, out, inOut] = family;
        EXPECT_NEAR(out(0.3F), 1 - in(0.7F), 1e-5);
        EXPECT_NEAR(inOut(0.5F), 0.5, 1e-6);
        EXPECT_LT(in(0.25F), 0.25F);
    }
    EXPECT_FLOAT_EQ(inCubic(0.5F), 0.125F);
    EXPECT_EQ(hold(0.99F), 0);
}

} // namespace
} // namespace flipbook::test
