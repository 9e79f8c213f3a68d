#include "read/CellData.hpp"

#include <formats/DataUri.hpp>
#include <formats/Inflate.hpp>
#include <support/LittleEndian.hpp>

#include <charconv>

namespace flipbook::tiled {
namespace {

constexpr std::size_t bytesPerCell = 4;
constexpr std::string_view otherFormat =
    ": in Tiled's Map Properties, set Tile Layer Format to CSV or to Base64 (zlib compressed)";

} // namespace

CellData::CellData(const Document& document, const Value& data, const Value& format, sf::Vector2i size) {
    const std::uint64_t count = static_cast<std::uint64_t>(size.x) * static_cast<std::uint64_t>(size.y);
    const std::string_view encoding = format.string("encoding");
    if (data.kind == Value::Kind::List) {
        m_bytes = data.content;
        for (const Value& id : data.children) append(globalIdOf(id));
    } else if (encoding == "base64") {
        readBase64(data, format.string("compression"), count);
    } else if (encoding == "csv") {
        readCsv(data);
    } else if (encoding.empty() && document.isXml) {
        for (const Value* tile : document.list(data, "tile", {})) {
            const Value* id = tile->find("gid");
            append(id ? globalIdOf(*id) : 0);
        }
    } else {
        refuse("line ", data.line, ": its cells are in the unknown encoding ", Quoted{encoding}, otherFormat);
    }
    if (m_bytes.size() != count * bytesPerCell)
        refuse("line ", data.line, ": it should have ", size.x, " x ", size.y, " = ", count, " cells, but has ",
               m_bytes.size() / bytesPerCell, m_bytes.size() % bytesPerCell == 0 ? "" : " and a part of one",
               saveAgain);
}

std::uint32_t CellData::operator[](std::size_t index) const {
    return static_cast<std::uint32_t>(
        detail::littleEndian(std::string_view(&m_bytes[index * bytesPerCell], bytesPerCell)));
}

void CellData::append(std::uint32_t id) {
    for (std::size_t byte = 0; byte < bytesPerCell; ++byte) m_bytes += static_cast<char>(id >> 8 * byte & 0xFFU);
}

void CellData::readCsv(const Value& data) {
    for (std::string_view rest = formats::trimmed(data.content); !rest.empty(); rest = formats::trimmed(rest)) {
        const auto start = static_cast<std::size_t>(&rest.front() - &data.content.front());
        const std::string_view word = formats::takeUntil(rest, ',');
        std::uint32_t id = 0;
        const char* end = word.data() + word.size();
        if (const auto [next, error] = std::from_chars(end - word.size(), end, id); error != std::errc() || next != end)
            refuse("line ", data.line + std::ranges::count(data.content.substr(0, start), '\n'), ": cell ",
                   m_bytes.size() / bytesPerCell, " should be the number of a tile, not ", Quoted{word}, saveAgain);
        append(id);
    }
}

void CellData::readBase64(const Value& data, std::string_view compression, std::uint64_t count) {
    if (compression == "zstd")
        refuse("line ", data.line, ": its cells are compressed with Zstandard, which is not read", otherFormat);
    if (!formats::isOneOf(compression, {"", "gzip", "zlib"}))
        refuse("line ", data.line, ": its cells have the unknown compression ", Quoted{compression}, otherFormat);
    std::optional<std::string> bytes = formats::decodeBase64(data.content);
    if (!bytes) refuse("line ", data.line, ": its cells are not in base 64", saveAgain);
    if (compression.empty()) {
        m_bytes = std::move(*bytes);
        return;
    }
    constexpr std::uint64_t bestRatio = 1032; // Of deflate.
    const bool couldHoldThem = count * bytesPerCell <= bytes->size() * bestRatio;
    if (couldHoldThem) m_bytes.resize(static_cast<std::size_t>(count * bytesPerCell));
    if (!couldHoldThem || !formats::inflateCells(m_bytes, *bytes))
        refuse("line ", data.line, ": its compressed cells are damaged, or are not the ", count, " that it should have",
               saveAgain);
}

} // namespace flipbook::tiled
