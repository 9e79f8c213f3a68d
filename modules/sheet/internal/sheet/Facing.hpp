// Which picture a frame of a directional clip shows.
#pragma once

#include <flipbook/detail/Facing.hpp>

#include <sheet/Directions.hpp>

namespace flipbook::detail {

/// One of a clip's own directions, as it is drawn or as its mirror.
struct Side {
    Direction drawn = Direction::Right;
    bool mirrored = false;

    friend bool operator==(Side a, Side b) = default;
};

/// Left for right.
Direction twinOf(Direction direction);

/// As Facing::shown has it: nothing for a clip with no directions.
inline std::optional<Direction> directionShown(Side side, const Directions* directions) {
    return directions ? std::optional(side.mirrored ? twinOf(side.drawn) : side.drawn) : std::nullopt;
}

/// What a clip shows. `directions` is null for a clip that has none.
Side sideOf(const Facing& facing, const Directions* directions);

/// The index in the sheet's frames.
inline std::size_t pictureOf(const Timeline& clip, const Directions* directions, Side side, std::size_t frame) {
    return directions ? directions->pictures[static_cast<std::size_t>(side.drawn)][frame]
                      : valueOf<std::size_t>(clip, frame);
}

/// Faces another way while that clip shows. A vector that is zero or not a number changes nothing.
/// `before` is its directionShown(), which may have changed with the clip. Returns whether it now shows another.
bool turn(Facing& facing, sf::Vector2f towards, const Directions* directions, std::optional<Direction> before);

} // namespace flipbook::detail
