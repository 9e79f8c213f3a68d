#include "animated/AnimatedImage.hpp"
#include "without/Without.hpp"

namespace flipbook::formats {

AnimatedImage decodeGif(Load& /*load*/, std::string_view /*bytes*/) {
    refuseWithout("giflib", "GIF files");
}

} // namespace flipbook::formats
