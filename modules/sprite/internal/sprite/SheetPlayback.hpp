// The checks that sprites and crowds both make against their sheet.
#pragma once

#include <flipbook/Error.hpp>
#include <flipbook/detail/Looks.hpp>
#include <flipbook/detail/Slot.hpp>

#include <sheet/SheetData.hpp>
#include <support/Text.hpp>

namespace flipbook::detail {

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
