#include <flipbook/Error.hpp>
#include <flipbook/TileLayer.hpp>

#include <sheet/Names.hpp>
#include <support/Text.hpp>
#include <tiles/TileField.hpp>

namespace flipbook {

struct TileLayer::State {
    sf::Vector2i size;
    detail::TileField field;
    detail::Palette palette;
    sf::Color color = sf::Color::White;
    std::vector<std::uint32_t> kindOfFrame{}; ///< 0 until it is used.
    detail::ByName<std::uint32_t> kindOfClip{};

    [[nodiscard]] bool has(sf::Vector2i cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < size.x && cell.y < size.y;
    }
    void check(sf::Vector2i cell) const {
        if (!has(cell))
            throw Error(detail::text("the layer has no cell ", cell.x, ", ", cell.y, ": it has ", size.x, " x ", size.y,
                                     ", from 0, 0"));
    }
};

TileLayer::TileLayer(const Sheet& sheet, sf::Vector2u size, sf::Vector2i cellSize, const TileLayout& layout) {
    constexpr unsigned most = detail::farthestCell / 2;
    if (size.x > most || size.y > most)
        throw Error(detail::text("a layer of ", size.x, " x ", size.y, " cells is too large: give it at most ", most,
                                 " a side"));
    const detail::Lattice lattice(cellSize, layout, static_cast<int>(size.y));
    m_state = std::make_unique<State>(
        State{sf::Vector2i(size), detail::TileField(lattice), detail::Palette(sheet, lattice.isHexagonal())});
}

TileLayer::TileLayer(const TileLayer& other)
    : sf::Drawable(other), sf::Transformable(other), detail::Batchable(other),
      m_state(std::make_unique<State>(other.state())) {}

TileLayer::TileLayer(TileLayer&& other) noexcept = default;

TileLayer& TileLayer::operator=(const TileLayer& other) {
    if (this != &other) *this = TileLayer(other);
    return *this;
}

TileLayer& TileLayer::operator=(TileLayer&& other) noexcept = default;

TileLayer::~TileLayer() = default;

TileLayer::State& TileLayer::state() const {
    if (!m_state) throw Error("this TileLayer has been moved from: use the one that it was moved to");
    return *m_state;
}

void TileLayer::setTile(sf::Vector2i cell, std::size_t frame, TileFlip flip) {
    State& layer = state();
    layer.check(cell);
    const std::size_t frameCount = sheet().frames().size();
    if (frame >= frameCount)
        throw Error(detail::text("the sheet has no frame ", frame, ": its frames are 0 to ", frameCount - 1));
    if (frame >= layer.kindOfFrame.size()) layer.kindOfFrame.resize(frameCount);
    std::uint32_t& kind = layer.kindOfFrame[frame];
    if (kind == 0) kind = layer.palette.add({frame});
    layer.field.set(cell, detail::Cell::of(kind, flip));
}

void TileLayer::setTile(sf::Vector2i cell, std::string_view clip, TileFlip flip) {
    State& layer = state();
    layer.check(cell);
    auto known = layer.kindOfClip.find(clip);
    if (known == layer.kindOfClip.end())
        known = layer.kindOfClip.emplace(clip, layer.palette.add({.clip = sheet().clip(clip)})).first;
    layer.field.set(cell, detail::Cell::of(known->second, flip));
}

void TileLayer::setFlip(sf::Vector2i cell, TileFlip flip) {
    state().check(cell);
    if (const std::uint32_t kind = state().field.at(cell).kind()) state().field.set(cell, detail::Cell::of(kind, flip));
}

void TileLayer::clearTile(sf::Vector2i cell) {
    state().check(cell);
    state().field.set(cell, {});
}

std::optional<Tile> TileLayer::tile(sf::Vector2i cell) const {
    State& layer = state();
    const detail::Cell content = layer.has(cell) ? layer.field.at(cell) : detail::Cell();
    if (content.kind() == 0) return {};
    layer.palette.followSheet();
    const std::optional<SheetClip>& clip = layer.palette[content.kind()].clip;
    return Tile{layer.palette.frameOf(content.kind()), clip ? clip->name() : "", content.flip()};
}

void TileLayer::update(Duration elapsed) {
    state().palette.update(elapsed);
}

void TileLayer::setTime(Duration time) {
    state().palette.setTime(time);
}

Duration TileLayer::time() const {
    return state().palette.time();
}

sf::Vector2i TileLayer::cellAt(sf::Vector2f point) const {
    return state().field.lattice().cellAt(getInverseTransform().transformPoint(point));
}

sf::FloatRect TileLayer::cellBounds(sf::Vector2i cell) const {
    return getTransform().transformRect(state().field.lattice().boundsOf(cell));
}

sf::FloatRect TileLayer::getLocalBounds() const {
    return state().field.lattice().boundsOf(sf::IntRect({}, state().size));
}

sf::FloatRect TileLayer::getGlobalBounds() const {
    return getTransform().transformRect(getLocalBounds());
}

void TileLayer::setColor(sf::Color color) {
    state().color = color;
}

sf::Color TileLayer::getColor() const {
    return state().color;
}

const Sheet& TileLayer::sheet() const {
    return state().palette.sheet();
}

sf::Vector2u TileLayer::size() const {
    return sf::Vector2u(state().size);
}

sf::Vector2i TileLayer::cellSize() const {
    return state().field.lattice().cellSize();
}

const TileLayout& TileLayer::layout() const {
    return state().field.lattice().layout();
}

void TileLayer::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    states.transform *= getTransform();
    state().field.draw(state().palette, state().color, target, states);
}

void TileLayer::addPiecesTo(detail::PieceSink& sink) const {
    state().field.addPieces(state().palette, state().color, getTransform(), sink);
}

} // namespace flipbook
