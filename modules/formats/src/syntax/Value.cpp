#include <formats/Value.hpp>

#include <algorithm>
#include <cmath>

namespace flipbook::formats {
namespace {

/// Copies the elements to where they will never move.
template <class T> std::span<const T> store(std::deque<std::vector<T>>& blocks, std::span<const T> elements) {
    constexpr std::size_t blockBytes = 32'768;
    if (blocks.empty() || blocks.back().capacity() - blocks.back().size() < elements.size())
        blocks.emplace_back().reserve(std::max(elements.size(), blockBytes / sizeof(T)));
    std::vector<T>& block = blocks.back();
    block.insert(block.end(), elements.begin(), elements.end());
    return std::span(block).last(elements.size());
}

} // namespace

const Value* Value::find(std::string_view name) const {
    for (const Value& child : children)
        if (child.key == name && child.kind != Kind::Null) return &child;
    return nullptr;
}

const Value& Value::operator[](std::string_view name) const {
    if (const Value* child = find(name)) return *child;
    refuse("line ", line, ": ", Quoted{name}, " is missing", key.empty() ? "" : text(" from ", Quoted{key}),
           exportAgain);
}

std::span<const Value> Value::items() const {
    if (kind != Kind::List && kind != Kind::Record) refuseAs("a list");
    return children;
}

double Value::number() const {
    constexpr double most = 1 << 28;
    const std::optional<double> value = kind == Kind::Number && (!isStrict || content.empty()) ? scalar
                                        : kind == Kind::Text && !isStrict                      ? parseNumber(content)
                                                                                               : std::nullopt;
    if (!value) refuseAs("a number");
    if (std::abs(*value) > most) refuseAs("a far smaller number");
    return *value;
}

int Value::integer() const {
    const double value = number();
    if (value != std::floor(value)) refuseAs("a whole number");
    return static_cast<int>(value);
}

int Value::atLeast(int least) const {
    if (number() != std::floor(number()) || number() < least) refuseAs(text("a whole number, ", least, " or more"));
    return integer();
}

Duration Value::milliseconds() const {
    if (number() < 0) refuseAs("0 or more");
    return std::chrono::duration<double, std::milli>(number());
}

bool Value::flag() const {
    if (isStrict && (kind != Kind::Number || content.empty())) refuseAs("true or false");
    if (kind == Kind::Number) return scalar != 0;
    const std::string word = lowerCase(trimmed(content));
    if (word == "true" || word == "1") return true;
    if (word == "false" || word == "0") return false;
    refuseAs("true or false");
}

std::string_view Value::string() const {
    if (kind != Kind::Text) refuseAs("text");
    return content;
}

std::string Value::label() const {
    return kind == Kind::Number && scalar == std::floor(scalar) ? std::to_string(integer()) : std::string(string());
}

void Value::refuseAs(std::string_view expected) const {
    const std::string found = kind == Kind::Number   ? (content.empty() ? text(scalar) : std::string(content))
                              : kind == Kind::Text   ? text(Quoted{content})
                              : kind == Kind::List   ? text("a list of ", children.size())
                              : kind == Kind::Record ? "an object"
                                                     : "null";
    refuse("line ", line, ": ", key.empty() ? "an entry" : text(Quoted{key}), " should be ", expected, ", not ", found,
           isStrict ? "" : exportAgain);
}

std::string_view ValueStore::keep(std::string_view string) {
    const std::span<const char> kept = store<char>(m_strings, string);
    return {kept.data(), kept.size()};
}

void ValueStore::expect(std::size_t count) const {
    // A Value takes thirty times the memory of "0,", so the limit on a file's size is not enough.
    constexpr std::size_t valuesPerItem = 4;
    if (count / valuesPerItem > m_limits.items)
        refuseOverLimit("items", "it holds more than ", m_limits.items * valuesPerItem, " values: split it");
}

void ValueStore::add(const Value& value) {
    expect(++m_count);
    m_pending.push_back(value);
}

void ValueStore::open(const Value& value) {
    within([&] { checkNesting(m_firstChildren.size() + 1, m_limits); }, "line ", value.line);
    add(value);
    m_firstChildren.push_back(m_pending.size());
}

void ValueStore::close() {
    const std::size_t first = m_firstChildren.back();
    m_firstChildren.pop_back();
    m_pending[first - 1].children = store<Value>(m_values, std::span(m_pending).subspan(first));
    m_pending.resize(first);
}

void checkNesting(std::size_t depth, const LoadLimits& limits) {
    if (static_cast<std::int64_t>(depth) > limits.nesting)
        refuseOverLimit("nesting", "it is nested deeper than the limit of ", limits.nesting, " levels: flatten it");
}

} // namespace flipbook::formats
