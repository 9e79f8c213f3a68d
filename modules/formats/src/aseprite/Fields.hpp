#pragma once

#include <formats/Messages.hpp>
#include <images/ImageBytes.hpp>

#include <SFML/System/Vector2.hpp>

#include <cstdint>
#include <string_view>

namespace flipbook::formats::aseprite {

/// Little-endian fields from one part of an .aseprite file.
class Fields {
public:
    Fields(std::string_view bytes, std::size_t position) : m_rest(bytes), m_position(position) {}

    [[nodiscard]] std::size_t position() const { return m_position; }
    [[nodiscard]] std::size_t left() const { return m_rest.size(); }

    template <class... Parts> [[noreturn]] void fail(const Parts&... parts) const {
        refuse("byte ", m_position, ": ", parts..., ": restore the file, or save it again in Aseprite");
    }

    std::string_view take(std::size_t count) {
        if (count > left()) fail("the file is cut short or damaged");
        const std::string_view taken = m_rest.substr(0, count);
        m_rest.remove_prefix(count);
        m_position += count;
        return taken;
    }
    /// What follows a size that counts its own four bytes.
    Fields block() {
        const std::uint32_t size = dword();
        const std::size_t start = m_position;
        return {take(std::size_t{size} - 4), start};
    }

    std::uint8_t byte() { return static_cast<std::uint8_t>(take(1).front()); }
    std::uint16_t word() { return static_cast<std::uint16_t>(number(2)); }
    std::uint32_t dword() { return number(4); }
    std::string_view string() { return take(word()); }
    std::string_view name() {
        const std::string_view bytes = string();
        if (!isUtf8(bytes)) fail("the name ", Quoted{bytes}, " is not UTF-8");
        return bytes;
    }
    /// Braces fix the order in which the two are read.
    template <class T, class Stored> sf::Vector2<T> pair() {
        return {static_cast<T>(static_cast<Stored>(number(sizeof(Stored)))),
                static_cast<T>(static_cast<Stored>(number(sizeof(Stored))))};
    }

private:
    std::uint32_t number(std::size_t size) { return static_cast<std::uint32_t>(detail::little(take(size), 0, size)); }

    std::string_view m_rest;
    std::size_t m_position;
};

} // namespace flipbook::formats::aseprite
