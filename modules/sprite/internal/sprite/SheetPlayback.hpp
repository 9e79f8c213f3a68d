// What sprites and crowds both ask of their sheet.
#pragma once

#include <flipbook/Error.hpp>
#include <flipbook/ShownDirection.hpp>
#include <flipbook/detail/Looks.hpp>
#include <flipbook/detail/Slot.hpp>

#include <sheet/SheetData.hpp>
#include <support/Text.hpp>

#include <SFML/Graphics/Transform.hpp>

namespace flipbook::detail {

/// As SheetData::findClip, but throws Error, listing the known names.
inline const TimelinePtr& clipForCommand(const SheetData& sheet, std::string_view name, const Timeline* showing) {
    const TimelinePtr* clip = sheet.findClip(name, showing);
    return clip ? *clip : sheet.clipNamed(name);
}

std::optional<ShownDirection> shownDirectionOf(const SheetData& sheet, const Timeline& clip, const Facing& facing);

/// By the flips, and the scale and rotation in `toWorld`.
sf::Vector2f motionInWorld(Motion motion, const Pose& pose, const sf::Transform& toWorld);

/// For a filter that has a name.
inline NameKind nameKindOf(const Filter& filter) {
    return filter.kinds == only(EventKind::Marker) ? NameKind::Marker : NameKind::Window;
}

/// Throws Error if the time is negative.
inline Flash startFlash(sf::Color color, Duration time, std::uint64_t now) {
    if (time < Duration())
        throw Error(text("a flash of ", time.asSeconds(), " s is negative: to end a flash, give a time of zero"));
    return {now + static_cast<std::uint64_t>(time.units()), color};
}

} // namespace flipbook::detail
