#include <images/Decode.hpp>

#include <images/ImageBytes.hpp>
#include <support/Graphics.hpp>
#include <support/Text.hpp>

#include <SFML/System/Err.hpp>
#include <boost/crc.hpp>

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

/// SFML's decoder inflates all of a PNG's data, however little the image needs, and makes up more if that never ends.
void checkPngData(std::string_view bytes, ClaimedSize size, InflateCheck inflatesWithin) {
    std::vector<std::string_view> pieces;
    forEachChunk(bytes, [&](const PngChunk& chunk) {
        if (chunk.type != "IDAT" || chunk.data.empty()) return;
        pieces.push_back(chunk.data);
        if (!inflatesWithin && pngSum(chunk.type, chunk.data) != big(bytes, chunk.start + 8 + chunk.data.size(), 4))
            refuseDamaged();
    });
    // A PNG has at most eight bytes a pixel, and fewer than eight more a row.
    const auto most = static_cast<std::uint64_t>((size.x + 1) * 8 * (size.y + 8));
    if (inflatesWithin && !pieces.empty() && !inflatesWithin(pieces, most))
        throw Error(text("the PNG's data is damaged, or far too much for its ", size.x, " x ", size.y,
                         " pixels: save it again"));
}

} // namespace

std::uint32_t pngSum(std::string_view type, std::string_view data) {
    boost::crc_32_type sum;
    for (const std::string_view part : {type, data}) sum.process_bytes(part.data(), part.size());
    return sum.checksum();
}

ImagePtr decodeImage(std::string_view bytes, InflateCheck inflatesWithin) {
    const ClaimedSize size = imageSize(bytes);
    if (bytes.size() > INT_MAX || size.x * size.y > INT_MAX / 4)
        throw Error(text("an image of ", size.x, " x ", size.y, " is more than SFML can decode: split it"));
    checkPngData(bytes, size, inflatesWithin);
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
