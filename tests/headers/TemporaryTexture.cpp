// A sheet does not take a temporary texture, which would be gone before the sheet is drawn.
#include <flipbook/Sheet.hpp>

template <class Texture>
constexpr bool makesASheet = requires { flipbook::Sheet::fromGrid(std::declval<Texture>(), flipbook::Grid{}); } ||
                             requires { flipbook::Sheet::fromStrip(std::declval<Texture>(), 1); };
static_assert(makesASheet<sf::Texture&> && !makesASheet<sf::Texture>);
