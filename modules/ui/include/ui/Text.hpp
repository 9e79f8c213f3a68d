// Puts labels and messages together.
#pragma once

#include <support/Text.hpp>

namespace flipbook::ui {

using detail::inQuotes;
using detail::listNames;
using detail::pathFromUtf8;
using detail::text; ///< Joins strings and numbers, the same in every locale.
using detail::toUtf8;

} // namespace flipbook::ui
