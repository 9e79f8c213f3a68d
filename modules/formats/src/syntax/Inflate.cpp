#include <formats/Inflate.hpp>

#include <zlib.h>

#include <new>

namespace flipbook::formats {
namespace {

bool inflatesWithin(const std::vector<std::string_view>& deflated, std::uint64_t mostBytes) {
    z_stream stream{};
    if (inflateInit(&stream) != Z_OK) throw std::bad_alloc();
    std::vector<Bytef> block(65'536);
    std::uint64_t size = 0;
    int result = Z_OK;
    for (const std::string_view piece : deflated) {
        stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(piece.data()));
        stream.avail_in = static_cast<uInt>(piece.size());
        while (result == Z_OK && stream.avail_in > 0 && size <= mostBytes) {
            stream.next_out = block.data();
            stream.avail_out = static_cast<uInt>(block.size());
            result = inflate(&stream, Z_NO_FLUSH);
            size += block.size() - stream.avail_out;
        }
    }
    inflateEnd(&stream);
    if (result == Z_MEM_ERROR) throw std::bad_alloc();
    return result == Z_STREAM_END && size <= mostBytes;
}

} // namespace

bool inflateInto(std::span<std::uint8_t> out, std::string_view deflated) {
    auto length = static_cast<uLongf>(out.size());
    const int result = uncompress(out.data(), &length, reinterpret_cast<const Bytef*>(deflated.data()),
                                  static_cast<uLong>(deflated.size()));
    if (result == Z_MEM_ERROR) throw std::bad_alloc();
    return (result == Z_OK || result == Z_BUF_ERROR) && length == out.size();
}

detail::ImagePtr decodeChecked(std::string_view bytes) {
    return detail::decodeImage(bytes, inflatesWithin);
}

} // namespace flipbook::formats
