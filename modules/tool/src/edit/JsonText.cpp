// From text to a Json and back.
#include "edit/Json.hpp"

#include <flipbook/Error.hpp>

#include <formats/Strings.hpp>
#include <formats/Value.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace flipbook::tool {

std::size_t commentLength(std::string_view text) {
    if (text.starts_with("//")) return std::min(text.find_first_of("\r\n"), text.size());
    if (text.starts_with("/*")) return std::min(text.find("*/", 2), text.size() - 2) + 2;
    return 0;
}

class JsonParser {
public:
    explicit JsonParser(std::string_view text) : rest(text) {}

    /// Blanks and comments.
    std::string gap() {
        std::size_t length = 0;
        for (std::size_t comment = 1; comment > 0; length += comment) {
            length = std::min(rest.find_first_not_of(" \t\r\n", length), rest.size());
            comment = commentLength(rest.substr(length));
        }
        return take(length);
    }

    Json value(int depth = 0) {
        constexpr int deepest = 1000;
        expect(!rest.empty() && depth < deepest);
        if (skip('{')) return members(Json::object(), '}', depth);
        if (skip('[')) return members(Json::list(), ']', depth);
        if (rest.front() == '"') return {Json::Kind::Text, quoted()};
        std::string word = take(std::min(rest.find_first_of(" \t\r\n,]}/"), rest.size()));
        expect(!word.empty());
        const bool isFlag = word == "true" || word == "false";
        const Json::Kind kind = word == "null" ? Json::Kind::Null : isFlag ? Json::Kind::Flag : Json::Kind::Number;
        return {kind, std::move(word)};
    }

    std::string_view rest;

private:
    static void expect(bool isSo) {
        if (!isSo) throw Error("the JSON is malformed");
    }

    std::string take(std::size_t length) {
        std::string taken(rest.substr(0, length));
        rest.remove_prefix(length);
        return taken;
    }

    bool skip(char mark) {
        const bool isThere = rest.starts_with(mark);
        if (isThere) rest.remove_prefix(1);
        return isThere;
    }

    std::string quoted() {
        std::size_t end = 1;
        while (end < rest.size() && rest[end] != '"') end += rest[end] == '\\' ? 2U : 1U;
        expect(rest.starts_with('"') && end < rest.size());
        return take(end + 1);
    }

    /// How much of a gap is the rest of a line that ends within it.
    static std::size_t remarkLength(std::string_view gap) {
        for (std::size_t at = 0; at < gap.size(); at += std::max<std::size_t>(commentLength(gap.substr(at)), 1))
            if (gap[at] == '\r' || gap[at] == '\n') return at;
        return 0;
    }

    Json members(Json into, char closer, int depth) {
        std::string blanks = gap();
        while (!skip(closer)) {
            expect(into.m_members.empty() || into.m_members.back().hasComma);
            Json::Member member{.before = std::move(blanks), .value = {}};
            if (into.isObject()) {
                member.keySpelling = quoted();
                member.key = Json(Json::Kind::Text, member.keySpelling).asText();
                member.colon = gap() + ':';
                expect(skip(':'));
                member.colon += gap();
            }
            member.value = value(depth + 1);
            blanks = gap();
            member.hasComma = skip(',');
            if (member.hasComma) member.after = std::exchange(blanks, gap());
            member.remark = blanks.substr(0, remarkLength(blanks));
            blanks.erase(0, member.remark.size());
            into.m_members.push_back(std::move(member));
        }
        into.m_tail = std::move(blanks);
        return into;
    }
};

JsonFile::JsonFile(std::string_view text) {
    JsonParser parser(text);
    for (const std::string_view mark = "\xEF\xBB\xBF"; parser.rest.starts_with(mark); head += mark)
        parser.rest.remove_prefix(mark.size());
    head += parser.gap();
    root = parser.value();
    tail = parser.rest;
}

std::string JsonFile::text() const {
    std::string out = head;
    root.print(out);
    return out + tail;
}

void Json::print(std::string& out) const {
    if (!isList() && !isObject()) {
        out += m_spelling;
        return;
    }
    out += isList() ? '[' : '{';
    for (const Member& member : m_members) {
        out.append(member.before).append(member.keySpelling).append(member.colon);
        member.value.print(out);
        out.append(member.after).append(member.hasComma ? "," : "").append(member.remark);
    }
    out.append(m_tail) += isList() ? ']' : '}';
}

Json Json::number(double value) {
    if (!std::isfinite(value)) throw Error("that is not a finite number");
    constexpr double largestExact = 9e15;
    const bool isWhole = value == std::floor(value) && std::abs(value) < largestExact;
    return {Kind::Number, isWhole ? std::to_string(std::llround(value)) : nlohmann::json(value).dump()};
}

Json Json::text(std::string_view utf8) {
    return {Kind::Text, nlohmann::json(utf8).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)};
}

double Json::asNumber() const {
    return m_kind == Kind::Number ? formats::parseNumber(m_spelling).value_or(0) : 0;
}

std::string Json::asText() const {
    if (m_kind != Kind::Text) return {};
    if (m_spelling.find('\\') == std::string::npos) return m_spelling.substr(1, m_spelling.size() - 2);
    const LoadLimits limits;
    formats::ValueStore store(limits);
    return std::string(formats::parseJson(m_spelling, store).content);
}

} // namespace flipbook::tool
