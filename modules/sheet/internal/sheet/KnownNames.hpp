#pragma once

#include <flipbook/Sheet.hpp>

#include <sheet/Names.hpp>

#include <array>

namespace flipbook::detail {

/// What a game can ask a sheet for by name, beside clips.
enum class NameKind : std::uint8_t { Marker, Window, Box, Point, Number, Text };

class KnownNames {
public:
    void add(const SheetClip& clip);
    void add(const SheetFrame& frame);
    void add(const KnownNames& other);
    [[nodiscard]] KnownNames without(const KnownNames& other) const;

    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] bool has(NameKind kind, std::string_view name) const { return of(kind).contains(name); }
    /// Throws Error, listing the known ones, unless it has the name.
    void check(NameKind kind, std::string_view name, const std::string& sheetTitle) const;
    /// `the marker "step"`, for each kind that it has.
    [[nodiscard]] std::vector<std::string> inWords() const;

private:
    [[nodiscard]] const NameSet& of(NameKind kind) const { return m_names.at(static_cast<std::size_t>(kind)); }
    void add(NameKind kind, const std::string& name) { m_names.at(static_cast<std::size_t>(kind)).insert(name); }

    std::array<NameSet, 6> m_names;
};

} // namespace flipbook::detail
