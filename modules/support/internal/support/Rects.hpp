#pragma once

#include <support/Graphics.hpp>

#include <algorithm>

namespace flipbook::detail {

template <class T> bool isEmpty(const sf::Rect<T>& rect) {
    return compat::extent(rect).x <= 0 || compat::extent(rect).y <= 0;
}

/// The smallest rect that holds both. An empty one adds nothing.
template <class T> sf::Rect<T> unionOf(const sf::Rect<T>& a, const sf::Rect<T>& b) {
    if (isEmpty(a) || isEmpty(b)) return isEmpty(a) ? b : a;
    const sf::Vector2<T> endOfA = compat::corner(a) + compat::extent(a);
    const sf::Vector2<T> endOfB = compat::corner(b) + compat::extent(b);
    const sf::Vector2<T> first(std::min(compat::corner(a).x, compat::corner(b).x),
                               std::min(compat::corner(a).y, compat::corner(b).y));
    return {first, sf::Vector2<T>(std::max(endOfA.x, endOfB.x), std::max(endOfA.y, endOfB.y)) - first};
}

} // namespace flipbook::detail
