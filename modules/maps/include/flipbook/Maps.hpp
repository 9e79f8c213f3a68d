/// \file
/// Tiled's maps, and layers of tiles.
#pragma once

#include <flipbook/LoadMap.hpp>
#include <flipbook/TileLayer.hpp>
#include <flipbook/TileMap.hpp>
