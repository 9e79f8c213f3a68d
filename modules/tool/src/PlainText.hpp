#pragma once

#include <string>
#include <string_view>

namespace flipbook::tool {

/// Spells out, as \u001B, each character that would command a terminal, break a line or turn the text round.
std::string plainText(std::string_view utf8);

} // namespace flipbook::tool
