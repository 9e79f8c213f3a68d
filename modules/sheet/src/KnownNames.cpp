#include <sheet/KnownNames.hpp>

#include <flipbook/Error.hpp>

#include <support/Text.hpp>

namespace flipbook::detail {
namespace {

struct KindWords {
    std::string_view one;
    std::string_view many;
    std::string_view call;
};

/// In the order of NameKind.
constexpr std::array kindWords{KindWords{"marker", "markers", "addMarker"}, KindWords{"window", "windows", "addWindow"},
                               KindWords{"box", "boxes", "addBox"},         KindWords{"point", "points", "addPoint"},
                               KindWords{"number", "numbers", "setNumber"}, KindWords{"text", "texts", "setText"}};

} // namespace

void KnownNames::add(const SheetClip& clip) {
    for (const std::vector<std::string>& markers : Access::core(clip)->markers)
        for (const std::string& marker : markers) add(NameKind::Marker, marker);
    for (const std::string& window : Access::core(clip)->windowNames) add(NameKind::Window, window);
}

void KnownNames::add(const SheetFrame& frame) {
    for (const Box& box : frame.boxes) add(NameKind::Box, box.name);
    for (const Point& point : frame.points) add(NameKind::Point, point.name);
    for (const auto& [name, value] : frame.data)
        add(std::holds_alternative<double>(value) ? NameKind::Number : NameKind::Text, name);
}

void KnownNames::add(const KnownNames& other) {
    for (std::size_t kind = 0; kind < m_names.size(); ++kind)
        m_names[kind].insert(other.m_names[kind].begin(), other.m_names[kind].end());
}

KnownNames KnownNames::without(const KnownNames& other) const {
    KnownNames rest = *this;
    for (std::size_t kind = 0; kind < m_names.size(); ++kind)
        for (const std::string& name : other.m_names[kind]) rest.m_names[kind].erase(name);
    return rest;
}

std::size_t KnownNames::size() const {
    std::size_t count = 0;
    for (const NameSet& names : m_names) count += names.size();
    return count;
}

void KnownNames::check(NameKind kind, std::string_view name, const std::string& sheetTitle) const {
    if (has(kind, name)) return;
    const KindWords& words = kindWords.at(static_cast<std::size_t>(kind));
    throw Error(text(sheetTitle, " has no ", words.one, ' ', inQuotes(name), "; its ", words.many,
                     " are: ", listNames(of(kind)), ". Add it to the file or with Sheet::", words.call));
}

std::vector<std::string> KnownNames::inWords() const {
    std::vector<std::string> parts;
    for (std::size_t kind = 0; kind < m_names.size(); ++kind)
        if (const NameSet& names = m_names[kind]; !names.empty())
            parts.push_back(text("the ", names.size() == 1 ? kindWords.at(kind).one : kindWords.at(kind).many, ' ',
                                 listNames(names)));
    return parts;
}

} // namespace flipbook::detail
