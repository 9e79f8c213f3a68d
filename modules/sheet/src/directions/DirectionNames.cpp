#include <sheet/DirectionNames.hpp>

#include <algorithm>
#include <functional>
#include <map>

namespace flipbook::detail {
namespace {

constexpr std::string_view joiners = "_-/ ";
constexpr std::size_t longestDirection = 13; // "front - right"

bool isJoiner(char letter) {
    return joiners.find(letter) != std::string_view::npos;
}

bool isCapital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

bool isSmallLetter(char letter) {
    return letter >= 'a' && letter <= 'z';
}

char toSmallLetter(char letter) {
    return isCapital(letter) ? static_cast<char>(letter - 'A' + 'a') : letter;
}

using DirectionWords = std::map<std::string, Direction, std::less<>>;

/// In small letters and without joiners.
DirectionWords listDirectionWords() {
    using enum Direction;
    DirectionWords words{{"side", Right}};
    const auto add = [&](const std::string& down, const std::string& up, const std::string& left,
                         const std::string& right) {
        words.insert({{down, Down}, {up, Up}, {left, Left}, {right, Right}});
        words.insert({{down + left, DownLeft}, {down + right, DownRight}, {up + left, UpLeft}, {up + right, UpRight}});
    };
    add("down", "up", "left", "right");
    add("front", "back", "left", "right");
    add("south", "north", "west", "east");
    add("s", "n", "w", "e");
    words.insert({{"leftdown", DownLeft}, {"rightdown", DownRight}, {"leftup", UpLeft}, {"rightup", UpRight}});
    return words;
}

/// Whether a word other than the first starts there: after a joiner, or at a capital as in "walkUp" and "NEWalk".
bool startsWord(std::string_view name, std::size_t at) {
    if (at == 0 || isJoiner(name[at])) return false;
    if (isJoiner(name[at - 1])) return true;
    if (!isCapital(name[at])) return false;
    return !isCapital(name[at - 1]) || (at + 1 < name.size() && isSmallLetter(name[at + 1]));
}

void readTrailingDirections(std::string_view name, std::vector<DirectedName>& readings) {
    for (std::size_t at = name.size() - std::min(name.size(), longestDirection); at < name.size(); ++at) {
        if (!startsWord(name, at)) continue;
        const std::size_t last = name.find_last_not_of(joiners, at - 1);
        if (last == std::string_view::npos) continue;
        if (const auto direction = directionNamed(name.substr(at)))
            readings.push_back({std::string(name.substr(0, last + 1)), *direction});
    }
}

void readLeadingDirections(std::string_view prefix, std::string_view name, std::vector<DirectedName>& readings) {
    for (std::size_t at = std::min(name.size(), longestDirection + 2); at-- > 0;) {
        if (!startsWord(name, at)) continue;
        const auto direction = directionNamed(name.substr(0, at));
        if (!direction) continue;
        std::string clip = std::string(prefix).append(name.substr(at));
        readings.push_back({clip, *direction});
        // The capital in "downWalk" may be there only to join the words.
        if (!isSmallLetter(name[0]) || isJoiner(name[at - 1])) continue;
        clip[prefix.size()] = toSmallLetter(name[at]);
        readings.push_back({clip, *direction});
    }
}

} // namespace

std::optional<Direction> directionNamed(std::string_view word) {
    static const DirectionWords words = listDirectionWords();
    std::string plain;
    for (const char letter : word)
        if (!isJoiner(letter)) plain += toSmallLetter(letter);
    const auto found = words.find(plain);
    return found == words.end() ? std::nullopt : std::optional(found->second);
}

std::vector<DirectedName> readDirections(std::string_view name) {
    constexpr std::size_t mostParts = 16; // Each reading copies the name.
    std::vector<DirectedName> readings;
    readTrailingDirections(name, readings);
    for (std::size_t start = name.size(), parts = 0; start-- > 0 && parts < mostParts;) {
        if (start > 0 && name[start - 1] != '/') continue;
        readLeadingDirections(name.substr(0, start), name.substr(start), readings);
        ++parts;
    }
    return readings;
}

} // namespace flipbook::detail
