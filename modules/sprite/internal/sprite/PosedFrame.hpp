// What a sprite or a member shows, and where its boxes and points are. `toWorld` takes its own coordinates to the
// world.
#pragma once

#include <flipbook/Overlap.hpp>
#include <flipbook/detail/Driver.hpp>

#include <sheet/Facing.hpp>
#include <sheet/SheetData.hpp>
#include <sprite/Quad.hpp>

#include <SFML/Graphics/Transform.hpp>

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace sf {
class RenderTarget;
} // namespace sf

namespace flipbook::detail {

/// One of a sheet's frames in a pose, the mirroring of a missing direction included.
struct PosedFrame {
    const SheetFrame* frame = nullptr;
    std::size_t index = 0; ///< In the sheet's frames.
    Pose pose{};
};

/// For a frame of one of the sheet's present clips.
PosedFrame posedFrame(const SheetData& sheet, const Timeline& clip, std::size_t frame, Side side, Pose pose);
inline PosedFrame posedFrame(const SheetData& sheet, const Timeline& clip, std::size_t frame, const Facing& facing,
                             const Pose& pose) {
    return posedFrame(sheet, clip, frame, sideOf(facing, sheet.compiled().directionsOf(clip)), pose);
}
/// For a frame that was entered before the sheet may have changed. Nothing if it or its clip has gone.
std::optional<PosedFrame> posedFrame(const SheetData& sheet, const EnteredFrame& entered, const Facing& facing,
                                     const Pose& pose);

inline bool isEmptyBox(const sf::FloatRect& box) {
    return compat::extent(box).x == 0 || compat::extent(box).y == 0;
}
/// The rectangle around it. A box with no area stays empty however it is rotated.
sf::FloatRect boxInWorld(const sf::FloatRect& local, const sf::Transform& toWorld);

/// Visits each in the sprite's own coordinates.
template <class Visit> void forEachBox(const PlacedBoxes& boxes, const Visit& visit) {
    if (!boxes.frame) return;
    for (const Box& box : boxes.frame->boxes)
        if (box.name == boxes.name) visit(placeRect(*boxes.frame, boxes.pose, box.rect));
}
std::vector<sf::FloatRect> boxesInWorld(const PlacedBoxes& boxes);
/// The rectangle around them all.
std::optional<sf::FloatRect> boundsInWorld(const PlacedBoxes& boxes);

/// For `double` and `std::string`.
template <class T> std::optional<T> findValue(const SheetFrame& frame, std::string_view name) {
    const auto found = std::ranges::find(frame.data, name, &FrameValue::name);
    const T* value = found == frame.data.end() ? nullptr : std::get_if<T>(&found->value);
    return value ? std::optional(*value) : std::nullopt;
}

std::vector<sf::FloatRect> findPlayedBoxes(const SheetData& sheet, std::span<const EnteredFrame> entered,
                                           const Facing& facing, const Pose& pose, std::string_view name,
                                           const sf::Transform& toWorld);
std::optional<sf::Vector2f> findPoint(const PosedFrame& shown, std::string_view name, const sf::Transform& toWorld);
void outlineBoxes(const PosedFrame& shown, sf::RenderTarget& target, const sf::Transform& toWorld);

} // namespace flipbook::detail
