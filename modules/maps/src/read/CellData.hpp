#pragma once

#include "read/Document.hpp"

namespace flipbook::tiled {

/// The global ids of a tile layer or of one of its chunks, row by row.
class CellData {
public:
    /// `data` holds them and `format` says how. Throws Error unless there are just `size` of them.
    CellData(const Document& document, const Value& data, const Value& format, sf::Vector2i size);

    [[nodiscard]] std::uint32_t operator[](std::size_t index) const;

private:
    void append(std::uint32_t id);
    void readCsv(const Value& data);
    void readBase64(const Value& data, std::string_view compression, std::uint64_t count);

    std::string m_bytes; ///< Four for each, the lowest first.
};

} // namespace flipbook::tiled
