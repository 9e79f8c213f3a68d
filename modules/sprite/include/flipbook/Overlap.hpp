/// \file
/// Whether the boxes of two sprites or members meet.
#pragma once

#include <flipbook/SheetFrame.hpp>
#include <flipbook/detail/Pose.hpp>

#include <SFML/Graphics/Transform.hpp>

#include <optional>
#include <string_view>

namespace sf {
class Transformable;
} // namespace sf

namespace flipbook {

class AnimatedSprite;
class Crowd;
class CrowdId;
class SpriteAnimation;

namespace detail {

/// The boxes of one name on a frame, and what takes them to the world.
struct PlacedBoxes {
    const SheetFrame* frame = nullptr; ///< Null for a sprite with no sheet.
    Pose pose{};
    sf::Transform toWorld{};
    std::string_view name{};
};

/// These throw Error if the sheet has no such box.
PlacedBoxes placedBoxes(const AnimatedSprite& sprite, std::string_view name);
PlacedBoxes placedBoxes(const SpriteAnimation& animation, const sf::Transformable& sprite, std::string_view name);
PlacedBoxes placedBoxes(const Crowd& crowd, CrowdId id, std::string_view name);

std::optional<sf::FloatRect> sharedArea(const PlacedBoxes& a, const PlacedBoxes& b);

} // namespace detail

/// The bounds of the area shared by the first pair of boxes that meet, on the frames that show now, or else nothing.
/// Rotated boxes are tested as they are. Throws Error if a sheet has no box of that name.
[[nodiscard]] inline std::optional<sf::FloatRect> overlap(const AnimatedSprite& a, std::string_view boxOfA,
                                                          const AnimatedSprite& b, std::string_view boxOfB) {
    return detail::sharedArea(detail::placedBoxes(a, boxOfA), detail::placedBoxes(b, boxOfB));
}

/// The same where `b` and `which` are a Crowd and a member's handle, or a SpriteAnimation and the game's sprite.
template <class B, class Which>
[[nodiscard]] std::optional<sf::FloatRect> overlap(const AnimatedSprite& a, std::string_view boxOfA, const B& b,
                                                   const Which& which, std::string_view boxOfB) {
    return detail::sharedArea(detail::placedBoxes(a, boxOfA), detail::placedBoxes(b, which, boxOfB));
}

/// The same with such a pair first.
template <class A, class Which>
[[nodiscard]] std::optional<sf::FloatRect> overlap(const A& a, const Which& which, std::string_view boxOfA,
                                                   const AnimatedSprite& b, std::string_view boxOfB) {
    return detail::sharedArea(detail::placedBoxes(a, which, boxOfA), detail::placedBoxes(b, boxOfB));
}

/// The same for two such pairs.
template <class A, class WhichOfA, class B, class WhichOfB>
[[nodiscard]] std::optional<sf::FloatRect> overlap(const A& a, const WhichOfA& whichOfA, std::string_view boxOfA,
                                                   const B& b, const WhichOfB& whichOfB, std::string_view boxOfB) {
    return detail::sharedArea(detail::placedBoxes(a, whichOfA, boxOfA), detail::placedBoxes(b, whichOfB, boxOfB));
}

} // namespace flipbook
