// One of Tiled's files, and the values that any of them may hold.
#pragma once

#include <flipbook/Properties.hpp>

#include <formats/Load.hpp>
#include <formats/Value.hpp>

namespace flipbook::tiled {

using formats::Load;
using formats::Path;
using formats::Quoted;
using formats::refuse;
using formats::Value;

/// A map, a tileset or a template, as XML or JSON.
class Document {
public:
    /// Throws Error if it is neither. The limits must outlive it.
    Document(Path file, std::string_view bytes, const LoadLimits& limits);

    /// The entries of a list: in XML the children with one name, and in JSON the items of a member.
    [[nodiscard]] std::vector<const Value*> list(const Value& owner, std::string_view xmlName,
                                                 std::string_view jsonName) const;

    const Path path;
    bool isXml = false;
    Value root;

private:
    formats::ValueStore m_store;
};

inline constexpr std::string_view saveAgain = ": correct the file, or save it again from Tiled";

/// A global tile id with its flip bits.
std::uint32_t globalIdOf(const Value& value);
sf::Color colorOf(const Value& owner, std::string_view key, sf::Color absent);
sf::Vector2f vectorOf(const Value& owner, std::string_view x, std::string_view y, double absent = 0);
float opacityOf(const Value& owner, float absent = 1);
/// Text that a JSON file may have as a number.
std::string labelOf(const Value& owner, std::string_view key);
/// Of an object or a tile, which Tiled 1.9 alone wrote as "class".
std::string classOf(const Value& owner);

/// Adds those of the member "properties" of `owner`, over any that are there.
void readProperties(Load& load, const Document& document, const Value& owner, Properties& properties);
/// The same for that member itself.
void readPropertyList(Load& load, const Document& document, const Value& list, Properties& properties);
/// Counts a copy of them against the limits.
void spendCopy(Load& load, const Properties& properties);

} // namespace flipbook::tiled
