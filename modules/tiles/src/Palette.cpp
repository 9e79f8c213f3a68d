#include <tiles/Palette.hpp>

#include <flipbook/Error.hpp>

#include <sheet/SheetData.hpp>
#include <support/Text.hpp>

#include <numbers>

namespace flipbook::detail {
namespace {

/// How a flip moves what lies around the middle of a tile.
Axes axesOfFlip(TileFlip flip, bool isHexagonal) {
    const Axes mirror{{flip.x ? -1.F : 1.F, 0}, {0, flip.y ? -1.F : 1.F}};
    if (!isHexagonal) return flip.diagonal ? Axes{mirror.y, mirror.x} : mirror;
    constexpr float sine = std::numbers::sqrt3_v<float> / 2;
    const sf::Vector2f right = flip.diagonal ? (flip.turn120 ? sf::Vector2f(-1, 0) : sf::Vector2f(0.5F, sine))
                                             : (flip.turn120 ? sf::Vector2f(-0.5F, sine) : sf::Vector2f(1, 0));
    const Axes turn{right, {-right.y, right.x}};
    return {turn(mirror.x), turn(mirror.y)};
}

void checkNotNegative(Duration time) {
    if (time < Duration())
        throw Error(text("tiles cannot be given a negative time (", time.asSeconds(), " s): to go back, use setTime"));
}

} // namespace

std::uint32_t Palette::add(TileKind kind) {
    m_entries.push_back({std::move(kind)});
    return static_cast<std::uint32_t>(m_entries.size());
}

void Palette::setSheet(const Sheet& sheet) {
    m_sheet = sheet;
    m_sheetRevision = 0;
}

void Palette::followSheet() {
    if (m_sheetRevision == dataOf(m_sheet).revision()) return;
    for (Entry& entry : m_entries) {
        std::optional<SheetClip>& clip = entry.kind.clip;
        if (clip && !clip->name().empty()) clip = m_sheet.clip(clip->name());
        entry.shownAt.reset();
    }
    m_sheetRevision = dataOf(m_sheet).revision();
    ++m_revision;
}

void Palette::setTime(Duration time) {
    checkNotNegative(time);
    m_time = time;
}

void Palette::update(Duration elapsed) {
    checkNotNegative(elapsed);
    if (elapsed.units() > std::numeric_limits<std::int64_t>::max() - m_time.units())
        throw Error("the clock of the tiles would pass 82 years: set it back with setTime");
    m_time += elapsed;
}

std::size_t Palette::frameOf(std::uint32_t kind) {
    Entry& entry = m_entries[kind - 1];
    if (!entry.kind.clip) return entry.kind.frame;
    if (std::exchange(entry.shownAt, m_time) != m_time) entry.shown = entry.kind.clip->at(m_time);
    return entry.shown;
}

Piece Palette::pieceOf(Cell cell, std::size_t frame, std::optional<sf::Vector2f> box) const {
    // A reload may have taken the frame away.
    const std::vector<SheetFrame>& frames = dataOf(m_sheet).frames();
    if (frame >= frames.size() || frames[frame].size.x == 0 || frames[frame].size.y == 0) return {};
    const SheetFrame& picture = frames[frame];
    const TileKind& kind = (*this)[cell.kind()];

    const sf::Vector2f size(picture.size);
    const sf::Vector2f room = box.value_or(kind.box.value_or(size));
    const sf::Vector2f drawn = kind.keepsShape ? size * std::min(room.x / size.x, room.y / size.y) : room;
    // Multiplying first leaves the edges of a tile exactly on those of its neighbours.
    const auto scaled = [&](sf::Vector2f pixels) {
        return sf::Vector2f(pixels.x * drawn.x / size.x, pixels.y * drawn.y / size.y);
    };
    const TileFlip flip = cell.flip();
    const bool liesOnItsSide = flip.diagonal && !m_isHexagonal;
    const sf::Vector2f middle =
        (liesOnItsSide ? sf::Vector2f(room.y, -room.x) : sf::Vector2f(room.x, -room.y)) / 2.F + scaled(kind.offset);
    const Axes turn = axesOfFlip(flip, m_isHexagonal);

    Piece piece{quadOf(picture, {.pivot = sf::Vector2f()}),
                {turn.x * (drawn.x / size.x), turn.y * (drawn.y / size.y)},
                picture.page,
                sf::Color::White};
    for (sf::Vector2f& corner : piece.quad.positions) corner = middle + turn(scaled(corner) - drawn / 2.F);
    return piece;
}

Bounds Palette::reachOf(Cell cell, std::optional<sf::Vector2f> box) const {
    const auto boundsOf = [&](std::size_t frame) { return Bounds::around(pieceOf(cell, frame, box).quad.positions); };
    const TileKind& kind = (*this)[cell.kind()];
    Bounds reach = boundsOf(kind.clip ? kind.clip->value(0) : kind.frame);
    for (std::size_t i = 1; kind.clip && i < kind.clip->frameCount(); ++i) reach.include(boundsOf(kind.clip->value(i)));
    return reach;
}

Piece placed(Piece piece, sf::Vector2f anchor, const sf::Transform& transform) {
    const Axes axes = axesOf(transform);
    const sf::Vector2f translation(transform.getMatrix()[12], transform.getMatrix()[13]);
    for (sf::Vector2f& corner : piece.quad.positions) corner = axes(corner + anchor) + translation;
    piece.axes = {axes(piece.axes.x), axes(piece.axes.y)};
    return piece;
}

} // namespace flipbook::detail
