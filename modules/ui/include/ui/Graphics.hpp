// What the demo needs of SFML's graphics where versions 2 and 3 spell it differently.
#pragma once

#include <support/Graphics.hpp>

namespace flipbook::ui {

using compat::corner;   ///< A rect's top left.
using compat::extent;   ///< A rect's size.
using compat::getPixel; ///< Of an image.
using compat::overlap;  ///< Whether two rects meet.
using compat::resize;   ///< Gives a render texture its size, and says whether that worked.

} // namespace flipbook::ui
