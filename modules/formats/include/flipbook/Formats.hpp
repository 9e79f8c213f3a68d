/// \file
/// Loading sheets from the files that artists' tools save.
#pragma once

#include <flipbook/LoadOptions.hpp>
#include <flipbook/LoadSheet.hpp>
#include <flipbook/Sheet.hpp>
