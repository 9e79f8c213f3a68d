// What each kind of layer shows.
#include "Layer.hpp"

#include <support/Graphics.hpp>

#include <SFML/Graphics/RenderTarget.hpp>

namespace flipbook::detail {
namespace {

/// Draws what it is given, in that order.
class IntoMesh final : public PieceSink {
public:
    IntoMesh(Mesh& mesh, const Bounds& visible) : PieceSink(visible), m_mesh(mesh) {}

    void add(const Sheet& /*sheet*/, const Piece& piece) override { m_mesh.add(m_mesh.prepared(piece), {}); }

private:
    Mesh& m_mesh;
};

bool isEndless(const Bounds& area) {
    return !std::isfinite(area.right - area.left + area.bottom - area.top);
}

/// How far parallax moves a layer while that area is in view. None does while the origin is in its middle.
sf::Vector2f parallaxShift(const MapContent& map, const Layer& layer, const Bounds& area) {
    if (isEndless(area)) return {};
    const sf::Vector2f middle = sf::Vector2f(area.left + area.right, area.top + area.bottom) / 2.F - map.parallaxOrigin;
    return {(1 - layer.parallax.x) * middle.x, (1 - layer.parallax.y) * middle.y};
}

sf::Transform translation(sf::Vector2f by) {
    return sf::Transform().translate(by);
}

void addTileObjects(Palette& palette, const Layer& layer, sf::Color color, sf::Vector2f shift, PieceSink& sink) {
    const Bounds area = areaBefore(translation(shift), sink.area);
    for (const auto& [index, cell, anchor, reach] : layer.tileObjects) {
        if (!area.meets(reach) || !layer.objects[index].visible) continue;
        const MapObject& object = layer.objects[index];
        Piece piece = placed(palette.pieceOf(cell, palette.frameOf(cell.kind()), object.size), anchor,
                             translation(shift) * transformOf(object));
        piece.color = color;
        piece.color.a = static_cast<std::uint8_t>(std::lround(object.opacity * static_cast<float>(color.a)));
        piece.y = compat::corner(object.bounds).y + compat::extent(object.bounds).y + shift.y;
        sink.add(palette.sheet(), piece);
    }
}

/// The first copy of an image that lies between `from` and `to`, and how many do.
std::pair<double, int> copiesBetween(double from, double to, double size) {
    constexpr double most = 512; // A view that has more shows the middle ones.
    const double first = std::floor(from / size);
    const double count = std::ceil(to / size) - first;
    return {first + std::floor(std::max(count - most, 0.0) / 2),
            count > 0 ? static_cast<int>(std::min(count, most)) : 0};
}

/// With no camera, an image repeats over the map.
void addImage(MapContent& map, const LayerImage& image, sf::Color color, sf::Vector2f corner, PieceSink& sink) {
    Palette& palette = map.tilesets.palette();
    const Bounds area =
        areaBefore(translation(corner),
                   isEndless(sink.area) ? Bounds::around(cornersOf(map.lattice.boundsOf(map.cells))) : sink.area);
    constexpr std::pair<double, int> once(0, 1);
    const auto [left, columns] = image.repeatsX ? copiesBetween(area.left, area.right, image.size.x) : once;
    const auto [top, rows] = image.repeatsY ? copiesBetween(area.top, area.bottom, image.size.y) : once;
    Piece picture = palette.pieceOf(image.cell, palette.frameOf(image.cell.kind()));
    picture.color = color;
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column) {
            const sf::Vector2f anchor(static_cast<float>(left + column) * image.size.x,
                                      static_cast<float>(top + row + 1) * image.size.y);
            picture.y = corner.y + anchor.y;
            sink.add(palette.sheet(), placed(picture, anchor, translation(corner)));
        }
}

void addOwnPieces(MapContent& map, Layer& layer, sf::Color color, PieceSink& sink) {
    const sf::Vector2f shift = parallaxShift(map, layer, sink.area);
    Palette& palette = map.tilesets.palette();
    if (layer.cells) layer.cells->addPieces(palette, color, translation(layer.offset + shift), sink);
    else if (layer.image) addImage(map, *layer.image, color, layer.offset + shift, sink);
    else addTileObjects(palette, layer, color, shift, sink);
}

/// Calls `show(Layer&, sf::Color)` for each layer that shows and is no group.
template <class Show> void forEachShown(Layer& layer, sf::Color around, const Show& show) {
    if (!layer.visible) return;
    if (layer.kind != LayerKind::Group) show(layer, around * layer.color);
    for (Layer* child : layer.children) forEachShown(*child, around * layer.color, show);
}

/// What the groups around a layer multiply it by. Nothing if one is hidden.
std::optional<sf::Color> colorAround(const Layer& layer) {
    if (!layer.group) return sf::Color::White;
    const std::optional<sf::Color> outer = layer.group->visible ? colorAround(*layer.group) : std::nullopt;
    return outer ? std::optional(*outer * layer.group->color) : std::nullopt;
}

} // namespace

sf::Transform transformOf(const MapObject& object) {
    if (object.rotation == 0) return translation(object.position);
    sf::Transformable place;
    place.setPosition(object.position);
    compat::setRotation(place, object.rotation);
    return place.getTransform();
}

void drawLayer(MapContent& map, Layer& layer, sf::RenderTarget& target, const sf::RenderStates& states) {
    const std::optional<sf::Color> around = colorAround(layer);
    if (!around) return;
    Palette& palette = map.tilesets.palette();
    const Bounds area = areaInView(target, states.transform);
    forEachShown(layer, *around, [&](Layer& each, sf::Color color) {
        if (each.cells) {
            sf::RenderStates shifted = states;
            shifted.transform.translate(each.offset + parallaxShift(map, each, area));
            return each.cells->draw(palette, color, target, shifted);
        }
        map.mesh.start(palette.sheet(), zoomOf(target, states.transform));
        IntoMesh sink(map.mesh, area);
        addOwnPieces(map, each, color, sink);
        map.mesh.draw(target, states, palette.sheet(), 0, map.mesh.size());
    });
}

void addLayerPieces(MapContent& map, Layer& layer, PieceSink& sink) {
    if (const std::optional<sf::Color> around = colorAround(layer))
        forEachShown(layer, *around, [&](Layer& each, sf::Color color) { addOwnPieces(map, each, color, sink); });
}

} // namespace flipbook::detail
