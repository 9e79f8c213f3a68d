#include "sheetfile/Entry.hpp"

#include <formats/Strings.hpp>

#include <algorithm>
#include <array>
#include <set>

namespace flipbook::formats::sheetfile {
namespace {

/// How many letters have to be added, dropped, changed or swapped with a neighbour to make one word of the other.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i)
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
            cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + change});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    return cost[a.size()][b.size()];
}

/// What people write for our keys out of habit.
constexpr std::array<std::pair<std::string_view, std::string_view>, 5> otherToolsWords{
    {{"loop", "mode"}, {"duration", "ms"}, {"durations", "ms"}, {"origin", "pivot"}, {"events", "markers"}}};

/// The end of a sentence on a word that is none of these, with the nearest of them if that is near.
std::string suggestion(std::string_view typed, Keys words) {
    constexpr std::size_t longestCompared = 40;
    const std::string plain = lowerCase(validUtf8(typed.substr(0, longestCompared)));
    const auto distance = [&](std::string_view word) {
        const bool isHabit =
            std::ranges::count(otherToolsWords, std::pair<std::string_view, std::string_view>(plain, word)) > 0;
        return isHabit ? 0 : editDistance(plain, lowerCase(word));
    };
    const std::string_view nearest = *std::ranges::min_element(words, {}, distance);
    const bool isNear = distance(nearest) <= std::max<std::size_t>(plain.size() / 4, 1);
    return isNear ? text(": did you mean ", Quoted{nearest}, '?') : ".";
}

} // namespace

std::string Entry::string() const {
    if (!isText() || content.empty()) refuseAs("some text in quotes");
    return std::string(content);
}

std::size_t Entry::oneOf(Keys words) const {
    const std::string word = string();
    const auto found = std::ranges::find(words, word);
    if (found == words.end())
        refuse(Quoted{key}, " cannot be ", Quoted{word}, suggestion(word, words),
               " The choices are: ", detail::listNames(words));
    return static_cast<std::size_t>(found - words.begin());
}

std::vector<Entry> Entry::list() const {
    if (!isList()) refuseAs("a list in square brackets");
    std::vector<Entry> entries;
    entries.reserve(children.size());
    for (const Value& child : children) entries.emplace_back(child, key);
    return entries;
}

std::vector<Entry> Entry::list(std::size_t length, std::string_view form) const {
    if (!isList() || children.size() != length) refuseAs(form);
    return list();
}

std::vector<Entry> Entry::oneOrMore() const {
    if (!isList()) return {*this};
    if (children.empty()) refuse(Quoted{key}, " is an empty list: fill it, or leave it out");
    return list();
}

std::vector<Entry> Entry::members() const {
    if (!isObject()) refuseAs("an object in braces");
    std::set<std::string_view> keys;
    std::vector<Entry> entries;
    entries.reserve(children.size());
    for (const Value& child : children) {
        entries.emplace_back(child, child.key);
        if (!keys.insert(child.key).second)
            entries.back().refuse(Quoted{child.key}, " comes twice in ", Quoted{key}, ": keep one of them");
    }
    return entries;
}

Object::Object(const Entry& entry, std::initializer_list<Keys> known) : Entry(entry), m_members(members()) {
    std::vector<std::string_view> keys;
    for (const Keys some : known) keys.insert(keys.end(), some.begin(), some.end());
    for (const Entry& member : m_members)
        if (std::ranges::find(keys, member.name()) == keys.end())
            member.refuse("the key ", Quoted{member.name()}, " is unknown", suggestion(member.name(), keys),
                          " The keys here are: ", detail::listNames(keys));
}

std::optional<Entry> Object::find(std::string_view wanted) const {
    const auto found = std::ranges::find(m_members, wanted, &Entry::name);
    return found == m_members.end() ? std::nullopt : std::optional(*found);
}

Entry Object::operator[](std::string_view wanted) const {
    if (const auto member = find(wanted)) return *member;
    refuse(Quoted{wanted}, " is missing from ", Quoted{name()}, ": add it");
}

std::optional<Entry> Object::atMostOneOf(std::initializer_list<std::string_view> keys) const {
    std::optional<Entry> found;
    for (const Entry& member : m_members) {
        if (std::ranges::find(keys, member.name()) == keys.end()) continue;
        if (found)
            member.refuse(Quoted{found->name()}, " and ", Quoted{member.name()}, " do not go together: keep one");
        found = member;
    }
    return found;
}

std::vector<Entry> Object::listAt(std::string_view wanted) const {
    const auto member = find(wanted);
    return member ? member->list() : std::vector<Entry>();
}

std::vector<Entry> Object::membersAt(std::string_view wanted) const {
    const auto member = find(wanted);
    return member ? member->members() : std::vector<Entry>();
}

std::vector<std::string> Object::stringsAt(std::string_view wanted) const {
    std::vector<std::string> strings;
    for (const Entry& entry : listAt(wanted)) strings.push_back(entry.string());
    return strings;
}

std::string Object::stringAt(std::string_view wanted) const {
    const auto member = find(wanted);
    return member ? member->string() : std::string();
}

std::optional<bool> Object::flagAt(std::string_view wanted) const {
    const auto member = find(wanted);
    return member ? std::optional(member->flag()) : std::nullopt;
}

std::optional<int> Object::integerAt(std::string_view wanted, int least) const {
    const auto member = find(wanted);
    return member ? std::optional(member->integer(least)) : std::nullopt;
}

} // namespace flipbook::formats::sheetfile
