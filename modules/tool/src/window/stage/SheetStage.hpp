#pragma once

#include "window/Session.hpp"
#include "window/stage/Camera.hpp"
#include "window/stage/Pictures.hpp"

namespace flipbook::tool {

/// The stage while it shows all the pictures: on their image if that is a grid, or else side by side.
class SheetStage {
public:
    void layOut(Session& session, Pictures& pictures, const ImRect& area);
    /// Of the image that the grid cuts, or of its cells where that has been packed.
    [[nodiscard]] sf::Vector2i imageSize() const { return m_imageSize; }

    Camera camera;
    /// The chosen cells, as the sheet file numbers them: a list for each row or column that was chosen as such.
    std::vector<std::vector<std::size_t>> lines;

private:
    enum class Drag { Idle, Picture, Cells, Rows, Columns, CellSize, Margin };

    void arrange(const Session& session);
    [[nodiscard]] ImRect areaOf(sf::Vector2i cell) const;
    /// It may lie outside the grid.
    [[nodiscard]] sf::Vector2i cellAt(ImVec2 onScreen) const;
    [[nodiscard]] sf::Vector2i nearestCell(ImVec2 onScreen) const;
    [[nodiscard]] std::optional<std::size_t> numberOf(sf::Vector2i cell) const;
    [[nodiscard]] sf::Vector2i cellOf(std::size_t number) const;
    /// Where the rows' numbers end on the left, and the columns' at the top.
    [[nodiscard]] ImVec2 headersEnd() const;

    void paintCells(const Session& session, Pictures& pictures);
    void paintChoice(const Session& session) const;
    void paintHeaders() const;
    [[nodiscard]] Drag dragAt(const Session& session, ImVec2 pointer) const;
    void takeMouse(Session& session);
    void chooseCells(const Session& session);
    void toggleCell();
    void dragGrid(Session& session) const;

    std::uint64_t m_revision = 0;
    ImRect m_area;
    Grid m_grid;
    sf::Vector2i m_count; ///< Columns and rows.
    sf::Vector2i m_imageSize;
    bool m_isOnImage = false;
    bool m_isCutHere = false; ///< By the sheet file that is being edited.
    std::vector<std::size_t> m_numbers;

    Drag m_drag = Drag::Idle;
    std::vector<std::vector<std::size_t>> m_linesAtPress;
    sf::Vector2i m_cellAtPress;
    std::optional<sf::Vector2i> m_lastCell;
};

} // namespace flipbook::tool
