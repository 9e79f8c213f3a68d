#pragma once

#include "read/TilesetReader.hpp"

namespace flipbook::tiled {

/// Turns the global ids of a map or a template into cells.
class TileNumbers {
public:
    struct Numbered {
        std::uint32_t kind = 0;
        const detail::Tileset* tileset = nullptr;
        std::string_view fault{}; ///< Why it cannot be shown.
    };

    TileNumbers(Load& load, detail::Tilesets& tilesets) : m_load(load), m_tilesets(tilesets) {}

    TileIds ids;

    /// For an id that is not 0, whatever its flip. Throws Error if no tileset has it.
    const Numbered& operator[](detail::Cell id) {
        const auto known = m_known.find(id.kind());
        return known != m_known.end() ? known->second : learn(id.kind());
    }

private:
    const Numbered& learn(std::uint32_t id);

    Load& m_load;
    detail::Tilesets& m_tilesets;
    std::unordered_map<std::uint32_t, Numbered> m_known;
};

} // namespace flipbook::tiled
