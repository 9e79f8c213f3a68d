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

bool inflateCells(std::span<char> out, std::string_view deflated) {
    constexpr int eitherHeader = 32;
    z_stream stream{};
    if (inflateInit2(&stream, MAX_WBITS + eitherHeader) != Z_OK) throw std::bad_alloc();
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(deflated.data()));
    stream.avail_in = static_cast<uInt>(deflated.size());
    stream.next_out = reinterpret_cast<Bytef*>(out.data());
    stream.avail_out = static_cast<uInt>(out.size());
    const int result = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (result == Z_MEM_ERROR) throw std::bad_alloc();
    return result == Z_STREAM_END && stream.total_out == out.size();
}

detail::ImagePtr decodeChecked(std::string_view bytes) {
    return detail::decodeImage(bytes, inflatesWithin);
}

} // namespace flipbook::formats
