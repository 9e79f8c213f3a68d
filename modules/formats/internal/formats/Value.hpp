#pragma once

#include <flipbook/Duration.hpp>
#include <flipbook/LoadOptions.hpp>

#include <formats/Messages.hpp>

#include <deque>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

namespace flipbook::formats {

/// A std::span<const T> for a member of T itself, which libc++ 16 does not allow.
template <class T> class Siblings {
public:
    Siblings() = default;
    template <class Range> Siblings(const Range& range) : m_first(range.data()), m_size(range.size()) {}

    [[nodiscard]] const T* begin() const { return m_first; }
    [[nodiscard]] const T* end() const { return m_first + m_size; }
    [[nodiscard]] std::size_t size() const { return m_size; }
    [[nodiscard]] bool empty() const { return m_size == 0; }
    [[nodiscard]] const T& front() const { return *m_first; }
    [[nodiscard]] const T& operator[](std::size_t index) const { return m_first[index]; }

private:
    const T* m_first = nullptr;
    std::size_t m_size = 0;
};

/// One node of a JSON, XML or Godot file. Members keep their order, and their keys may repeat.
/// An XML element is a Record of its attributes and then its child elements.
///
/// Whatever is asked for as something that it is not throws Error, naming the line and the key.
struct Value {
    enum class Kind : std::uint8_t { Null, Number, Text, List, Record };

    Kind kind = Kind::Null;
    bool isStrict = false; ///< A person typed it, so no text passes for a number, nor a number for a flag.
    std::uint32_t line = 0;
    double scalar = 0;      ///< Of a Number; true is 1 and false is 0.
    std::string_view key{}; ///< In its parent.
    std::string_view
        content{}; ///< Of a Text or an XML element, true or false; the name before a Godot List's brackets.
    Siblings<Value> children{}; ///< Of a List or a Record.

    /// Null if there is no such member, or it is null.
    [[nodiscard]] const Value* find(std::string_view name) const;
    [[nodiscard]] const Value& operator[](std::string_view name) const;
    /// The children of a List or a Record.
    [[nodiscard]] std::span<const Value> items() const;

    /// Small enough to add a few together as integers. A Text that spells a number counts as one.
    [[nodiscard]] double number() const;
    [[nodiscard]] int integer() const;
    [[nodiscard]] int atLeast(int least) const;
    [[nodiscard]] std::size_t index() const { return static_cast<std::size_t>(atLeast(0)); }
    /// A number that is not negative.
    [[nodiscard]] Duration milliseconds() const;
    [[nodiscard]] bool flag() const;
    [[nodiscard]] std::string_view string() const;
    /// A Text, or a Number spelled out.
    [[nodiscard]] std::string label() const;

    /// \name Members that may be absent
    /// @{
    template <class T>
    T member(std::string_view name, T (Value::*read)() const, std::type_identity_t<T> otherwise = {}) const {
        const Value* child = find(name);
        return child ? (child->*read)() : otherwise;
    }
    [[nodiscard]] std::span<const Value> items(std::string_view name) const { return member(name, &Value::items); }
    [[nodiscard]] double number(std::string_view name, double absent) const {
        return member(name, &Value::number, absent);
    }
    [[nodiscard]] int integer(std::string_view name, int absent) const { return member(name, &Value::integer, absent); }
    [[nodiscard]] bool flag(std::string_view name, bool absent) const { return member(name, &Value::flag, absent); }
    [[nodiscard]] std::string_view string(std::string_view name) const { return member(name, &Value::string); }
    /// @}

    [[noreturn]] void refuseAs(std::string_view expected) const;
};

/// Builds Values from a parser's events, and owns them and their strings in a few large blocks.
class ValueStore {
public:
    explicit ValueStore(const LoadLimits& limits) : m_limits(limits) {}
    ValueStore(const ValueStore&) = delete;
    ValueStore& operator=(const ValueStore&) = delete;

    /// Throws Error if so many values would pass the limit.
    void expect(std::size_t count) const;
    std::string_view keep(std::string_view string);
    /// Adds a child to whatever is open.
    void add(const Value& value);
    /// Adds a List or a Record whose children follow until close().
    void open(const Value& value);
    void close();
    /// Removes the last Value that is complete.
    [[nodiscard]] Value takeLast() {
        const Value last = m_pending.back();
        m_pending.pop_back();
        if (m_pending.empty()) m_pending.shrink_to_fit();
        return last;
    }

private:
    const LoadLimits& m_limits;
    std::size_t m_count = 0;
    std::vector<Value> m_pending;
    std::vector<std::size_t> m_firstChildren; ///< In m_pending, for each open Value.
    std::deque<std::vector<Value>> m_values;
    std::deque<std::vector<char>> m_strings;
};

/// Throws Error if `depth` is above the limit.
void checkNesting(std::size_t depth, const LoadLimits& limits);

using PropertyFilter = bool (*)(std::string_view key);

/// These throw Error, naming the line, if the text is malformed.
/// A list of 32-bit whole numbers under `packedKey` has no children: its content is four bytes for each, the lowest
/// first.
Value parseJson(std::string_view json, ValueStore& store, std::string_view remedy = exportAgain,
                std::string_view packedKey = {});
/// Returns the root element, whose key is its name.
Value parseXml(std::string_view xml, ValueStore& store);
/// Returns a List with a Record for each section, of its heading's fields and those of its properties that are wanted.
/// Numbers and flags are Texts.
Value parseGodot(std::string_view source, PropertyFilter isWanted, ValueStore& store);

} // namespace flipbook::formats
