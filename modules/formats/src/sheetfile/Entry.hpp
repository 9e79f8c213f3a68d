// The values of a sheet file. People type them, so nothing is converted or passed over as it is in exported files.
#pragma once

#include "syntax/Value.hpp"

#include <array>
#include <initializer_list>
#include <optional>
#include <vector>

namespace flipbook::formats::sheetfile {

using Keys = std::span<const std::string_view>;

/// One value. Whatever is asked for as something that it is not throws Error, naming the line and the key.
class Entry {
public:
    /// `name` is its key, or that of the list that it is in.
    Entry(const Value& value, std::string_view name) : m_value(&value), m_name(name) {}

    [[nodiscard]] std::string_view name() const { return m_name; }
    [[nodiscard]] const Value& value() const { return *m_value; }
    [[nodiscard]] bool isNull() const { return m_value->kind == Value::Kind::Null; }
    [[nodiscard]] bool isText() const { return m_value->kind == Value::Kind::Text; }
    [[nodiscard]] bool isList() const { return m_value->kind == Value::Kind::List; }
    [[nodiscard]] bool isObject() const { return m_value->kind == Value::Kind::Record; }

    [[nodiscard]] double number() const;
    [[nodiscard]] int integer(int least) const;
    /// Counted from 0.
    [[nodiscard]] std::size_t index() const { return static_cast<std::size_t>(integer(0)); }
    [[nodiscard]] bool flag() const;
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

    [[nodiscard]] std::string place() const { return text("line ", m_value->line); }
    template <class... Parts> [[noreturn]] void refuse(const Parts&... parts) const {
        formats::refuse(place(), ": ", parts...);
    }
    [[noreturn]] void refuseAs(std::string_view expected) const;
    /// Does the work, and puts this line before the message of any Error that it throws.
    template <class Work> decltype(auto) blame(const Work& work) const { return within(work, "line ", m_value->line); }

private:
    const Value* m_value;
    std::string_view m_name;
};

/// An object whose keys are the format's.
class Object : public Entry {
public:
    /// Throws Error, with the nearest known key, if it has one that is in none of the lists.
    Object(const Entry& entry, std::initializer_list<Keys> known);

    [[nodiscard]] std::optional<Entry> find(std::string_view key) const;
    /// Throws Error if it is missing.
    [[nodiscard]] Entry operator[](std::string_view key) const;
    /// The member with one of these keys, if any. Throws Error if there are two.
    [[nodiscard]] std::optional<Entry> atMostOneOf(std::initializer_list<std::string_view> keys) const;

    /// \name Members that may be absent
    /// @{
    [[nodiscard]] std::vector<Entry> listAt(std::string_view key) const;
    [[nodiscard]] std::vector<Entry> membersAt(std::string_view key) const;
    [[nodiscard]] std::vector<std::string> stringsAt(std::string_view key) const;
    [[nodiscard]] std::string stringAt(std::string_view key) const;
    [[nodiscard]] std::optional<bool> flagAt(std::string_view key) const;
    [[nodiscard]] std::optional<int> integerAt(std::string_view key, int least) const;
    /// @}

private:
    std::vector<Entry> m_members;
};

} // namespace flipbook::formats::sheetfile
