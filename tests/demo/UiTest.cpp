#include <ui/Input.hpp>

#include <ui/Canvas.hpp>
#include <ui/Font.hpp>

#include <gtest/gtest.h>

namespace flipbook::ui {
namespace {

using Lines = std::vector<std::string>;

TEST(Font, DigitsShareOneWidth) {
    for (const char* digit : {"1", "2", "3", "4", "5", "6", "7", "8", "9"}) EXPECT_EQ(textWidth(digit), textWidth("0"));
}

TEST(Font, AnAccentedLetterIsAsWideAsItsPlainOne) {
    EXPECT_EQ(textWidth("\xC3\xA9"), textWidth("e"));
    EXPECT_EQ(textWidth("\xC3\x8E"), textWidth("I"));
}

TEST(Font, EachCharacterThatItLacksIsOnePlaceholder) {
    for (const char* other : {"\x1b", "\xC3", "\xC3\x97", "\xD0\xA9", "\xF0\x9F\x90\xB8"})
        EXPECT_EQ(textWidth(other), textWidth("\x7f"));
}

TEST(Font, ShortenedTextFitsAndKeepsBothEnds) {
    const std::string name = "characters/hero/run_left_0042";
    EXPECT_EQ(shorten(name, textWidth(name)), name);
    for (int width = 0; width < 100; ++width)
        EXPECT_LE(textWidth(shorten(name, static_cast<float>(width))), static_cast<float>(width));
    EXPECT_TRUE(shorten(name, 60).starts_with("char"));
    EXPECT_TRUE(shorten(name, 60).ends_with("0042"));
}

TEST(Font, WrappingBreaksAtSpacesNewlinesAndWithinLongWords) {
    EXPECT_EQ(wrap("00 00 00", textWidth("00 00")), (Lines{"00 00", "00"}));
    EXPECT_EQ(wrap("0\n\n0", 100), (Lines{"0", "", "0"}));
    EXPECT_EQ(wrap("00000", textWidth("00")), (Lines{"00", "00", "0"}));
    EXPECT_EQ(wrap("W\xC3\xA9", -1), (Lines{"W", "\xC3\xA9"}));
}

TEST(Canvas, ALetterboxIsCentredAndAsLargeAsFits) {
    const Canvas canvas = Canvas::letterboxed({1600, 1000}, {640, 360});
    EXPECT_EQ(canvas.scale(), 2.5);
    EXPECT_EQ(canvas.toCanvas({0, 50}), sf::Vector2i(0, 0));
    EXPECT_EQ(canvas.toCanvas({-1, 49}), sf::Vector2i(-1, -1));
    EXPECT_EQ(canvas.toCanvas(canvas.toWindow({639, 7})), sf::Vector2i(639, 7));
}

TEST(Canvas, AFillingCanvasHasAFractionalScaleOnlyInAWindowThatIsTooSmall) {
    EXPECT_EQ(Canvas::filling({320, 900}, {640, 360}).scale(), 0.5);
    EXPECT_EQ(Canvas::filling({1600, 1000}, {640, 360}).scale(), 2);
}

TEST(Canvas, AFillingCanvasGrowsWithTheWindow) {
    EXPECT_EQ(Canvas::filling({1001, 700}, {400, 280}).size(), sf::Vector2f(500, 350));
}

TEST(Input, EachEventReadsBackAsItsOwnKindAlone) {
    EXPECT_EQ(keyPressed(keyPressEvent(Key::X)), Key::X);
    EXPECT_EQ(keyReleased(keyReleaseEvent(Key::X)), Key::X);
    EXPECT_FALSE(keyPressed(keyReleaseEvent(Key::X)));
    EXPECT_FALSE(mousePressed(mouseReleaseEvent({1, 2})));
    EXPECT_EQ(resized(resizeEvent({3, 4})), sf::Vector2u(3, 4));
    EXPECT_TRUE(isFocusLost(focusLostEvent()));
    EXPECT_FALSE(isClose(focusLostEvent()));
}

TEST(Input, MappingMovesThePointerOfEveryMouseEvent) {
    const auto doubled = [](const sf::Event& event) {
        return withPointerMapped(event, [](sf::Vector2i at) { return at * 2; });
    };
    const sf::Vector2i wanted(2, 4);
    EXPECT_EQ(mousePressed(doubled(mousePressEvent({1, 2}))), wanted);
    EXPECT_EQ(mouseReleased(doubled(mouseReleaseEvent({1, 2}))), wanted);
    EXPECT_EQ(mouseMoved(doubled(mouseMoveEvent({1, 2}))), wanted);
    EXPECT_EQ(wheelScrolled(doubled(wheelEvent({-1, {1, 2}})))->at, wanted);
}

} // namespace
} // namespace flipbook::ui
