// nlohmann::json parses; its own trees either lose the order of keys or take quadratic time to keep it.
#include <formats/Value.hpp>

#include <support/LittleEndian.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>
#include <utility>

namespace flipbook::formats {
namespace {

/// The length of the string or the comment with which the text starts, or else 1.
std::size_t tokenLength(std::string_view json) {
    std::size_t length = 1;
    if (json.front() == '"') {
        while (length < json.size() && json[length] != '"') length += json[length] == '\\' ? 2U : 1U;
        ++length;
    } else if (json.front() == '/' && (json.starts_with("//") || json.starts_with("/*"))) {
        const std::string_view end = json[1] == '/' ? "\n" : "*/";
        length = std::min(json.find(end, 2), json.size()) + end.size();
    }
    return std::min(length, json.size());
}

/// Blanks comments and trailing commas, and escapes the control characters that Aseprite leaves raw in strings.
/// What follows any of these keeps the number of its line.
std::string strictJson(std::string_view rest) {
    std::string json;
    json.reserve(rest.size());
    std::uint32_t line = 1;
    char lastMark = '[';                   // The last character outside comments that is not blank.
    std::size_t comma = std::string::npos; // Its place, if it is a comma after a value.
    while (!rest.empty()) {
        const std::string_view token = rest.substr(0, tokenLength(rest));
        const char first = token.front();
        const bool isComment = first == '/' && token.size() > 1;
        rest.remove_prefix(token.size());
        if (!isComment && static_cast<unsigned char>(first) > ' ') {
            if ((first == ']' || first == '}') && comma != std::string::npos) json[comma] = ' ';
            comma =
                first == ',' && lastMark != '[' && lastMark != '{' && lastMark != ',' ? json.size() : std::string::npos;
            lastMark = first;
        }
        if (token.size() == 1) {
            json += first;
            line += first == '\n' ? 1 : 0;
            continue;
        }
        for (const char each : isComment ? " " : checkedUtf8(token, line)) {
            if ((each & 0xE0) != 0) json += each;
            else json += {'\\', 'u', '0', '0', "01"[each / 16], "0123456789abcdef"[each % 16]};
        }
        const auto lineEnds = static_cast<std::uint32_t>(std::ranges::count(token, '\n'));
        json.append(lineEnds, '\n');
        line += lineEnds;
    }
    return json;
}

/// How far the parser has read.
struct Progress {
    const char* next = nullptr;
    std::uint32_t lineEnds = 0;
    std::uint32_t line = 1; ///< Of the last character read that was not a line's end.
};

// NOLINTBEGIN(readability-identifier-naming): the standard library and nlohmann::json fix these names.
/// Keeps the progress up to date, as the parser tells its listener no places.
struct CountingIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;

    Progress* progress;

    char operator*() const { return *progress->next; }
    CountingIterator& operator++() {
        if (*progress->next++ == '\n') ++progress->lineEnds;
        else progress->line = progress->lineEnds + 1;
        return *this;
    }
    bool operator==(CountingIterator other) const { return progress->next == other.progress->next; }
};

struct Listener {
    ValueStore& store;
    const Progress& read;
    const char* end;
    std::string_view remedy;
    std::string_view packedKey;
    std::string_view nextKey{};
    std::optional<Value> packing{}; ///< A list that has had only numbers to pack so far.
    std::string packed{};

    Value next(Value::Kind kind, double scalar = 0, std::string_view content = {}) {
        return {
            .kind = kind, .line = read.line, .scalar = scalar, .key = std::exchange(nextKey, {}), .content = content};
    }
    void stopPacking() {
        if (!packing) return;
        store.open(*packing);
        for (std::size_t at = 0; at < packed.size(); at += 4)
            store.add({.kind = Value::Kind::Number,
                       .line = packing->line,
                       .scalar = static_cast<double>(detail::littleEndian(packed.substr(at, 4)))});
        packing.reset();
    }
    bool add(const Value& value) {
        stopPacking();
        store.add(value);
        return true;
    }
    bool open(Value::Kind kind) {
        stopPacking();
        packed.clear();
        if (kind == Value::Kind::List && !packedKey.empty() && nextKey == packedKey) packing = next(kind);
        else store.open(next(kind));
        return true;
    }
    bool close() {
        if (packing) packing->content = store.keep(packed);
        if (packing) store.add(*std::exchange(packing, {}));
        else store.close();
        return true;
    }

    bool null() { return add(next(Value::Kind::Null)); }
    bool boolean(bool value) { return add(next(Value::Kind::Number, value ? 1 : 0, value ? "true" : "false")); }
    bool number_integer(std::int64_t value) { return add(next(Value::Kind::Number, static_cast<double>(value))); }
    bool number_unsigned(std::uint64_t value) {
        if (!packing || value >> 32U != 0) return add(next(Value::Kind::Number, static_cast<double>(value)));
        for (int byte = 0; byte < 4; ++byte) packed += static_cast<char>(value >> 8 * byte & 0xFFU);
        return true;
    }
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
        refuse("line ", read.line, ": the JSON is ", read.next == end ? "cut short or " : "", "malformed (",
               reason.substr(0, reason.find("; last read")), ")", remedy);
    }
};
// NOLINTEND(readability-identifier-naming)

} // namespace

Value parseJson(std::string_view json, ValueStore& store, std::string_view remedy, std::string_view packedKey) {
    const std::string strict = strictJson(json);
    Progress read{strict.data()};
    Progress end{strict.data() + strict.size()};
    Listener listener{store, read, end.next, remedy, packedKey};
    nlohmann::json::sax_parse(CountingIterator{&read}, CountingIterator{&end}, &listener);
    return store.takeLast();
}

} // namespace flipbook::formats
