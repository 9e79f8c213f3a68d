#include <images/Png.hpp>

#include "ImageBytes.hpp"

#include <boost/crc.hpp>

namespace flipbook::detail {

std::vector<std::string_view> pngData(std::string_view bytes) {
    std::vector<std::string_view> data;
    if (!bytes.starts_with(pngSignature)) return data;
    for (std::size_t at = pngSignature.size();;) {
        const std::int64_t length = big(bytes, at, 4);
        needBytes(bytes, static_cast<std::int64_t>(at) + 12, 1, length);
        const std::string_view type = bytes.substr(at + 4, 4);
        if (type == "IEND") return data;
        if (type == "IDAT" && length > 0) data.push_back(bytes.substr(at + 8, static_cast<std::size_t>(length)));
        at += 12 + static_cast<std::size_t>(length);
    }
}

void checkPngSums(std::string_view bytes) {
    for (const std::string_view data : pngData(bytes)) {
        const auto at = static_cast<std::size_t>(data.data() - bytes.data());
        boost::crc_32_type sum;
        sum.process_bytes(bytes.data() + at - 4, data.size() + 4); // The chunk's type counts too.
        if (static_cast<std::int64_t>(sum.checksum()) != big(bytes, at + data.size(), 4)) refuseDamaged();
    }
}

} // namespace flipbook::detail
