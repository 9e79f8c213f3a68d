// Little-endian numbers and counted strings, for saved snapshots.
#pragma once

#include <flipbook/Error.hpp>

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace flipbook::detail {

[[noreturn]] inline void refuseDamaged(const std::string& how) {
    throw Error("the saved snapshot is damaged (" + how + "): it must be exactly the bytes that toBytes() gave");
}

class ByteWriter {
public:
    template <std::integral T> void number(T value) {
        for (std::size_t i = 0; i < sizeof(T); ++i)
            bytes.push_back(static_cast<std::byte>(static_cast<std::uint64_t>(value) >> (8 * i) & 0xFFU));
    }
    void real(double value) { number(std::bit_cast<std::uint64_t>(value)); }
    /// Returns the flag, so that what it announces can follow in an `if`.
    bool flag(bool value) {
        number<std::uint8_t>(value ? 1 : 0);
        return value;
    }
    void string(std::string_view value) {
        number(static_cast<std::uint32_t>(value.size()));
        for (const char letter : value) bytes.push_back(static_cast<std::byte>(letter));
    }

    std::vector<std::byte> bytes;
};

class ByteReader {
public:
    explicit ByteReader(std::span<const std::byte> bytes) : m_rest(bytes) {}

    template <std::integral T> T number() {
        const std::span<const std::byte> bytes = take(sizeof(T));
        std::uint64_t value = 0;
        for (std::size_t i = 0; i < sizeof(T); ++i) value |= std::to_integer<std::uint64_t>(bytes[i]) << (8 * i);
        return static_cast<T>(value);
    }
    double real() { return std::bit_cast<double>(number<std::uint64_t>()); }
    bool flag() { return number<std::uint8_t>() != 0; }
    std::string string() {
        const std::span<const std::byte> bytes = take(number<std::uint32_t>());
        std::string value(bytes.size(), '\0');
        std::ranges::transform(bytes, value.begin(), [](std::byte each) { return static_cast<char>(each); });
        return value;
    }
    [[nodiscard]] bool isDone() const { return m_rest.empty(); }

private:
    std::span<const std::byte> take(std::size_t count) {
        if (count > m_rest.size()) refuseDamaged("it is cut short");
        const std::span<const std::byte> taken = m_rest.first(count);
        m_rest = m_rest.subspan(count);
        return taken;
    }

    std::span<const std::byte> m_rest;
};

} // namespace flipbook::detail
