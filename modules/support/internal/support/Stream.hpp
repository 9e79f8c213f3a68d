// Where SFML 2 and SFML 3 differ in streams. Only the files of this folder look at SFML's version.
#pragma once

#include <SFML/Config.hpp>
#include <SFML/System/InputStream.hpp>
#include <SFML/System/MemoryInputStream.hpp>

#include <cstddef>
#include <optional>

namespace flipbook::compat {

#if SFML_VERSION_MAJOR >= 3

inline std::optional<std::size_t> sizeOf(sf::InputStream& stream) {
    return stream.getSize();
}
inline std::optional<std::size_t> read(sf::InputStream& stream, void* data, std::size_t size) {
    return stream.read(data, size);
}
inline sf::MemoryInputStream memoryStream(const void* data, std::size_t size) {
    return {data, size};
}

#else

inline std::optional<std::size_t> sizeOf(sf::InputStream& stream) {
    const sf::Int64 size = stream.getSize();
    return size < 0 ? std::nullopt : std::optional(static_cast<std::size_t>(size));
}
inline std::optional<std::size_t> read(sf::InputStream& stream, void* data, std::size_t size) {
    const sf::Int64 count = stream.read(data, static_cast<sf::Int64>(size));
    return count < 0 ? std::nullopt : std::optional(static_cast<std::size_t>(count));
}
inline sf::MemoryInputStream memoryStream(const void* data, std::size_t size) {
    sf::MemoryInputStream stream;
    stream.open(data, size);
    return stream;
}

#endif

inline void rewind(sf::InputStream& stream) {
    static_cast<void>(stream.seek(0));
}

} // namespace flipbook::compat
