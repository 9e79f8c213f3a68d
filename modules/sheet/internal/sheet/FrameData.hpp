// What a frame can carry beside its picture. Each kind is one alternative of Datum::value.
#pragma once

#include <flipbook/SheetFrame.hpp>

#include <set>
#include <variant>

namespace flipbook::detail {

/// At `pixels` from that fraction of the frame's size.
struct Pivot {
    sf::Vector2f pixels{};
    sf::Vector2f fraction{};
};

struct Move {
    sf::Vector2f pixels{};
};

using Boxes = std::vector<sf::FloatRect>;
using NumberOrText = std::variant<double, std::string>;

/// The pivot, the boxes of one name, a point, a number or text, or the move. The first and the last have no name.
struct Datum {
    std::string name;
    std::variant<Pivot, Boxes, std::optional<Point>, std::optional<NumberOrText>, Move> value;
    bool clipOnly = false; ///< It is never the picture's too, and only another such replaces it.

    /// Whether it takes what has its kind and name off a frame.
    [[nodiscard]] bool isNothing() const;
    /// A frame has one such, so a stack takes that of its first layer.
    [[nodiscard]] bool isOfWholeFrame() const {
        return std::holds_alternative<Pivot>(value) || std::holds_alternative<Move>(value);
    }
    /// A frame has at most one of each kind and name.
    friend bool operator<(const Datum& a, const Datum& b) {
        return std::pair(a.value.index(), std::string_view(a.name)) <
               std::pair(b.value.index(), std::string_view(b.name));
    }
};

using FrameData = std::set<Datum>;

/// In place of the one of its kind and name.
void put(FrameData& data, const Datum& datum);

/// In place of what the frame has of those kinds and names.
void putOn(SheetFrame& frame, const FrameData& data);

/// The frame's picture and name alone.
SheetFrame withoutData(const SheetFrame& frame);

/// All that the frame carries, as if its top left lay at `corner`.
FrameData carriedBy(const SheetFrame& frame, sf::Vector2f corner = {});

} // namespace flipbook::detail
