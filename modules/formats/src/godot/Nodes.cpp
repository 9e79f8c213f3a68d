#include "godot/Nodes.hpp"

#include <algorithm>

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
    return isOneOf(property,
                   {"texture", "frame", "frame_coords", "hframes", "vframes", "region_enabled", "region_rect"});
}

bool isNodeProperty(std::string_view key) {
    return isOneOf(key, {"centered", "offset", "speed_scale", "playback_speed"}) ||
           std::ranges::find(looks, key, &Look::property) != looks.end();
}

void warnOfLooks(Load& load, const Value& node) {
    for (const auto& [property, remedy] : looks)
        if (const Value* value = node.find(property); value && value->content != "false")
            load.warn("the ", property, " of the node ", Quoted{node.string("name")}, " is left out: ", remedy);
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

void Pivots::add(std::size_t frame, const Value* node, const Value* offset) {
    if (!offset && node) offset = node->find("offset");
    m_entries.push_back(
        {frame, vectorOf(offset), !node || node->flag("centered", true), node && node->string("type").ends_with("3D")});
}

void Pivots::apply(SheetBuilder& sheet) const {
    const auto differ = [&](const Entry& a, const Entry& b) {
        return sheet.frames[a.frame].size != sheet.frames[b.frame].size || a.offset != b.offset;
    };
    if (std::ranges::adjacent_find(m_entries, differ) == m_entries.end()) {
        if (!m_entries.empty() && m_entries.front().offset != sf::Vector2<double>())
            sheet.load.warn("the node's offset of ", m_entries.front().offset.x, ", ", m_entries.front().offset.y,
                            " is left out: move the sprite, or use Sheet::setPivot");
        return;
    }
    for (const Entry& entry : m_entries) {
        SheetFrame& frame = sheet.frames[entry.frame];
        sf::Vector2<double> pivot = sf::Vector2<double>(frame.size) * (entry.isCentred ? 0.5 : 0.) - entry.offset;
        if (entry.isIn3D) pivot.y = frame.size.y - pivot.y; // There, y points up.
        if (pivot != sf::Vector2<double>()) frame.pivot = sf::Vector2f(pivot);
    }
}

} // namespace flipbook::formats::godot
