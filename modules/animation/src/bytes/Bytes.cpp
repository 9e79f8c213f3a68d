#include <animation/Bytes.hpp>

#include <flipbook/Error.hpp>

#include <support/Text.hpp>

#include <boost/crc.hpp>

#include <algorithm>
#include <utility>

namespace flipbook::detail {
namespace {

std::uint32_t checksumOf(std::span<const std::byte> bytes) {
    boost::crc_32_type crc;
    crc.process_bytes(bytes.data(), bytes.size());
    return crc.checksum();
}

} // namespace

ByteWriter::ByteWriter(const ByteFormat& format) {
    for (const char letter : format.magic) number(letter);
    number(format.version);
}

void ByteWriter::string(std::string_view value) {
    count(value.size());
    for (const char letter : value) number(letter);
}

std::vector<std::byte> ByteWriter::finish() && {
    number(checksumOf(m_bytes));
    return std::move(m_bytes);
}

ByteReader::ByteReader(std::span<const std::byte> bytes, const ByteFormat& format)
    : m_rest(bytes.first(bytes.size() - std::min(bytes.size(), sizeof(std::uint32_t)))), m_noun(format.noun) {
    const std::span<const std::byte> body = m_rest;
    for (const char letter : format.magic)
        if (number<char>() != letter) refuse(text("it does not start as a ", m_noun, " does"));
    m_version = number<std::uint16_t>();
    if (m_version > format.version)
        throw Error(text(title(), " is damaged, or has version ", m_version,
                         " and needs a newer Flipbook: this one reads up to version ", format.version));

    const std::span<const std::byte> contents = std::exchange(m_rest, bytes.subspan(body.size()));
    if (m_version == 0 || number<std::uint32_t>() != checksumOf(body)) refuse("its checksum is wrong");
    m_rest = contents;
}

std::string ByteReader::title() const {
    return text("the saved ", m_noun);
}

std::size_t ByteReader::count() {
    const std::size_t value = number<std::uint32_t>();
    if (value > m_rest.size()) refuse("it is cut short");
    return value;
}

std::string ByteReader::string() {
    std::string value(count(), '\0');
    for (char& letter : value) letter = number<char>();
    return value;
}

void ByteReader::require(bool holds) const {
    if (!holds) refuse("it holds an impossible value");
}

void ByteReader::refuse(std::string_view how) const {
    throw Error(text(title(), " is damaged (", how, "): it must be exactly the bytes that toBytes() gave"));
}

std::span<const std::byte> ByteReader::take(std::size_t size) {
    if (size > m_rest.size()) refuse("it is cut short");
    return std::exchange(m_rest, m_rest.subspan(size)).first(size);
}

} // namespace flipbook::detail
