// Little-endian numbers and counted strings, between a header and a checksum: how snapshots and crowds are saved.
#pragma once

#include <support/LittleEndian.hpp>

#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace flipbook::detail {

struct ByteFormat {
    std::string_view magic;
    std::uint16_t version; ///< The newest.
    std::string_view noun; ///< For messages, such as "snapshot".
};

class ByteWriter {
public:
    explicit ByteWriter(const ByteFormat& format);

    template <std::integral T> void number(T value) {
        for (std::size_t i = 0; i < sizeof(T); ++i)
            m_bytes.push_back(static_cast<std::byte>(static_cast<std::uint64_t>(value) >> (8 * i) & 0xFFU));
    }
    template <class Enum> void choice(Enum value) { number(static_cast<std::uint8_t>(value)); }
    void count(std::size_t value) { number(static_cast<std::uint32_t>(value)); }
    void real(double value) { number(std::bit_cast<std::uint64_t>(value)); }
    void shortReal(float value) { number(std::bit_cast<std::uint32_t>(value)); }
    /// Returns the flag, so that what it announces can follow in an `if`.
    bool flag(bool value) {
        number<std::uint8_t>(value ? 1 : 0);
        return value;
    }
    void string(std::string_view value);
    /// Writes the tag of a part, unless that has its default value and is left out. Returns `present`.
    template <class Tag> bool part(Tag tag, bool present) {
        if (present) choice(tag);
        return present;
    }

    [[nodiscard]] std::vector<std::byte> finish() &&;

private:
    std::vector<std::byte> m_bytes;
};

/// Every function throws Error if the bytes are damaged. A checksum stops accidents but not an edited save, so whoever
/// reads has to require() that each value is possible.
class ByteReader {
public:
    /// Checks the header and the checksum.
    ByteReader(std::span<const std::byte> bytes, const ByteFormat& format);

    [[nodiscard]] std::uint16_t version() const { return m_version; }
    /// `the saved snapshot`
    [[nodiscard]] std::string title() const;

    template <std::integral T> T number() { return static_cast<T>(littleEndian(take(sizeof(T)))); }
    template <class Enum> Enum choice(Enum last) {
        const auto value = number<std::uint8_t>();
        require(value <= static_cast<std::uint8_t>(last));
        return static_cast<Enum>(value);
    }
    /// Of things that follow, so it is never above the number of bytes left.
    std::size_t count();
    double real() { return std::bit_cast<double>(number<std::uint64_t>()); }
    float shortReal() { return std::bit_cast<float>(number<std::uint32_t>()); }
    bool flag() { return number<std::uint8_t>() != 0; }
    std::string string();
    /// Calls `read` with the tag of each part. They come in rising order, and then the tag `End`.
    template <class Tag, class Read> void parts(Tag highest, Read read) {
        for (Tag last = Tag::End, tag = choice(highest); tag != Tag::End; tag = choice(highest)) {
            require(std::exchange(last, tag) < tag);
            read(tag);
        }
    }

    void require(bool holds) const;
    void requireEnd() const { require(m_rest.empty()); }

private:
    [[noreturn]] void refuse(std::string_view how) const;
    std::span<const std::byte> take(std::size_t size);

    std::span<const std::byte> m_rest;
    std::string_view m_noun;
    std::uint16_t m_version = 0;
};

} // namespace flipbook::detail
