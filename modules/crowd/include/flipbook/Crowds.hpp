/// \file
/// Many sprites in few draw calls.
#pragma once

#include <flipbook/Crowd.hpp>
#include <flipbook/Sprite.hpp>
#include <flipbook/SpriteBatch.hpp>
