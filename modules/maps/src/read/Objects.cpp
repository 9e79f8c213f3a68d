#include "read/Objects.hpp"

#include "Layer.hpp"

#include <array>

namespace flipbook::tiled {
namespace {

/// In XML, as in "0,0 16,0 8,-12".
std::vector<sf::Vector2f> pointsOf(Load& load, const Document& document, const Value& shape) {
    std::vector<sf::Vector2f> points;
    if (!document.isXml) {
        for (const Value& point : shape.items()) points.push_back(vectorOf(point, "x", "y"));
        return points;
    }
    for (std::string_view rest = shape.string("points"); !(rest = formats::trimmed(rest)).empty();) {
        std::string_view pair = formats::takeUntil(rest, ' ');
        const auto coordinate = [&](std::string_view digits) {
            return static_cast<float>(
                Value{.kind = Value::Kind::Text, .line = shape.line, .key = "points", .content = digits}.number());
        };
        const float x = coordinate(formats::takeUntil(pair, ','));
        points.emplace_back(x, coordinate(pair));
        load.checkItems(points.size());
    }
    return points;
}

void readShape(Load& load, const Document& document, const Value& entry, MapObject& object) {
    constexpr std::array<std::pair<std::string_view, ObjectShape>, 6> shapes{{{"ellipse", ObjectShape::Ellipse},
                                                                              {"capsule", ObjectShape::Capsule},
                                                                              {"point", ObjectShape::Point},
                                                                              {"polygon", ObjectShape::Polygon},
                                                                              {"polyline", ObjectShape::Polyline},
                                                                              {"text", ObjectShape::Text}}};
    for (const auto& [key, shape] : shapes) {
        const Value* stated = entry.find(key);
        if (!stated || (stated->kind == Value::Kind::Number && !stated->flag())) continue;
        object.shape = shape;
        if (shape == ObjectShape::Polygon || shape == ObjectShape::Polyline)
            object.points = pointsOf(load, document, *stated);
        if (shape == ObjectShape::Text)
            object.text = document.isXml ? formats::checkedUtf8(stated->content, stated->line) : stated->string("text");
    }
}

} // namespace

void readObject(Load& load, const Document& document, const Value& entry, MapObject& object) {
    object.id = entry.integer("id", 0);
    if (std::string name = labelOf(entry, "name"); !name.empty()) object.name = std::move(name);
    if (std::string name = classOf(entry); !name.empty()) object.className = std::move(name);
    object.position = vectorOf(entry, "x", "y");
    const sf::Vector2f size = vectorOf(entry, "width", "height");
    if ((size.x > 0 && size.y > 0) || object.size == sf::Vector2f()) object.size = size;
    object.rotation = static_cast<float>(entry.number("rotation", object.rotation));
    object.visible = entry.flag("visible", object.visible);
    object.opacity = opacityOf(entry, object.opacity);
    readShape(load, document, entry, object);
    readProperties(load, document, entry, object.properties);
    load.spendItems(1 + object.points.size() / 8 +
                    (object.name.size() + object.className.size() + object.text.size()) / 64);
}

void place(MapObject& object, const sf::Transform& projection, sf::Vector2f alignment) {
    const bool isLine = object.shape == ObjectShape::Polygon || object.shape == ObjectShape::Polyline;
    const sf::Vector2f from(-alignment.x * object.size.x, -alignment.y * object.size.y);
    const sf::Vector2f to = from + object.size;
    if (object.shape == ObjectShape::Point || (isLine && object.points.empty())) object.points.assign(1, {});
    else if (!isLine) object.points = {from, {to.x, from.y}, to, {from.x, to.y}};

    // Tiles and text stand upright on an isometric map, and shapes lie flat.
    const bool standsUp = object.shape == ObjectShape::Tile || object.shape == ObjectShape::Text;
    const detail::Axes lying = standsUp ? detail::Axes() : detail::axesOf(projection);
    object.position = projection.transformPoint(object.position);
    const sf::Transform transform = detail::transformOf(object);
    for (sf::Vector2f& point : object.points) point = transform.transformPoint(lying(point));

    const auto [left, right] = std::ranges::minmax(object.points, {}, &sf::Vector2f::x);
    const auto [top, bottom] = std::ranges::minmax(object.points, {}, &sf::Vector2f::y);
    object.bounds = {{left.x, top.y}, {right.x - left.x, bottom.y - top.y}};
}

} // namespace flipbook::tiled
