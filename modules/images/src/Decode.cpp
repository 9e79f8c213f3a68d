#include <images/Decode.hpp>

#include "ImageBytes.hpp"
#include <images/ImageHeader.hpp>
#include <support/Graphics.hpp>
#include <support/Text.hpp>

#include <SFML/System/Err.hpp>

#include <cerrno>
#include <climits>
#include <mutex>
#include <new>
#include <ostream>

namespace flipbook::detail {
namespace {

/// Mutes sf::err() while any thread decodes. That stream is global, so the count of its muters has to be too.
class Silence {
public:
    Silence() {
        const std::scoped_lock lock(shared().mutex);
        if (shared().count++ == 0) shared().buffer = sf::err().rdbuf(&shared().sink);
    }
    ~Silence() {
        const std::scoped_lock lock(shared().mutex);
        if (--shared().count == 0) sf::err().rdbuf(shared().buffer);
    }
    Silence(const Silence&) = delete;
    Silence& operator=(const Silence&) = delete;

private:
    struct Sink : std::streambuf {
        int_type overflow(int_type character) override { return traits_type::not_eof(character); }
    };
    struct Shared {
        std::mutex mutex;
        int count = 0;
        std::streambuf* buffer = nullptr;
        Sink sink;
    };
    static Shared& shared() {
        static Shared state;
        return state;
    }
};

} // namespace

ImagePtr decodeImage(std::string_view bytes, int mostSide) {
    const ClaimedSize size = imageSize(bytes);
    checkSides(size, mostSide);
    if (bytes.size() > INT_MAX || size.x * size.y > INT_MAX / 4)
        throw Error(text("an image of ", size.x, " x ", size.y, " is more than SFML can decode: split it"));
    auto image = std::make_shared<sf::Image>();
    const Silence silence;
    errno = 0;
    if (!image->loadFromMemory(bytes.data(), bytes.size())) {
        // SFML does not say why, but its decoder's malloc does.
        if (errno == ENOMEM) throw std::bad_alloc();
        refuseDamaged();
    }
    if (ClaimedSize(image->getSize()) != size) refuseDamaged();
    return image;
}

ImagePtr imageFromPixels(sf::Vector2i size, const void* rgba) {
    // NOLINTNEXTLINE(modernize-make-shared): that would copy the pixels once more, as SFML 2 cannot move an image.
    return ImagePtr(new sf::Image(compat::makeImage(sf::Vector2u(size), static_cast<const std::uint8_t*>(rgba))));
}

} // namespace flipbook::detail
