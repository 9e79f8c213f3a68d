// How a Json changes, and what becomes of the blanks and comments around the change.
#include "edit/Json.hpp"

#include <algorithm>

namespace flipbook::tool {
namespace {

constexpr std::string_view blankLetters = " \t\r\n";

bool isBlank(std::string_view gap) {
    return gap.find_first_not_of(blankLetters) == std::string_view::npos;
}

bool startsWithLineEnd(std::string_view gap) {
    return gap.starts_with('\r') || gap.starts_with('\n');
}

std::string withoutLastBlanks(std::string_view gap) {
    return std::string(gap.substr(0, gap.find_last_not_of(blankLetters) + 1));
}

/// The last line's end in a gap, with the indentation after it. Empty if there is none.
std::string lineBreakOf(std::string_view gap) {
    const std::size_t last = gap.find_last_of("\r\n");
    if (last == std::string_view::npos) return {};
    const std::size_t first = last > 0 && gap.substr(last - 1).starts_with("\r\n") ? last - 1 : last;
    return std::string(gap.substr(first, gap.find_first_not_of(" \t", last + 1) - first));
}

/// The comments in a gap, each with what must follow it: its line's end, or a space.
std::string commentsIn(std::string_view gap) {
    std::string comments;
    while (!gap.empty()) {
        const std::size_t length = commentLength(gap);
        const std::string_view comment = gap.substr(0, length);
        gap.remove_prefix(std::max<std::size_t>(length, 1));
        comments += comment;
        if (comment.starts_with("//")) comments += lineBreakOf(gap.substr(0, gap.find_first_not_of(blankLetters)));
        else if (length > 0) comments += ' ';
    }
    return comments;
}

} // namespace

Json::Json() : Json(Kind::Null, "null") {}

Json::Json(const Json& other) = default;
Json::Json(Json&& other) noexcept = default;
Json& Json::operator=(const Json& other) = default;
Json& Json::operator=(Json&& other) noexcept = default;
Json::~Json() = default;

Json::Json(Kind kind, std::string spelling) : m_kind(kind), m_spelling(std::move(spelling)) {}

Json Json::flag(bool value) {
    return {Kind::Flag, value ? "true" : "false"};
}

Json Json::list() {
    return {Kind::List, {}};
}

Json Json::object() {
    return {Kind::Object, {}};
}

Json Json::list(const std::vector<Json>& items) {
    Json made = list();
    for (const Json& item : items) made.insertAt(made.size(), {}, item);
    return made;
}

Json Json::object(const Fields& fields) {
    Json made = object();
    for (const auto& [key, value] : fields) made.insertAt(made.size(), key, value);
    return made;
}

std::size_t Json::size() const {
    return m_members.size();
}

const Json& Json::at(std::size_t place) const {
    return m_members.at(place).value;
}

Json& Json::at(std::size_t place) {
    return m_members.at(place).value;
}

const std::string& Json::keyAt(std::size_t place) const {
    return m_members.at(place).key;
}

std::optional<std::size_t> Json::placeOf(std::string_view key) const {
    for (std::size_t place = 0; isObject() && place < size(); ++place)
        if (m_members[place].key == key) return place;
    return {};
}

const Json* Json::find(std::string_view key) const {
    const auto place = placeOf(key);
    return place ? &at(*place) : nullptr;
}

Json* Json::find(std::string_view key) {
    const auto place = placeOf(key);
    return place ? &at(*place) : nullptr;
}

bool Json::means(const Json& other) const {
    if (m_kind != other.m_kind || size() != other.size()) return false;
    for (std::size_t place = 0; place < size(); ++place) {
        const Json* twin = isList() ? &other.at(place) : other.find(keyAt(place));
        if (!twin || !at(place).means(*twin)) return false;
    }
    if (m_spelling == other.m_spelling) return true;
    return m_kind == Kind::Number ? asNumber() == other.asNumber() : m_kind == Kind::Text && asText() == other.asText();
}

Json Json::plain() const {
    Json made(m_kind, m_spelling);
    for (const Member& member : m_members) made.insertAt(made.size(), member.key, member.value);
    return made;
}

std::string Json::comments() const {
    std::string all;
    std::string gap;
    for (const Member& member : m_members) {
        all += commentsIn(gap + member.before) + commentsIn(member.colon) + member.value.comments();
        gap = member.after + member.remark;
    }
    return all + commentsIn(gap + m_tail);
}

std::string& Json::gapBefore(std::size_t place) {
    return place < size() ? m_members[place].before : m_tail;
}

Json& Json::set(std::string_view key, const Json& wanted) {
    if (const auto place = placeOf(key)) setAt(*place, wanted);
    return ensure(key, wanted);
}

Json& Json::ensure(std::string_view key, const Json& empty) {
    if (!find(key)) insertAt(size(), key, empty);
    return *find(key);
}

Json& Json::ensureBlock(std::string_view key, const Json& empty) {
    Json& block = ensure(key, empty);
    if (block.size() == 0 && lineBreakOf(block.m_tail).empty()) block.m_tail += lineBreakOf(gapBefore(*placeOf(key)));
    return block;
}

void Json::setAt(std::size_t place, const Json& wanted) {
    Json& value = at(place);
    if (value.means(wanted)) return;
    if (value.isList() && wanted.isList()) return value.matchList(wanted);
    if (value.isObject() && wanted.isObject()) return value.matchObject(wanted);
    gapBefore(place) += value.comments();
    value = wanted.plain();
}

/// What is the same at its end stays there.
void Json::matchList(const Json& wanted) {
    std::size_t mine = size();
    std::size_t theirs = wanted.size();
    std::size_t same = 0;
    while (same < std::min(mine, theirs) && at(same).means(wanted.at(same))) ++same;
    for (; same < std::min(mine, theirs) && at(mine - 1).means(wanted.at(theirs - 1)); --mine) --theirs;
    for (; mine > theirs; --mine) eraseAt(mine - 1);
    for (std::size_t place = same; place < theirs; ++place) {
        if (place < mine) setAt(place, wanted.at(place));
        else insertAt(place, {}, wanted.at(place));
    }
}

/// A new member goes after the one that it follows in `wanted`, and takes the place of one that is not wanted.
void Json::matchObject(const Json& wanted) {
    std::size_t next = 0;
    for (std::size_t each = 0; each < wanted.size(); ++each) {
        const std::string& key = wanted.keyAt(each);
        if (!find(key) && next < size() && !wanted.find(keyAt(next))) rename(std::string(keyAt(next)), key);
        if (!find(key)) insertAt(next, key, wanted.at(each));
        next = *placeOf(key);
        setAt(next++, wanted.at(each));
    }
    for (std::size_t place = size(); place-- > 0;)
        if (!wanted.find(keyAt(place))) eraseAt(place);
}

void Json::insertAt(std::size_t place, std::string_view key, const Json& value) {
    Member member{.value = value.plain(), .hasComma = place < size(), .key = std::string(key)};
    if (isObject()) {
        member.keySpelling = text(key).m_spelling;
        member.colon = size() > 0 && m_members.back().colon == ":" ? ":" : ": ";
    }
    const std::string space = size() > 1 && m_members[1].before.empty() && m_members[0].after.empty() ? "" : " ";
    if (m_members.empty()) {
        if (const std::string line = lineBreakOf(m_tail); !line.empty()) {
            const std::string indent = line.substr(line.find_last_of("\r\n") + 1);
            member.before = withoutLastBlanks(std::exchange(m_tail, line)) + line + (indent.empty() ? "  " : indent);
        }
    } else if (place == 0) {
        std::string& next = gapBefore(0);
        member.before = lineBreakOf(next);
        if (member.before.empty()) member.before = std::exchange(next, space);
    } else {
        Member& previous = m_members[place - 1];
        member.before = lineBreakOf(previous.before);
        if (member.before.empty() && !isBlank(previous.remark)) member.before = lineBreakOf(gapBefore(place));
        if (member.before.empty()) member.before = space;
        member.hasComma = std::exchange(previous.hasComma, true);
    }
    m_members.insert(m_members.begin() + static_cast<std::ptrdiff_t>(place), std::move(member));
}

void Json::erase(std::string_view key) {
    if (const auto place = placeOf(key)) eraseAt(*place);
}

void Json::eraseAt(std::size_t place) {
    const Member gone = std::move(m_members.at(place));
    m_members.erase(m_members.begin() + static_cast<std::ptrdiff_t>(place));
    const bool wasLast = place == size();
    if (wasLast && place > 0) m_members.back().hasComma = gone.hasComma;

    std::string& next = gapBefore(place);
    const std::string left = gone.before + commentsIn(gone.colon) + gone.value.comments() + commentsIn(gone.after) +
                             commentsIn(gone.remark + lineBreakOf(next));
    const bool followsRemark = place > 0 && !isBlank(m_members[place - 1].remark);
    if (!isBlank(left)) next = (startsWithLineEnd(next) ? withoutLastBlanks(left) : left) + next;
    else if (wasLast || !isBlank(next)) next = (followsRemark && !startsWithLineEnd(next) ? left : "") + next;
    else if (place == 0 || (startsWithLineEnd(left) && (!startsWithLineEnd(next) || left.size() > next.size())))
        next = left;
}

void Json::rename(std::string_view key, std::string_view newKey) {
    const auto place = placeOf(key);
    if (!place || key == newKey) return;
    m_members[*place].keySpelling = text(newKey).m_spelling;
    m_members[*place].key = newKey;
}

} // namespace flipbook::tool
