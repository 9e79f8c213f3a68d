#include <flipbook/Error.hpp>
#include <flipbook/Sheet.hpp>

#include <sheet/SheetData.hpp>
#include <support/Graphics.hpp>
#include <support/Text.hpp>

#include <algorithm>
#include <cmath>

namespace flipbook {

using detail::Change;
using detail::dataOf;
using detail::NameKind;

namespace {

Change onFrame(std::string_view clip, std::size_t frame, detail::Datum datum) {
    datum.clipOnly = datum.clipOnly || datum.isNothing();
    return {detail::ClipDatum{frame, frame, std::move(datum)}, std::string(clip)};
}

} // namespace

std::span<const SheetFrame> Sheet::frames() const {
    return dataOf(*this).frames();
}

std::span<const SheetClip> Sheet::clips() const {
    return dataOf(*this).compiled().clips;
}

bool Sheet::hasClip(std::string_view name) const {
    return dataOf(*this).compiled().findClip(name) != nullptr;
}

bool Sheet::hasMarker(std::string_view name) const {
    return dataOf(*this).compiled().names.has(NameKind::Marker, name);
}

bool Sheet::hasWindow(std::string_view name) const {
    return dataOf(*this).compiled().names.has(NameKind::Window, name);
}

bool Sheet::hasBox(std::string_view name) const {
    return dataOf(*this).compiled().names.has(NameKind::Box, name);
}

bool Sheet::hasPoint(std::string_view name) const {
    return dataOf(*this).compiled().names.has(NameKind::Point, name);
}

bool Sheet::hasNumber(std::string_view name) const {
    return dataOf(*this).compiled().names.has(NameKind::Number, name);
}

bool Sheet::hasText(std::string_view name) const {
    return dataOf(*this).compiled().names.has(NameKind::Text, name);
}

SheetClip Sheet::clip(std::string_view name) const {
    return dataOf(*this).compiled().clip(name);
}

std::span<const Transition> Sheet::transitions() const {
    return dataOf(*this).compiled().rules.all();
}

std::span<const std::string> Sheet::warnings() const {
    return dataOf(*this).warnings();
}

sf::Image Sheet::frameImage(std::size_t frame) const {
    const SheetFrame& from = dataOf(*this).compiled().frames[range(frame, frame).front()];
    const auto page = dataOf(*this).image(from.page);
    // An image cannot be empty, and the trimmed part may overhang the frame.
    const sf::Vector2i size(std::max(from.size.x, 1), std::max(from.size.y, 1));
    const sf::Vector2i end = from.offset + compat::extent(from.rect);
    const sf::Vector2i shift = compat::corner(from.rect) - from.offset;
    const int left = std::max(from.offset.x, 0);
    const int width = std::min(end.x, size.x) - left;
    const auto byte = [](int x, int y, auto stride) {
        return 4 * (static_cast<std::size_t>(y) * static_cast<std::size_t>(stride) + static_cast<std::size_t>(x));
    };

    std::vector<std::uint8_t> pixels(byte(0, size.y, size.x));
    for (int y = std::max(from.offset.y, 0); width > 0 && y < std::min(end.y, size.y); ++y)
        std::copy_n(page->getPixelsPtr() + byte(left + shift.x, y + shift.y, page->getSize().x), byte(width, 0, 0),
                    pixels.data() + byte(left, y, size.x));
    return compat::makeImage(sf::Vector2u(size), pixels.data());
}

std::size_t Sheet::pageCount() const {
    return dataOf(*this).pageCount();
}

const sf::Texture& Sheet::texture(std::size_t page) const {
    return dataOf(*this).texture(page);
}

std::vector<std::size_t> Sheet::row(std::size_t index, std::optional<std::size_t> count) const {
    return dataOf(*this).compiler().row(index, count);
}

std::vector<std::size_t> Sheet::column(std::size_t index, std::optional<std::size_t> count) const {
    return dataOf(*this).compiler().column(index, count);
}

std::vector<std::size_t> Sheet::range(std::size_t first, std::size_t last) const {
    return dataOf(*this).compiler().range(first, last);
}

// NOLINTBEGIN(readability-make-member-function-const): these change the sheet, though not the handle
void Sheet::addClip(std::string_view name, const std::vector<std::size_t>& frames, const ClipSettings& settings) {
    dataOf(*this).addClip(name, frames, settings);
}

void Sheet::addClipFromRects(std::string_view name, const std::vector<sf::IntRect>& rects,
                             const ClipSettings& settings) {
    dataOf(*this).addClip(name, rects, settings);
}

void Sheet::changeClip(std::string_view name, const ClipSettings& settings) {
    dataOf(*this).edit(Change{settings, std::string(name)});
}

void Sheet::addTransition(const Transition& rule) {
    dataOf(*this).edit(detail::Rule{rule});
}

void Sheet::addWindow(std::string_view clip, std::size_t first, std::size_t last, std::string_view name) {
    dataOf(*this).edit(Change{ClipWindow{std::string(name), first, last}, std::string(clip)});
}

void Sheet::addMarker(std::string_view clip, std::size_t frame, std::string_view name) {
    dataOf(*this).edit(Change{detail::FrameMarker{frame, std::string(name)}, std::string(clip)});
}

void Sheet::addBox(std::string_view clip, std::size_t frame, std::string_view name, const sf::FloatRect& rect) {
    addBoxes(clip, frame, name, {rect});
}

void Sheet::addBoxForClip(std::string_view clip, std::size_t frame, std::string_view name, const sf::FloatRect& rect) {
    addBoxesForClip(clip, frame, name, {rect});
}

void Sheet::addBoxes(std::string_view clip, std::size_t frame, std::string_view name,
                     const std::vector<sf::FloatRect>& rects) {
    dataOf(*this).edit(onFrame(clip, frame, {std::string(name), rects}));
}

void Sheet::addBoxesForClip(std::string_view clip, std::size_t frame, std::string_view name,
                            const std::vector<sf::FloatRect>& rects) {
    dataOf(*this).edit(onFrame(clip, frame, {std::string(name), rects, true}));
}

void Sheet::addPoint(std::string_view clip, std::size_t frame, std::string_view name, sf::Vector2f position,
                     const PointOptions& options) {
    const std::optional point = Point{{}, position, options.angle, options.behind};
    dataOf(*this).edit(onFrame(clip, frame, {std::string(name), point}));
}

void Sheet::removePoint(std::string_view clip, std::size_t frame, std::string_view name) {
    dataOf(*this).edit(onFrame(clip, frame, {std::string(name), std::optional<Point>()}));
}

void Sheet::setNumber(std::string_view clip, std::size_t frame, std::string_view name, double number) {
    dataOf(*this).edit(onFrame(clip, frame, {std::string(name), std::optional<detail::NumberOrText>(number), true}));
}

void Sheet::setText(std::string_view clip, std::size_t frame, std::string_view name, std::string_view text) {
    const std::optional<detail::NumberOrText> value = std::string(text);
    dataOf(*this).edit(onFrame(clip, frame, {std::string(name), value, true}));
}

void Sheet::setMove(std::string_view clip, std::size_t frame, sf::Vector2f pixels) {
    if (!std::isfinite(pixels.x) || !std::isfinite(pixels.y))
        throw Error(
            detail::text("a move of clip ", detail::inQuotes(clip), " is not a finite number: give it in pixels"));
    dataOf(*this).edit(onFrame(clip, frame, {{}, detail::Move{pixels}, true}));
}

void Sheet::setPivot(sf::Vector2f pivot) {
    dataOf(*this).edit(Change{detail::Pivot{.pixels = pivot}});
}

void Sheet::setAnchor(sf::Vector2f anchor) {
    dataOf(*this).edit(Change{detail::Pivot{.fraction = anchor}});
}

void Sheet::setFramePivot(std::string_view clip, std::size_t frame, sf::Vector2f pivot) {
    dataOf(*this).edit(onFrame(clip, frame, {{}, detail::Pivot{pivot}}));
}

void Sheet::setSmooth(bool smooth) {
    dataOf(*this).setSmooth(smooth);
}

void Sheet::setSrgb(bool srgb) {
    dataOf(*this).setSrgb(srgb);
}

ReloadResult Sheet::reloadIfChanged(Duration interval) {
    return dataOf(*this).reloadIfChanged(interval);
}
// NOLINTEND(readability-make-member-function-const)

} // namespace flipbook
