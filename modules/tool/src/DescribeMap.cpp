// What `inspect` says of a map: the names that a game would ask for.
#include <flipbook/TileMap.hpp>

#include "Commands.hpp"
#include "PlainText.hpp"
#include "Wording.hpp"
#include <support/Graphics.hpp>

namespace flipbook::tool {
namespace {

std::string classIn(const std::string& className) {
    return className.empty() ? "" : detail::text(", class ", plainText(className));
}

void describeProperties(const Properties& properties, std::string_view indent, std::ostream& out) {
    for (const auto& [name, value] : properties.all())
        out << indent << plainText(name) << " = " << plainText(properties.text(name)) << '\n';
}

void describeObject(const MapObject& object, std::ostream& out) {
    out << "    " << object.id << (object.name.empty() ? "" : " ") << plainText(object.name) << ": "
        << nameOf(object.shape);
    if (object.tile) out << ' ' << object.tile->id << " of " << plainText(object.tile->tileset);
    out << classIn(object.className);
    if (object.size != sf::Vector2f()) out << detail::text(", ", object.size.x, " x ", object.size.y);
    out << detail::text(" at ", object.position.x, ", ", object.position.y) << (object.visible ? "\n" : ", hidden\n");
    describeProperties(object.properties, "      ", out);
}

void describeMapLayer(const MapLayer* layer, std::ostream& out) {
    out << "  " << plainText(layer->path()) << ": "
        << (layer->kind() == LayerKind::Objects ? counted(layer->objects().size(), "object")
                                                : std::string(nameOf(layer->kind())))
        << classIn(layer->className());
    if (const auto [x, y] = layer->offset(); x != 0 || y != 0) out << detail::text(", offset ", x, ", ", y);
    if (const auto [x, y] = layer->parallax(); x != 1 || y != 1) out << detail::text(", parallax ", x, ", ", y);
    out << (layer->isVisible() ? "\n" : ", hidden\n");
    describeProperties(layer->properties(), "    ", out);
    for (const MapObject& object : layer->objects()) describeObject(object, out);
}

} // namespace

void describeMap(const TileMap& map, std::ostream& out) {
    const sf::Vector2i size = compat::extent(map.cells());
    out << (map.isInfinite() ? "infinite " : "") << nameOf(map.layout().orientation) << " map of " << size.x << " x "
        << size.y << " cells";
    if (map.isInfinite()) out << " from " << compat::corner(map.cells()).x << ", " << compat::corner(map.cells()).y;
    out << ", each " << map.cellSize().x << " x " << map.cellSize().y << classIn(map.className()) << '\n';
    describeProperties(map.properties(), "  ", out);
    describeSection(map.layers(), "layer", describeMapLayer, out);
    describeSection(map.warnings(), "warning", describeWarning, out);
}

} // namespace flipbook::tool
