#include <tiles/Lattice.hpp>

#include <flipbook/Error.hpp>

#include <support/Rects.hpp>
#include <support/Text.hpp>

namespace flipbook::detail {
namespace {

/// Rounded down, and held to what a Spot can be. NaN gives the least.
int wholeSteps(double steps) {
    constexpr double most = 2.0 * farthestCell;
    return static_cast<int>(steps > -most ? std::floor(std::min(steps, most)) : -most);
}

} // namespace

Lattice::Lattice(sf::Vector2i cellSize, const TileLayout& layout, int rows)
    : m_cellSize(cellSize), m_layout(layout), m_box(cellSize), m_origin(0, cellSize.y), m_step(cellSize) {
    const int least = layout.orientation == Orientation::Orthogonal ? 1 : 2;
    if (cellSize.x < least || cellSize.y < least)
        throw Error(text("a cell of ", cellSize.x, " x ", cellSize.y, " pixels is too small: give it at least ", least,
                         " a side"));
    if (isHexagonal() && layout.hexSide < 0)
        throw Error(text("the side of a hexagon is ", layout.hexSide, " pixels long: make it 0 or more"));

    // Tiled rounds halves down where these do.
    if (layout.orientation == Orientation::Orthogonal) {
        if (layout.order == RenderOrder::LeftDown || layout.order == RenderOrder::LeftUp) m_step.x *= -1;
        if (layout.order == RenderOrder::RightUp || layout.order == RenderOrder::LeftUp) m_step.y *= -1;
    } else if (layout.orientation == Orientation::Isometric) {
        m_tip = m_step.y = m_box.y / 2;
        m_shift.x = std::floor(m_box.x / 2);
        m_origin.x = std::floor(rows * m_box.x / 2) - m_shift.x;
        // It keeps the rows of an odd height on whole pixels by putting them lower, the even ones by a whole one.
        m_origin.y += cellSize.y % 2;
        m_shift.y = -0.5 * (cellSize.y % 2);
    } else {
        const double side = isHexagonal() ? layout.hexSide : 0;
        const Vector straight = staggersColumns() ? Vector(side, 0) : Vector(0, side);
        const Vector tip(std::trunc((m_box.x - straight.x) / 2), std::trunc((m_box.y - straight.y) / 2));
        const Vector pitch = tip + straight;
        m_box = pitch + tip;
        m_tip = staggersColumns() ? tip.x : tip.y;
        m_origin = {staggersEven() ? pitch.x : 0, m_box.y};
        m_step = {2 * pitch.x, pitch.y};
        m_shift.x = staggersEven() ? -pitch.x : pitch.x;
    }
}

bool Lattice::staggersColumns() const {
    return (m_layout.orientation == Orientation::Staggered || isHexagonal()) &&
           (m_layout.stagger == Stagger::OddColumns || m_layout.stagger == Stagger::EvenColumns);
}

bool Lattice::staggersEven() const {
    return m_layout.stagger == Stagger::EvenRows || m_layout.stagger == Stagger::EvenColumns;
}

Spot Lattice::spotOf(sf::Vector2i cell) const {
    if (m_layout.orientation == Orientation::Isometric) return {cell.x + cell.y, (cell.x - cell.y) >> 1};
    if (staggersColumns()) return {2 * cell.y + ((cell.x + (staggersEven() ? 1 : 0)) & 1), cell.x >> 1};
    return {m_step.y < 0 ? -cell.y : cell.y, m_step.x < 0 ? -cell.x : cell.x};
}

sf::Vector2i Lattice::cellOf(Spot spot) const {
    const auto [row, column] = spot;
    if (m_layout.orientation == Orientation::Isometric) return {((row + 1) >> 1) + column, (row >> 1) - column};
    if (staggersColumns()) return {2 * column + ((row + (staggersEven() ? 1 : 0)) & 1), row >> 1};
    return {m_step.x < 0 ? -column : column, m_step.y < 0 ? -row : row};
}

Spots Lattice::spotsAnchoredIn(const Bounds& area) const {
    if (std::isnan(area.left) || std::isnan(area.top) || std::isnan(area.right) || std::isnan(area.bottom)) return {};
    const auto stepsBetween = [](double from, double to, double step) {
        const auto [least, most] = std::minmax({from / step, to / step});
        return std::pair(-wholeSteps(-least), wholeSteps(most));
    };
    const auto [left, right] = stepsBetween(double{area.left} - m_origin.x - std::max(m_shift.x, 0.0),
                                            double{area.right} - m_origin.x - std::min(m_shift.x, 0.0), m_step.x);
    const auto [top, bottom] =
        stepsBetween(double{area.top} - m_origin.y, double{area.bottom} - m_origin.y - m_shift.y, m_step.y);
    return {{top, left}, {bottom, right}};
}

double Lattice::distance(Vector fromMiddle) const {
    Vector away(std::abs(fromMiddle.x), std::abs(fromMiddle.y));
    Vector half = m_box / 2.0;
    if (staggersColumns()) {
        std::swap(away.x, away.y);
        std::swap(half.x, half.y);
    }
    return std::max(away.x / half.x, (away.y + away.x / half.x * m_tip) / half.y);
}

sf::Vector2i Lattice::cellAt(sf::Vector2f point) const {
    const auto within = [](double steps) { return std::clamp(wholeSteps(steps), -farthestCell, farthestCell); };
    if (m_layout.orientation == Orientation::Orthogonal)
        return {within(double{point.x} / m_box.x), within(double{point.y} / m_box.y)};

    const Vector fromFirstMiddle = Vector(point) - m_origin - Vector(m_box.x, -m_box.y) / 2.0;
    const auto nearestIn = [&](int row) {
        const Vector rest = fromFirstMiddle - Vector(0, row * m_step.y) - m_shift * static_cast<double>(row & 1);
        const int column = within(rest.x / m_step.x + 0.5);
        return std::pair(distance({rest.x - column * m_step.x, rest.y}), Spot{row, column});
    };
    const int row = within(fromFirstMiddle.y / m_step.y);
    const auto above = nearestIn(row);
    const auto below = nearestIn(row + 1);
    return cellOf(above.first < below.first ? above.second : below.second);
}

Lattice::Outline Lattice::outline() const {
    const auto [width, height] = sf::Vector2f(m_box);
    const auto tip = static_cast<float>(m_tip);
    if (staggersColumns())
        return {{{width - tip, -height},
                 {width, -height / 2},
                 {width - tip, 0},
                 {tip, 0},
                 {0, -height / 2},
                 {tip, -height}}};
    return {{{width / 2, -height}, {width, tip - height}, {width, -tip}, {width / 2, 0}, {0, -tip}, {0, tip - height}}};
}

Spot Lattice::spotBeyond(Spot spot, std::size_t side) const {
    // In rows, and in half columns to the right.
    using Steps = std::array<Spot, sideCount>;
    constexpr Steps pointedTop{{{-1, 1}, {0, 2}, {1, 1}, {1, -1}, {0, -2}, {-1, -1}}};
    constexpr Steps flatTop{{{-1, 1}, {1, 1}, {2, 0}, {1, -1}, {-1, -1}, {-2, 0}}};
    const auto [rows, halves] = (staggersColumns() ? flatTop : pointedTop)[side];
    const auto shiftOf = [&](int row) { return m_shift.x < 0 ? -(row & 1) : row & 1; };
    return {spot.row + rows, spot.column + (shiftOf(spot.row) + halves - shiftOf(spot.row + rows)) / 2};
}

sf::FloatRect Lattice::boundsOf(sf::Vector2i cell) const {
    const auto held = [](int number) { return std::clamp(number, 1 - farthestCell, farthestCell - 1); };
    const sf::Vector2f box(m_box);
    return {anchorOf(spotOf({held(cell.x), held(cell.y)})) - sf::Vector2f(0, box.y), box};
}

sf::FloatRect Lattice::boundsOf(const sf::IntRect& cells) const {
    if (isEmpty(cells)) return {};
    // The outermost are at the corners or, where every other one is shifted, next to them.
    const auto ends = [](int first, int count) {
        return std::array{first, first + std::min(1, count - 1), first + std::max(0, count - 2), first + count - 1};
    };
    sf::FloatRect all;
    for (const int y : ends(compat::corner(cells).y, compat::extent(cells).y))
        for (const int x : ends(compat::corner(cells).x, compat::extent(cells).x))
            all = unionOf(all, boundsOf(sf::Vector2i(x, y)));
    return all;
}

} // namespace flipbook::detail
