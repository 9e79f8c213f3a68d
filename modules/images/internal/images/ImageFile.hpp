// All that it takes to get an image from a file that cannot be trusted.
#pragma once

#include <images/Decode.hpp>
#include <images/ImageHeader.hpp>
#include <images/Png.hpp>
#include <images/ReadFile.hpp>
