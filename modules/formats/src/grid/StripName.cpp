#include "grid/StripName.hpp"

#include "naming/Names.hpp"
#include <formats/Messages.hpp>

#include <algorithm>
#include <charconv>

namespace flipbook::formats {
namespace {

/// Takes the parts of a name from the front.
class NameScanner {
public:
    explicit NameScanner(std::string_view name) : m_rest(name) {}

    /// Ignores the case of Latin letters.
    bool take(std::string_view word) {
        const auto same = [](char wanted, char found) {
            return wanted == found || (wanted >= 'a' && wanted <= 'z' && wanted - 'a' + 'A' == found);
        };
        if (!std::ranges::equal(word, m_rest.substr(0, word.size()), same)) return false;
        m_rest.remove_prefix(word.size());
        return true;
    }
    bool takeNumber(int& number) {
        const auto [end, error] = std::from_chars(m_rest.data(), m_rest.data() + m_rest.size(), number);
        m_rest.remove_prefix(static_cast<std::size_t>(end - m_rest.data()));
        return error == std::errc() && number > 0;
    }
    bool takeSize(sf::Vector2i& size) {
        if (!takeNumber(size.x)) return false;
        take(" ");
        if (!take("x") && !take("\xC3\x97")) return false; // The multiplication sign.
        take(" ");
        if (!takeNumber(size.y)) return false;
        take("px");
        return true;
    }
    bool takeCount(int& count) {
        if (!take("strip")) return false;
        take("_");
        return takeNumber(count);
    }
    [[nodiscard]] std::string_view rest() const { return m_rest; }

private:
    std::string_view m_rest;
};

bool endsWord(std::string_view rest) {
    return rest.empty() || std::string_view(" _-.@([)]").find(rest.front()) != std::string_view::npos;
}

/// "house_2x2" and "explosion_4x4" count tiles or frames. As pixels they would shred the picture.
bool countsSomethingElse(sf::Vector2i cell, sf::Vector2i size) {
    constexpr int few = 8;
    return std::max(cell.x, cell.y) < few && size.x / cell.x >= few && size.y / cell.y >= few;
}

} // namespace

std::optional<sf::Vector2i> StripName::cellIn(sf::Vector2i size) const {
    if (count > 0) return size.x % count == 0 ? std::optional(sf::Vector2i(size.x / count, size.y)) : std::nullopt;
    if (size.x % cell.x != 0 || size.y % cell.y != 0 || countsSomethingElse(cell, size)) return {};
    return cell;
}

std::string StripName::whyNoCellIn(sf::Vector2i size) const {
    return text("its name says ", count > 0 ? text(count, " frames") : text(cell.x, " x ", cell.y),
                ", which does not fit its ", size.x, " x ", size.y, " pixels");
}

std::optional<StripName> readStripName(std::string_view name) {
    name = withoutExtensions(name);
    const std::size_t leaf = name.rfind('/') + 1;
    for (std::size_t at = name.size(); at-- > leaf;) {
        if (isDigit(name[at]) && at > 0 && isDigit(name[at - 1])) continue;
        StripName found;
        NameScanner scanner(name.substr(at));
        if (!(isDigit(name[at]) ? scanner.takeSize(found.cell) : scanner.takeCount(found.count))) continue;
        if (!endsWord(scanner.rest())) continue;
        found.stem = withoutPart(name, at, name.size() - scanner.rest().size());
        found.endsName = isOneOf(scanner.rest(), {"", ")", "]"});
        return found;
    }
    return {};
}

std::string stripStem(std::string_view name) {
    const std::optional<StripName> named = readStripName(name);
    return named ? named->stem : std::string(withoutExtensions(name));
}

} // namespace flipbook::formats
