/// \file
/// All of Flipbook.
#pragma once

#include <flipbook/Animation.hpp>
#include <flipbook/Crowds.hpp>
#include <flipbook/Forward.hpp>
#include <flipbook/Framework.hpp>
#include <flipbook/Sprite.hpp>
#include <flipbook/TileLayer.hpp>

// With FLIPBOOK_BUILD_FORMATS off there is no loadSheet and no loadMap.
#if __has_include(<flipbook/Formats.hpp>)
#include <flipbook/Formats.hpp>
#include <flipbook/Maps.hpp>
#endif
