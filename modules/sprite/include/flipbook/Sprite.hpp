/// \file
/// Sheets, and the two classes that play them.
#pragma once

#include <flipbook/AnimatedSprite.hpp>
#include <flipbook/Animation.hpp>
#include <flipbook/Overlap.hpp>
#include <flipbook/Sheet.hpp>
#include <flipbook/SpriteAnimation.hpp>
#include <flipbook/SpriteModule.hpp>
#include <flipbook/SpriteSnapshot.hpp>
