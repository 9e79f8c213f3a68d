#pragma once

#include <flipbook/Sheet.hpp>

#include <crowd/Pieces.hpp>
#include <tiles/Cells.hpp>

#include <optional>
#include <vector>

namespace flipbook::detail {

/// What any number of cells may show.
struct TileKind {
    std::size_t frame = 0;             ///< Of the sheet, unless there is a clip.
    std::optional<SheetClip> clip{};   ///< One with a name follows the sheet's clip of that name.
    std::optional<sf::Vector2f> box{}; ///< The size to which each frame is stretched.
    bool keepsShape = false;           ///< A frame is instead made to fit within the box.
    sf::Vector2f offset{};             ///< In a frame's pixels.
};

/// The kinds of tile of a layer or a map, with their sheet and their clock.
class Palette {
public:
    Palette(const Sheet& sheet, bool isHexagonal) : m_sheet(sheet), m_isHexagonal(isHexagonal) {}

    /// Returns its number, from 1.
    std::uint32_t add(TileKind kind);
    [[nodiscard]] const TileKind& operator[](std::uint32_t kind) const { return m_entries[kind - 1].kind; }
    [[nodiscard]] std::size_t size() const { return m_entries.size(); }

    [[nodiscard]] const Sheet& sheet() const { return m_sheet; }
    void setSheet(const Sheet& sheet);
    /// Takes on the changes to the sheet. Call it before asking what anything shows.
    void followSheet();
    /// Goes up whenever what pieceOf() gave may no longer hold.
    [[nodiscard]] std::uint64_t revision() const { return m_revision; }

    [[nodiscard]] Duration time() const { return m_time; }
    /// These two throw Error if the time is negative.
    void setTime(Duration time);
    void update(Duration elapsed);
    /// The frame of the sheet that it shows now.
    [[nodiscard]] std::size_t frameOf(std::uint32_t kind);

    /// The cell with this frame showing, from the bottom left corner of its box. `box` replaces that of its kind.
    [[nodiscard]] Piece pieceOf(Cell cell, std::size_t frame, std::optional<sf::Vector2f> box = {}) const;
    /// All that it ever covers.
    [[nodiscard]] Bounds reachOf(Cell cell, std::optional<sf::Vector2f> box = {}) const;

private:
    struct Entry {
        TileKind kind;
        std::optional<Duration> shownAt{}; ///< When its clip was last asked.
        std::size_t shown = 0;
    };

    Sheet m_sheet;
    bool m_isHexagonal;
    std::vector<Entry> m_entries;
    Duration m_time;
    std::uint64_t m_sheetRevision = 0;
    std::uint64_t m_revision = 1;
};

/// The piece, at `anchor` and then through the transform.
Piece placed(Piece piece, sf::Vector2f anchor, const sf::Transform& transform);

} // namespace flipbook::detail
