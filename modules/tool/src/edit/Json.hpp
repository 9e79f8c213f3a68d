#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace flipbook::tool {

/// A JSON value that remembers how it was typed: its comments, blanks, commas and the spelling of its numbers.
/// A change touches only the text of what differs, and drops no comment, not even one within a value that goes.
class Json {
public:
    enum class Kind { Null, Flag, Number, Text, List, Object };
    using Fields = std::vector<std::pair<std::string, Json>>;

    /// Null.
    Json();
    /// These are defined where a Member, which holds a Json, is complete.
    Json(const Json& other);
    Json(Json&& other) noexcept;
    Json& operator=(const Json& other);
    Json& operator=(Json&& other) noexcept;
    ~Json();

    [[nodiscard]] static Json flag(bool value);
    /// Throws Error unless it is finite.
    [[nodiscard]] static Json number(double value);
    [[nodiscard]] static Json index(std::size_t value) { return number(static_cast<double>(value)); }
    [[nodiscard]] static Json text(std::string_view utf8);
    [[nodiscard]] static Json list();
    [[nodiscard]] static Json list(const std::vector<Json>& items);
    [[nodiscard]] static Json object();
    [[nodiscard]] static Json object(const Fields& fields);

    [[nodiscard]] Kind kind() const { return m_kind; }
    [[nodiscard]] bool isList() const { return m_kind == Kind::List; }
    [[nodiscard]] bool isObject() const { return m_kind == Kind::Object; }
    [[nodiscard]] double asNumber() const;
    [[nodiscard]] std::size_t asIndex() const { return static_cast<std::size_t>(asNumber()); }
    [[nodiscard]] std::string asText() const;

    /// The items of a list, or the members of an object.
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] const Json& at(std::size_t place) const;
    [[nodiscard]] Json& at(std::size_t place);
    [[nodiscard]] const std::string& keyAt(std::size_t place) const;
    [[nodiscard]] const Json* find(std::string_view key) const;
    [[nodiscard]] Json* find(std::string_view key);

    /// Gives the member this value, adding it at the end if need be.
    Json& set(std::string_view key, const Json& wanted);
    void setAt(std::size_t place, const Json& wanted);
    /// The member, which is added as `empty` if it is not there.
    Json& ensure(std::string_view key, const Json& empty);
    /// The same for a list or an object that is to have a line for each of its members.
    Json& ensureBlock(std::string_view key, const Json& empty);
    /// Lays it out as its neighbours are. The items of a list have no key.
    void insertAt(std::size_t place, std::string_view key, const Json& value);
    void erase(std::string_view key);
    void eraseAt(std::size_t place);
    /// Does nothing if there is no such member.
    void rename(std::string_view key, std::string_view newKey);

    /// By meaning, whatever the layout.
    [[nodiscard]] bool means(const Json& other) const;

private:
    friend struct JsonFile;
    friend class JsonParser;
    struct Member;

    Json(Kind kind, std::string spelling);
    [[nodiscard]] std::optional<std::size_t> placeOf(std::string_view key) const;
    /// On one line and without comments.
    [[nodiscard]] Json plain() const;
    [[nodiscard]] std::string comments() const;
    /// What comes before the member at this place, or before the closing bracket.
    std::string& gapBefore(std::size_t place);
    void matchList(const Json& wanted);
    void matchObject(const Json& wanted);
    void print(std::string& out) const;

    Kind m_kind;
    std::string m_spelling; ///< Unless it is a list or an object.
    std::vector<Member> m_members;
    std::string m_tail; ///< Blanks and comments before the closing bracket.
};

/// A member's text is its strings, its value and its comma, in this order.
struct Json::Member {
    std::string before{};
    std::string keySpelling{};
    std::string colon{}; ///< With the blanks and comments around it.
    Json value;
    std::string after{};
    bool hasComma = false;
    std::string remark{}; ///< The rest of its line, if no value stands there. A line's end always follows it.

    std::string key{};
};

/// A whole file of JSON with comments and trailing commas, in UTF-8.
struct JsonFile {
    /// Throws Error if it is malformed. It is for text that loadSheet() has accepted, so it gives no details.
    explicit JsonFile(std::string_view text);
    /// The very bytes that were parsed, but for the changes.
    [[nodiscard]] std::string text() const;

    std::string head;
    Json root;
    std::string tail;
};

/// The length of the comment that the text starts with, without a line's end; 0 if it starts with none.
std::size_t commentLength(std::string_view text);

} // namespace flipbook::tool
