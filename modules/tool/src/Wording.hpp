// The words that `inspect` uses in more than one place.
#pragma once

#include <flipbook/MapLayer.hpp>

#include "PlainText.hpp"
#include <support/Text.hpp>

#include <array>
#include <ostream>

namespace flipbook::tool {

inline std::string_view nameOf(Orientation orientation) {
    return std::array{"orthogonal", "isometric", "staggered", "hexagonal"}.at(static_cast<std::size_t>(orientation));
}

inline std::string_view nameOf(LayerKind kind) {
    return std::array{"tiles", "objects", "image", "group"}.at(static_cast<std::size_t>(kind));
}

inline std::string_view nameOf(ObjectShape shape) {
    constexpr std::array names{"rectangle", "ellipse", "capsule", "point", "polygon", "polyline", "tile", "text"};
    return names.at(static_cast<std::size_t>(shape));
}

inline std::string counted(std::size_t count, std::string_view noun) {
    return detail::text(count, ' ', noun, count == 1 ? "" : "s");
}

inline void describeWarning(const std::string& warning, std::ostream& out) {
    out << "  " << plainText(warning) << '\n';
}

/// Nothing for an empty list.
template <class List, class Describe>
void describeSection(const List& list, std::string_view noun, Describe describeOne, std::ostream& out) {
    if (!list.empty()) out << '\n' << counted(list.size(), noun) << '\n';
    for (const auto& each : list) describeOne(each, out);
}

} // namespace flipbook::tool
