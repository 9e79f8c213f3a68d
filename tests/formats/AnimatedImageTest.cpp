#include "Checking.hpp"

namespace flipbook::checking {
namespace {

TEST(AnimatedGif, DisposalFourRestoresAsThreeDoes) {
    EXPECT_EQ(pictures(load(gif({2, 1}, {{"rr"}, {"g", {}, 10, 4}, {"b", {1, 0}}}))), "rr gr rb");
}

TEST(AnimatedPng, EachFrameHasItsDelayAndTheClipItsPlays) {
    const std::vector<ApngFrame> frames{{"r", {}, {1, 25}}, {"g", {}, {7, 0}}, {"b", {}, {1, 200}}};
    EXPECT_EQ(pictures(load(apng(frames))), "r g b");
    EXPECT_THAT(warnings(load(apng(frames))), IsEmpty());
    EXPECT_EQ(timing(load(apng(frames)).clip("default")), "ForwardLoop x0: 40 70 5");
    EXPECT_EQ(timing(load(apng(frames, 3)).clip("default")), "ForwardLoop x3: 40 70 5");
    EXPECT_EQ(load(apng(frames, 1)).clip("default").mode(), Mode::ForwardOnce);
}

TEST(AnimatedPng, ADelayOfZeroPlaysAsInBrowsersWithAWarning) {
    const Sheet sheet = load(apng({{"r", {}, {0, 1}}, {"g", {}, {1, 2}}}));
    EXPECT_EQ(timing(sheet.clip("default")), "ForwardLoop x0: 100 500");
    EXPECT_THAT(warnings(sheet), ElementsAre(HasSubstr("100 ms")));
}

TEST(AnimatedPng, APatchIsKeptClearedOrTakenBackAfterItsTime) {
    const auto after = [](int disposal) {
        return pictures(load(apng({{"rrr"}, {.patch = "g", .corner = {1, 0}, .disposal = disposal}, {"b"}})));
    };
    EXPECT_EQ(after(0), "rrr rgr bgr");
    EXPECT_EQ(after(1), "rrr rgr b.r");
    EXPECT_EQ(after(2), "rrr rgr brr");
    EXPECT_EQ(pictures(load(apng({{.patch = "rr", .disposal = 2}, {"b"}}))), "rr b.");
}

TEST(AnimatedPng, APatchReplacesWhatIsUnderItOrBlendsOverIt) {
    EXPECT_EQ(pictures(load(apng({{"rr"}, {"g."}}))), "rr g.");
    EXPECT_EQ(pictures(load(apng({{"rr"}, {.patch = "g.", .blends = true}}))), "rr gr");

    const Picture halfBlue({2, 1}, sf::Color(0, 0, 255, 128));
    const sf::Image blended = load(apng({{"r."}, {.patch = halfBlue, .blends = true}})).frameImage(1);
    EXPECT_THAT(std::vector(blended.getPixelsPtr(), blended.getPixelsPtr() + 8),
                ElementsAre(127, 0, 128, 255, 0, 0, 255, 128));
}

TEST(AnimatedPng, ThePictureForProgramsThatCannotAnimateIsNoFrame) {
    EXPECT_EQ(pictures(load(apng({{"r"}, {"g"}}, 0, Picture("w")))), "r g");
}

TEST(AnimatedPng, AGridStillCutsItsFirstPictureButWarns) {
    const Sheet sheet = load(apng({{"rg"}, {"bb"}}), {}, {.grid = Grid{{1, 1}}});
    EXPECT_EQ(pictures(sheet), "r g");
    EXPECT_THAT(warnings(sheet), ElementsAre(HasSubstr("animated PNG")));
}

TEST(AnimatedPng, DamageIsRefusedAndMissingFramesAreWarnedOf) {
    EXPECT_THAT(failure([] { return load(apng({{"r"}, {"g", {1, 0}}})); }), says("byte ", "outside the image"));

    const std::string whole = apng({{"r"}, {"g"}, {"b"}});
    const std::size_t second = whole.find("fcTL", whole.find("IDAT")) - 4;
    const std::size_t third = whole.rfind("fcTL") - 4;
    const std::size_t end = whole.find("IEND") - 4;
    EXPECT_THAT(failure([&] { return load(std::string(whole).erase(second, third - second)); }), says("missing"));
    EXPECT_THAT(warnings(load(std::string(whole).erase(third, end - third))), ElementsAre(says("3 frames", "has 2")));
}

TEST(AnimatedPng, ASingleFrameIsShownAndNotThePictureForOtherPrograms) {
    EXPECT_EQ(pictures(load(apng({{"rg"}}, 0, "bb"))), "rg");
    EXPECT_EQ(pictures(load(apng({{"rg"}}, 0, "bb"), {}, {.grid = Grid{{1, 1}}})), "r g");
}

} // namespace
} // namespace flipbook::checking
