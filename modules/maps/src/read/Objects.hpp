#pragma once

#include <flipbook/MapObject.hpp>

#include "read/Document.hpp"

namespace flipbook::tiled {

/// Sets what the entry says, but for its tile, over what the object has from a template. Its position is then as the
/// file has it, and its points start from that.
void readObject(Load& load, const Document& document, const Value& entry, MapObject& object);

/// Gives such an object its place in the map. `projection` leads from the file's coordinates to the map's pixels, and
/// `alignment` is where its position lies within it, as a fraction of its size.
void place(MapObject& object, const sf::Transform& projection = {}, sf::Vector2f alignment = {});

} // namespace flipbook::tiled
