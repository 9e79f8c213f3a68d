// The values of a sheet file. People type them, so nothing is converted or passed over as it is in exported files.
#pragma once

#include <formats/Value.hpp>

#include <array>
#include <initializer_list>
#include <optional>
#include <vector>

namespace flipbook::formats::sheetfile {

using Keys = std::span<const std::string_view>;

/// One value. Whatever is asked for as something that it is not throws Error, naming the line and the key.
class Entry : private Value {
public:
    /// `name` is its key, or that of the list that it is in.
    Entry(const Value& value, std::string_view name)
        : Value{value.kind, true, value.line, value.scalar, name, value.content, value.children} {}

    [[nodiscard]] std::string_view name() const { return key; }
    [[nodiscard]] const Value& value() const { return *this; }
    [[nodiscard]] bool isNull() const { return kind == Kind::Null; }
    [[nodiscard]] bool isText() const { return kind == Kind::Text; }
    [[nodiscard]] bool isList() const { return kind == Kind::List; }
    [[nodiscard]] bool isObject() const { return kind == Kind::Record; }

    using Value::flag, Value::index, Value::number, Value::refuseAs;
    [[nodiscard]] int integer(int least) const { return atLeast(least); }
    /// Not empty.
    [[nodiscard]] std::string string() const;
    /// The place of its text among the words.
    [[nodiscard]] std::size_t oneOf(Keys words) const;

    [[nodiscard]] std::vector<Entry> list() const;
    /// A list of just that length. `form` is for the message: "[x, y]".
    [[nodiscard]] std::vector<Entry> list(std::size_t length, std::string_view form) const;
    /// A list's entries, or else this one alone.
    [[nodiscard]] std::vector<Entry> oneOrMore() const;
    /// The members of an object whose keys are names of the user's, no two alike.
    [[nodiscard]] std::vector<Entry> members() const;

    [[nodiscard]] std::string place() const { return text("line ", line); }
    template <class... Parts> [[noreturn]] void refuse(const Parts&... parts) const {
        formats::refuse(place(), ": ", parts...);
    }
    /// Does the work, and puts this line before the message of any Error that it throws.
    template <class Work> decltype(auto) blame(const Work& work) const { return within(work, "line ", line); }
};

/// An object whose keys are the format's.
class Object : public Entry {
public:
    /// Throws Error, with the known keys, if it has one that is in none of the lists.
    Object(const Entry& entry, std::initializer_list<Keys> known);

    [[nodiscard]] std::optional<Entry> find(std::string_view wanted) const;
    /// Throws Error if it is missing.
    [[nodiscard]] Entry operator[](std::string_view wanted) const;
    /// The member with one of these keys, if any. Throws Error if there are two.
    [[nodiscard]] std::optional<Entry> atMostOneOf(std::initializer_list<std::string_view> keys) const;

    /// \name Members that may be absent
    /// @{
    [[nodiscard]] std::vector<Entry> listAt(std::string_view wanted) const;
    [[nodiscard]] std::vector<Entry> membersAt(std::string_view wanted) const;
    [[nodiscard]] std::vector<std::string> stringsAt(std::string_view wanted) const;
    [[nodiscard]] std::string stringAt(std::string_view wanted) const;
    [[nodiscard]] std::optional<bool> flagAt(std::string_view wanted) const;
    [[nodiscard]] std::optional<int> integerAt(std::string_view wanted, int least) const;
    /// @}

private:
    std::vector<Entry> m_members;
};

} // namespace flipbook::formats::sheetfile
