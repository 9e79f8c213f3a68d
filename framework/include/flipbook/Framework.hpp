/// \file
/// Exact time, the one error type, and a small host for modules.
#pragma once

#include <flipbook/Context.hpp>
#include <flipbook/Duration.hpp>
#include <flipbook/Error.hpp>
#include <flipbook/Host.hpp>
#include <flipbook/Module.hpp>
