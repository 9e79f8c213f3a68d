#include <sheet/DirectionNames.hpp>

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <tuple>

namespace flipbook::detail {
namespace {

constexpr std::string_view joiners = "_-/ .:()";
constexpr std::size_t longestDirection = 15; // "bottom - right)"
constexpr std::size_t mostReadings = 16;     // Of one kind, as each copies the name.

bool isJoiner(char letter) {
    return joiners.find(letter) != std::string_view::npos;
}

bool isCapital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

bool isSmallLetter(char letter) {
    return letter >= 'a' && letter <= 'z';
}

bool isNumeral(char letter) {
    return letter >= '0' && letter <= '9';
}

char toSmallLetter(char letter) {
    return isCapital(letter) ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// With no clips. The words are in small letters and without joiners.
using DirectionWords = std::map<std::string, DirectedName, std::less<>>;

DirectionWords listDirectionWords() {
    using enum Direction;
    using Words = std::array<std::string, 4>;
    DirectionWords words;
    int rank = 0;
    const auto add = [&](const std::string& word, Direction direction) { words.insert({word, {{}, direction, rank}}); };
    for (const auto& [down, up, left, right] :
         {Words{"down", "up", "left", "right"}, Words{"south", "north", "west", "east"},
          Words{"bottom", "top", "left", "right"}, Words{"front", "back", "left", "right"}, Words{"s", "n", "w", "e"},
          Words{"d", "u", "l", "r"}}) {
        for (const auto& [word, direction] : {std::pair(down, Down), {up, Up}, {left, Left}, {right, Right}})
            add(word, direction);
        for (const auto& [first, second, direction] :
             {std::tuple(down, left, DownLeft), {down, right, DownRight}, {up, left, UpLeft}, {up, right, UpRight}}) {
            add(first + second, direction);
            if (left == "left") add(second + first, direction);
        }
        ++rank;
    }
    add("side", Right);
    return words;
}

/// The reading of a word as a direction, which still needs its clip.
std::optional<DirectedName> readWord(std::string_view word) {
    static const DirectionWords words = listDirectionWords();
    std::string plain;
    for (const char letter : word)
        if (!isJoiner(letter)) plain += toSmallLetter(letter);
    const auto found = words.find(plain);
    return found == words.end() ? std::nullopt : std::optional(found->second);
}

/// Whether a word other than the first starts there: after a joiner, at a number, or at a capital as in "walkUp" and
/// "NEWalk".
bool startsWord(std::string_view name, std::size_t at) {
    if (at == 0 || isJoiner(name[at])) return false;
    if (isJoiner(name[at - 1])) return true;
    if (isNumeral(name[at])) return !isNumeral(name[at - 1]);
    if (!isCapital(name[at])) return false;
    return !isCapital(name[at - 1]) || (at + 1 < name.size() && isSmallLetter(name[at + 1]));
}

void readTrailingDirections(std::string_view name, std::vector<DirectedName>& readings) {
    for (std::size_t at = name.size() - std::min(name.size(), longestDirection); at < name.size(); ++at) {
        if (!startsWord(name, at)) continue;
        const std::size_t last = name.find_last_not_of(joiners, at - 1);
        if (last == std::string_view::npos) continue;
        if (const auto word = readWord(name.substr(at)))
            readings.push_back({std::string(name.substr(0, last + 1)), word->direction, word->rank});
    }
}

void readLeadingDirections(std::string_view prefix, std::string_view name, std::vector<DirectedName>& readings) {
    for (std::size_t at = std::min(name.size(), longestDirection + 2); at-- > 0;) {
        if (!startsWord(name, at)) continue;
        const auto word = readWord(name.substr(0, at));
        if (!word) continue;
        std::string clip = std::string(prefix).append(name.substr(at));
        readings.push_back({clip, word->direction, word->rank});
        // The capital in "downWalk" may be there only to join the words.
        if (!isSmallLetter(name[0]) || isJoiner(name[at - 1])) continue;
        clip[prefix.size()] = toSmallLetter(name[at]);
        readings.push_back({clip, word->direction, word->rank});
    }
}

/// Takes the longest direction at each place, and keeps what joins it to the next word.
void readInnerDirections(std::string_view name, std::vector<DirectedName>& readings) {
    for (std::size_t at = 1; at < name.size() && readings.size() < mostReadings; ++at) {
        if (!startsWord(name, at) || name[at - 1] == '/') continue;
        for (std::size_t next = std::min(name.size() - 1, at + longestDirection + 2); next > at; --next) {
            const auto word = startsWord(name, next) ? readWord(name.substr(at, next - at)) : std::nullopt;
            if (!word) continue;
            const std::string_view before = name.substr(0, name.find_last_not_of(joiners, at - 1) + 1);
            std::string_view after = name.substr(name.find_last_not_of(joiners, next - 1) + 1);
            if (after.starts_with(')')) after.remove_prefix(1);
            readings.push_back({std::string(before).append(after), word->direction, word->rank});
            at = next - 1;
            break;
        }
    }
}

} // namespace

std::optional<Direction> directionNamed(std::string_view word) {
    const std::optional<DirectedName> reading = readWord(word);
    return reading ? std::optional(reading->direction) : std::nullopt;
}

std::vector<DirectedName> readDirections(std::string_view name) {
    if (const auto word = readWord(name)) return {{"default", word->direction, word->rank}};
    std::vector<DirectedName> readings;
    readTrailingDirections(name, readings);
    const bool endsInDirection = !readings.empty();
    for (std::size_t start = name.size(), parts = 0; start-- > 0 && parts < mostReadings;) {
        if (start > 0 && name[start - 1] != '/') continue;
        readLeadingDirections(name.substr(0, start), name.substr(start), readings);
        ++parts;
    }
    if (!endsInDirection) readInnerDirections(name, readings);
    return readings;
}

} // namespace flipbook::detail
