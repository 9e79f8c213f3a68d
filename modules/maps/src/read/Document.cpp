#include "read/Document.hpp"

#include "Color.hpp"

#include <cmath>
#include <limits>

namespace flipbook::tiled {

Document::Document(Path file, std::string_view bytes, const LoadLimits& limits)
    : path(std::move(file)), m_store(limits) {
    const std::string content = formats::decodeText(bytes);
    const std::string_view start = formats::trimmed(content);
    if (start.empty()) refuse("the file is empty: save it again");
    detail::checkNotPointer(start);
    isXml = start.front() == '<';
    if (!isXml && start.front() != '{' && start.front() != '/')
        refuse("byte 0: it is neither XML nor JSON: save it from Tiled as one of those, or load art with loadSheet");
    root = isXml ? formats::parseXml(content, m_store) : formats::parseJson(content, m_store, saveAgain, "data");
}

std::vector<const Value*> Document::list(const Value& owner, std::string_view xmlName,
                                         std::string_view jsonName) const {
    std::vector<const Value*> entries;
    for (const Value& entry : isXml ? owner.items() : owner.items(jsonName)) {
        if (isXml && (entry.key != xmlName || entry.kind != Value::Kind::Record)) continue;
        if (entry.kind != Value::Kind::Record) entry.refuseAs("an object");
        entries.push_back(&entry);
    }
    return entries;
}

std::uint32_t globalIdOf(const Value& value) {
    const double number = value.kind == Value::Kind::Number ? value.scalar
                          : value.kind == Value::Kind::Text ? formats::parseNumber(value.content).value_or(-1)
                                                            : -1;
    if (number < 0 || number > std::numeric_limits<std::uint32_t>::max() || number != std::floor(number))
        value.refuseAs("the number of a tile");
    return static_cast<std::uint32_t>(number);
}

sf::Color colorOf(const Value& owner, std::string_view key, sf::Color absent) {
    if (owner.string(key).empty()) return absent;
    const std::optional<sf::Color> color = detail::parseTiledColor(formats::trimmed(owner.string(key)));
    if (!color) owner[key].refuseAs("a colour such as #ff8000");
    return *color;
}

sf::Vector2f vectorOf(const Value& owner, std::string_view x, std::string_view y, double absent) {
    return {static_cast<float>(owner.number(x, absent)), static_cast<float>(owner.number(y, absent))};
}

float opacityOf(const Value& owner, float absent) {
    return std::clamp(static_cast<float>(owner.number("opacity", absent)), 0.F, 1.F);
}

std::string labelOf(const Value& owner, std::string_view key) {
    const Value* value = owner.find(key);
    return value ? value->label() : "";
}

std::string classOf(const Value& owner) {
    const std::string name = labelOf(owner, "class");
    return name.empty() ? labelOf(owner, "type") : name;
}

} // namespace flipbook::tiled
