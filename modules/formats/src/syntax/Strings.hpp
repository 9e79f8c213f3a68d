// Text as files hold it. Nothing here depends on the locale.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace flipbook::formats {

/// UTF-8 with "\n" line ends, from UTF-8, UTF-16 or UTF-32 with or without a byte-order mark, or from Windows-1252.
struct DecodedText {
    std::string text;
    bool guessedCodePage = false;
};
DecodedText decodeText(std::string_view bytes);

/// The bytes if they are UTF-8, and else what they mean in Windows-1252.
std::string validUtf8(std::string_view bytes);

/// Resolves backslash escapes as Godot writes them: those of C, \uXXXX and \UXXXXXX.
std::string unescaped(std::string_view utf8);

/// For comparing names. It knows the capitals of Latin, Greek and Cyrillic.
std::string lowerCase(std::string_view utf8);

std::string_view trimmed(std::string_view text);

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words);

/// Removes from `rest`, and returns trimmed, what comes before the first separator.
std::string_view takeUntil(std::string_view& rest, char separator);

/// Nothing unless the whole text is one finite number.
std::optional<double> parseNumber(std::string_view text);

} // namespace flipbook::formats
