#include "animated/AnimatedImage.hpp"

#include <chrono>

namespace flipbook::formats {

bool isGifImage(std::string_view bytes) {
    return bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a");
}

ClipFrames addAnimatedFrames(SheetBuilder& sheet, const AnimatedImage& animation, const std::string& prefix) {
    ClipFrames timed;
    timed.reserve(animation.frames.size());
    for (const auto& [picture, delay] : animation.frames) {
        const bool isTimed = delay > Duration();
        if (!isTimed) sheet.load.warn(animation.shortDelays, " are played as 100 ms, as browsers do");
        const std::size_t frame =
            sheet.addLooseFrame(text(prefix, timed.size()), sf::Vector2i(picture->getSize()), picture);
        timed.push_back({frame, isTimed ? delay : Duration(std::chrono::milliseconds(100))});
    }
    return timed;
}

} // namespace flipbook::formats
