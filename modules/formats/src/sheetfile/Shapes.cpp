#include "sheetfile/Shapes.hpp"

#include "sheetfile/Keys.hpp"

#include <algorithm>
#include <charconv>

namespace flipbook::formats::sheetfile {
namespace {

template <class Number> std::optional<Number> wholeNumber(std::string_view digits, int base) {
    Number number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number, base);
    return error == std::errc() && end == digits.data() + digits.size() ? std::optional(number) : std::nullopt;
}

sf::Color colorOf(std::string_view spelling, const Entry& place) {
    const bool fits = spelling.size() == 7 && spelling.starts_with('#');
    const auto rgb = fits ? wholeNumber<std::uint32_t>(spelling.substr(1), 16) : std::nullopt;
    if (!rgb) place.refuse(Quoted{spelling}, " is no colour: give its red, green and blue, as in \"#ff8000\"");
    return sf::Color(*rgb << 8 | 0xFF);
}

FrameRange rangeOfKey(const Entry& member, std::size_t frameCount) {
    const std::string_view key = member.name();
    const std::size_t dash = key.find('-');
    const auto first = wholeNumber<std::size_t>(key.substr(0, dash), 10);
    const auto last = dash == std::string_view::npos ? first : wholeNumber<std::size_t>(key.substr(dash + 1), 10);
    if (!first || !last || *first > *last)
        member.refuse("the key ", Quoted{key}, " should be a frame's number, such as \"2\", or a range: \"2-4\"");
    if (*last >= frameCount) member.refuse("there is no frame ", *last, ": the frames here are 0 to ", frameCount - 1);
    return {*first, *last};
}

sf::Vector2f vectorOf(const Entry& x, const Entry& y) {
    return {static_cast<float>(x.number()), static_cast<float>(y.number())};
}

} // namespace

sf::Vector2f pointOf(const Entry& entry) {
    const std::vector<Entry> numbers = entry.list(2, "[x, y]");
    return vectorOf(numbers[0], numbers[1]);
}

std::optional<Point> namedPointOf(const Entry& entry) {
    if (entry.isNull()) return {};
    if (!entry.isObject()) return Point{.position = pointOf(entry)};
    const Object fields(entry, {keys::point});
    const auto angle = fields.find("angle");
    return Point{{},
                 pointOf(fields["at"]),
                 angle ? static_cast<float>(angle->number()) : 0,
                 fields.flagAt("behind").value_or(false)};
}

std::vector<sf::FloatRect> boxesOf(const Entry& entry) {
    if (entry.isNull()) return {};
    const bool isOneBox = !entry.isList() || (!entry.list().empty() && !entry.list().front().isList());
    std::vector<sf::FloatRect> boxes;
    for (const Entry& box : isOneBox ? std::vector{entry} : entry.list()) {
        const std::vector<Entry> numbers = box.list(4, "[x, y, width, height]");
        for (const Entry& side : {numbers[2], numbers[3]})
            if (side.number() < 0) side.refuseAs("of a width and height of 0 or more");
        boxes.emplace_back(vectorOf(numbers[0], numbers[1]), vectorOf(numbers[2], numbers[3]));
    }
    return boxes;
}

std::optional<std::variant<double, std::string>> numberOrTextOf(const Entry& entry) {
    if (entry.isNull()) return {};
    if (entry.isText()) return std::string(entry.value().content);
    if (entry.value().kind != Value::Kind::Number || !entry.value().content.empty())
        entry.refuseAs("a number or some text in quotes (1 or 0 for yes or no)");
    return entry.value().scalar;
}

std::vector<sf::IntRect> rectsOf(const Entry& entry) {
    std::vector<sf::IntRect> rects;
    for (const Entry& rect : entry.list()) {
        const std::vector<Entry> numbers = rect.list(4, "a list of [x, y, width, height]");
        rects.emplace_back(sf::Vector2i(numbers[0].integer(0), numbers[1].integer(0)),
                           sf::Vector2i(numbers[2].integer(1), numbers[3].integer(1)));
    }
    return rects;
}

FrameRange rangeOf(const Entry& entry) {
    const std::vector<Entry> ends = entry.list(2, "[first, last]");
    return {ends[0].index(), ends[1].index()};
}

std::vector<ColorSwap> swapsOf(const Entry& entry) {
    std::vector<ColorSwap> swaps;
    for (const Entry& member : entry.members()) {
        const std::string to = member.string();
        swaps.push_back(
            {colorOf(member.name(), member), to == "transparent" ? sf::Color::Transparent : colorOf(to, member)});
    }
    return swaps;
}

std::vector<ValueForFrames> valuesByFrame(const Entry& entry, std::size_t frameCount) {
    const auto isKeyOfPoint = [](const Entry& member) { return std::ranges::count(keys::point, member.name()) > 0; };
    if (!entry.isObject() || std::ranges::any_of(entry.members(), isKeyOfPoint)) return {{{0, frameCount - 1}, entry}};
    std::vector<ValueForFrames> values;
    for (const Entry& member : entry.members()) values.push_back({rangeOfKey(member, frameCount), member});
    std::ranges::sort(values, {}, [](const ValueForFrames& each) { return each.frames.first; });
    for (std::size_t i = 1; i < values.size(); ++i)
        if (values[i].frames.first <= values[i - 1].frames.last)
            values[i].value.refuse(Quoted{entry.name()}, " is given twice for frame ", values[i].frames.first,
                                   ": keep one");
    return values;
}

} // namespace flipbook::formats::sheetfile
