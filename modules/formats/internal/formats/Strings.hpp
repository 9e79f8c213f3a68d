// Text as files hold it. Nothing here depends on the locale.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace flipbook::formats {

/// In bytes: 2 or 4 after the byte-order mark of UTF-16 or UTF-32, and else 1.
std::size_t codeUnitOf(std::string_view bytes);
/// Turns those two into UTF-8, with the mark and the line ends. Other bytes stay as they are.
std::string asUtf8(std::string_view bytes);

/// The text of a file with "\n" line ends. It is turned into UTF-8 if it has a byte-order mark, and else taken to be
/// so.
std::string decodeText(std::string_view bytes);

bool isUtf8(std::string_view bytes);
/// For a name or a path. Throws Error, naming the line, unless it is UTF-8.
std::string_view checkedUtf8(std::string_view bytes, std::uint32_t line);
/// For a message. Unless it is UTF-8, all that is not ASCII becomes "?".
std::string validUtf8(std::string_view bytes);

/// Resolves backslash escapes as Godot writes them: those of C, \uXXXX and \UXXXXXX.
std::string unescaped(std::string_view utf8);

/// For comparing names. It knows the capitals of Latin, Greek and Cyrillic.
std::string lowerCase(std::string_view utf8);

/// Joins letters with the accents that follow them, as code spells them and macOS may not. It knows the living
/// languages in Latin, Greek and Cyrillic letters, kana and Hangul.
std::string composed(std::string_view utf8);

std::string_view trimmed(std::string_view text);

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words);

/// Removes from `rest`, and returns trimmed, what comes before the first separator.
std::string_view takeUntil(std::string_view& rest, char separator);

/// Nothing unless the whole text is one finite number.
std::optional<double> parseNumber(std::string_view text);

} // namespace flipbook::formats
