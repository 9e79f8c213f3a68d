// The checks that sprites and crowds both make against their sheet.
#pragma once

#include <flipbook/Error.hpp>
#include <flipbook/detail/Looks.hpp>
#include <flipbook/detail/Slot.hpp>

#include <sheet/SheetData.hpp>
#include <support/Text.hpp>

namespace flipbook::detail {

/// Throws Error, listing the known ones, if the filter names a marker or window that the sheet lacks.
inline void checkFilter(const SheetData& sheet, const Filter& filter) {
    if (!filter.name) return;
    if (filter.kinds == only(EventKind::Marker)) sheet.compiled().checkName(NameKind::Marker, *filter.name);
    else sheet.compiled().checkName(NameKind::Window, *filter.name);
}

/// Throws Error if the time is negative.
inline Flash startFlash(sf::Color color, Duration time, std::uint64_t now) {
    if (time < Duration())
        throw Error(text("a flash of ", time.asSeconds(), " s is negative: to end a flash, give a time of zero"));
    return {now + static_cast<std::uint64_t>(time.units()), color};
}

} // namespace flipbook::detail
