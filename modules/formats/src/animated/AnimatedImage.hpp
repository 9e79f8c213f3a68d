// Image files that hold an animation of their own: GIF and animated PNG.
#pragma once

#include <formats/SheetBuilder.hpp>

namespace flipbook::formats {

struct AnimatedImage {
    struct Still {
        detail::ImagePtr picture; ///< Whole, as it is shown.
        Duration delay;           ///< Zero if the file's is too short to be meant.
    };
    std::vector<Still> frames;
    int passes = 0;                               ///< 0 for ever.
    std::string_view shortDelays = "delays of 0"; ///< Those that are too short, for a warning.
};

AnimatedImage decodeGif(Load& load, std::string_view bytes);

/// Whether it is a PNG file with more than one frame, or with one that is not its plain picture.
bool isAnimatedPng(std::string_view bytes);
AnimatedImage decodeAnimatedPng(Load& load, std::string_view bytes);

/// Adds its frames, named by the prefix and their numbers, and returns them with their timing.
ClipFrames addAnimatedFrames(SheetBuilder& sheet, const AnimatedImage& animation, const std::string& prefix = {});

} // namespace flipbook::formats
