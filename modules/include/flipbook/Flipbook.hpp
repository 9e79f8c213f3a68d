/// \file
/// All of Flipbook.
#pragma once

#include <flipbook/Animation.hpp>
#include <flipbook/Crowds.hpp>
#include <flipbook/Framework.hpp>
#include <flipbook/Sprite.hpp>

// A build with only SFML and Boost has no loadSheet.
#if __has_include(<flipbook/Formats.hpp>)
#include <flipbook/Formats.hpp>
#endif
