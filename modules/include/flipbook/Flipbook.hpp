/// \file
/// All of Flipbook.
#pragma once

#include <flipbook/Animation.hpp>
#include <flipbook/Crowds.hpp>
#include <flipbook/Forward.hpp>
#include <flipbook/Framework.hpp>
#include <flipbook/Sprite.hpp>

// With FLIPBOOK_BUILD_FORMATS off there is no loadSheet.
#if __has_include(<flipbook/Formats.hpp>)
#include <flipbook/Formats.hpp>
#endif
