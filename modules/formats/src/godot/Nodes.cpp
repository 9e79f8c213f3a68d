#include "godot/Nodes.hpp"

#include <algorithm>
#include <functional>

namespace flipbook::formats::godot {
namespace {

struct Look {
    std::string_view property;
    std::string_view remedy;
};

/// Godot saves a property only if it is not the default.
constexpr auto looks = std::to_array<Look>({
    {"flip_h", "use the sprite's setFlipX"},
    {"flip_v", "use the sprite's setFlipY"},
    {"scale", "use the sprite's setScale"},
    {"rotation", "use the sprite's setRotation"},
    {"rotation_degrees", "use the sprite's setRotation"},
    {"skew", "draw the sprite with a transform"},
    {"modulate", "use the sprite's setColor"},
    {"self_modulate", "use the sprite's setColor"},
    {"material", "draw the sprite with a shader or a blend mode"},
    {"material_override", "draw the sprite with a shader or a blend mode"},
});

} // namespace

bool choosesPicture(std::string_view property) {
    return isOneOf(property, {"texture", "frame", "frame_coords", "frame_coords:x", "frame_coords:y", "hframes",
                              "vframes", "region_enabled", "region_rect"});
}

bool isNodeProperty(std::string_view key) {
    return isOneOf(key, {"centered", "offset", "speed_scale", "playback_speed"}) ||
           std::ranges::find(looks, key, &Look::property) != looks.end();
}

void warnOfLooks(Load& load, const Value& node, bool flipsAreDrawn) {
    for (const auto& [property, remedy] : looks)
        if (const Value* value = node.find(property);
            value && !isNeutral(property, *value) && !(flipsAreDrawn && property.starts_with("flip")))
            load.warnOfEach(text("the ", property, " of the node "), node.string("name"),
                            text(" is left out: ", remedy));
}

bool isNeutral(std::string_view property, const Value& value) {
    if (value.kind == Value::Kind::List)
        return !value.content.ends_with("Resource") &&
               std::ranges::all_of(value.children, [&](const Value& part) { return isNeutral(property, part); });
    const bool isFactor = isOneOf(property.substr(0, property.find(':')), {"scale", "modulate", "self_modulate"});
    return isOneOf(value.content, {"false", "null"}) || parseNumber(value.content) == (isFactor ? 1 : 0);
}

double speedScaleOf(Load& load, const Value* node) {
    if (!node) return 1;
    const double scale = node->number("speed_scale", node->number("playback_speed", 1));
    if (scale != 0) return scale;
    load.warn("the node ", Quoted{node->string("name")}, " has a speed_scale of 0, which is left out");
    return 1;
}

Mode modeOf(std::string_view loop, bool backwards) {
    if (loop == "2") return backwards ? Mode::PingPongReverse : Mode::PingPong;
    if (isOneOf(lowerCase(loop), {"false", "0"})) return backwards ? Mode::ReverseOnce : Mode::ForwardOnce;
    return backwards ? Mode::ReverseLoop : Mode::ForwardLoop;
}

Placement placementOf(const Value* node) {
    if (!node) return {};
    return {vectorOf(node->find("offset")), {}, node->flag("centered", true), node->string("type").ends_with("3D")};
}

void Pivots::apply(SheetBuilder& sheet) const {
    const auto differ = [&](const PlacedFrame& a, const PlacedFrame& b) {
        return sheet.pictures[a.frame].size != sheet.pictures[b.frame].size || static_cast<const Placement&>(a) != b;
    };
    if (std::ranges::adjacent_find(m_entries, differ) == m_entries.end()) {
        if (!m_entries.empty() && m_entries.front().offset != sf::Vector2<double>())
            sheet.load.warn("the node's offset of ", m_entries.front().offset.x, ", ", m_entries.front().offset.y,
                            " is left out: move the sprite, or use Sheet::setPivot");
        return;
    }
    const bool positionsDiffer =
        std::ranges::adjacent_find(m_entries, std::ranges::not_equal_to(), &Placement::position) != m_entries.end();
    for (const PlacedFrame& entry : m_entries) {
        SheetFrame& frame = sheet.pictures[entry.frame];
        sf::Vector2<double> pivot = sf::Vector2<double>(frame.size) * (entry.isCentred ? 0.5 : 0.) - entry.offset;
        if (positionsDiffer) pivot -= entry.position;
        if (entry.isIn3D) pivot.y = frame.size.y - pivot.y; // There, y points up.
        if (pivot != sf::Vector2<double>()) frame.pivot = sf::Vector2f(pivot);
    }
}

} // namespace flipbook::formats::godot
