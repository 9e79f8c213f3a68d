// What a frame can carry, in one shape for all the kinds.
#pragma once

#include <flipbook/SheetFrame.hpp>

#include <compare>

namespace flipbook::tool {

enum class ItemKind { Boxes, Point, Pivot, Move, Data };

struct ItemKey {
    ItemKind kind = ItemKind::Boxes;
    std::string name{}; ///< Empty for the pivot and the move.

    auto operator<=>(const ItemKey& other) const = default;
};

using Boxes = std::vector<sf::FloatRect>;
using Nothing = std::monostate;

/// A point has no name here. A pivot and a move are vectors.
using ItemValue = std::variant<Nothing, Boxes, Point, sf::Vector2f, double, std::string>;

inline bool isNothing(const ItemValue& value) {
    return std::holds_alternative<Nothing>(value);
}

/// A move of no length is nothing.
ItemValue valueOf(const SheetFrame& frame, const ItemKey& key);

/// All that the frame has, by kind and then by name.
std::vector<ItemKey> itemsOf(const SheetFrame& frame);

} // namespace flipbook::tool
