// nlohmann::json parses; its own trees either lose the order of keys or take quadratic time to keep it.
#include "syntax/Value.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>
#include <utility>

namespace flipbook::formats {
namespace {

/// Feeds the parser, counting lines. It also blanks comments and trailing commas, and escapes the control characters
/// that Aseprite leaves raw in strings.
class Feed {
public:
    explicit Feed(std::string_view json) : m_rest(json) { blankComments(); }

    /// The line of the last character read that was not a line's end.
    [[nodiscard]] std::uint32_t line() const { return m_lineOfLast; }
    [[nodiscard]] bool atEnd() const { return m_rest.empty() && m_escape.empty(); }
    [[nodiscard]] char peek() const { return m_escape.empty() ? m_rest.front() : m_escape.back(); }

    void advance() {
        if (!m_escape.empty()) return m_escape.pop_back();
        const char passed = take();
        if (passed == '"' && !m_afterBackslash) m_inString = !m_inString;
        m_afterBackslash = passed == '\\' && !m_afterBackslash;
        while (m_inString && !m_afterBackslash && !m_rest.empty() && (m_rest.front() & 0xE0) == 0) {
            const char control = take();
            const std::string escape = {'\\', 'u', '0', '0', "01"[control / 16], "0123456789abcdef"[control % 16]};
            m_escape += escape;
        }
        std::reverse(m_escape.begin(), m_escape.end());
        if (m_inString) return;
        if (!isBlank(passed)) m_lastMark = passed;
        if (m_rest.starts_with('/')) blankComments();
        if (m_rest.starts_with(',') && isTrailingComma()) {
            blank(1);
            blankComments();
        }
    }

private:
    static bool isBlank(char letter) { return letter == ' ' || letter == '\n' || letter == '\t' || letter == '\r'; }

    /// 0 unless the text starts with one.
    static std::size_t commentLength(std::string_view json) {
        if (!json.starts_with("//") && !json.starts_with("/*")) return 0;
        const std::string_view end = json[1] == '/' ? "\n" : "*/";
        return std::min(std::min(json.find(end, 2), json.size()) + end.size(), json.size());
    }

    [[nodiscard]] bool isTrailingComma() const {
        std::string_view after = m_rest.substr(1);
        while (!after.empty()) {
            const std::size_t gap = isBlank(after.front()) ? 1 : commentLength(after);
            if (gap == 0) break;
            after.remove_prefix(gap);
        }
        const bool isLast = after.starts_with(']') || after.starts_with('}');
        return isLast && m_lastMark != '[' && m_lastMark != '{' && m_lastMark != ',';
    }

    void blankComments() {
        while (const std::size_t length = commentLength(m_rest)) blank(length);
    }

    void blank(std::size_t length) {
        for (; length > 0; --length) take();
        m_escape.push_back(' ');
    }

    char take() {
        const char next = m_rest.front();
        m_rest.remove_prefix(1);
        if (next == '\n') ++m_line;
        else m_lineOfLast = m_line;
        return next;
    }

    std::string_view m_rest;
    std::string m_escape; ///< To come before the rest, last character first.
    std::uint32_t m_line = 1;
    std::uint32_t m_lineOfLast = 1;
    char m_lastMark = 0; ///< The last character outside strings and comments that was not blank.
    bool m_inString = false;
    bool m_afterBackslash = false;
};

// NOLINTBEGIN(readability-identifier-naming): the standard library and nlohmann::json fix these names.
struct FeedIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;

    Feed* feed; ///< Null for the end.

    char operator*() const { return feed->peek(); }
    FeedIterator& operator++() {
        feed->advance();
        return *this;
    }
    bool operator==(FeedIterator other) const {
        return (!feed || feed->atEnd()) == (!other.feed || other.feed->atEnd());
    }
};

struct Listener {
    ValueStore& store;
    const Feed& feed;
    std::string_view nextKey{};

    Value next(Value::Kind kind, double scalar = 0, std::string_view content = {}) {
        return {kind, feed.line(), scalar, std::exchange(nextKey, {}), content};
    }
    bool add(const Value& value) {
        store.add(value);
        return true;
    }
    bool open(Value::Kind kind) {
        store.open(next(kind));
        return true;
    }
    bool close() {
        store.close();
        return true;
    }

    bool null() { return add(next(Value::Kind::Null)); }
    bool boolean(bool value) { return add(next(Value::Kind::Number, value ? 1 : 0, value ? "true" : "false")); }
    bool number_integer(std::int64_t value) { return add(next(Value::Kind::Number, static_cast<double>(value))); }
    bool number_unsigned(std::uint64_t value) { return add(next(Value::Kind::Number, static_cast<double>(value))); }
    bool number_float(double value, const std::string& /*spelling*/) { return add(next(Value::Kind::Number, value)); }
    bool string(const std::string& value) { return add(next(Value::Kind::Text, 0, store.keep(value))); }
    bool binary(const nlohmann::json::binary_t& /*value*/) { return null(); }
    bool start_object(std::size_t /*size*/) { return open(Value::Kind::Record); }
    bool start_array(std::size_t /*size*/) { return open(Value::Kind::List); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }
    bool key(const std::string& name) {
        nextKey = store.keep(name);
        return true;
    }

    [[noreturn]] bool parse_error(std::size_t /*byte*/, const std::string& /*token*/,
                                  const std::exception& error) const {
        // Such as "... while parsing object - unexpected ']'; last read: '...'", where the last part can be huge.
        std::string_view reason = error.what();
        const std::size_t dash = reason.find(" - ");
        reason = dash == std::string_view::npos ? "a number out of range" : reason.substr(dash + 3);
        refuse("line ", feed.line(), ": the JSON is ", feed.atEnd() ? "cut short or " : "", "malformed (",
               reason.substr(0, reason.find("; last read")), ")", exportAgain);
    }
};
// NOLINTEND(readability-identifier-naming)

} // namespace

Value parseJson(std::string_view json, ValueStore& store) {
    Feed feed(json);
    Listener listener{store, feed};
    nlohmann::json::sax_parse(FeedIterator{&feed}, FeedIterator{nullptr}, &listener);
    return store.last();
}

} // namespace flipbook::formats
