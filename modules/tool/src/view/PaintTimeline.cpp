#include "view/Painting.hpp"
#include "view/Workbench.hpp"
#include <support/Text.hpp>

#include <ui/Font.hpp>
#include <ui/Shapes.hpp>

#include <SFML/Graphics/RenderTarget.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace flipbook::tool::viewer {
namespace {

namespace theme = ui::theme;
using detail::text;

constexpr float cellTop = 12;
constexpr float cellHeight = 26;

std::string inMilliseconds(Duration length, bool withUnit) {
    return text(std::llround(length.asSeconds() * 1000), withUnit ? " ms" : "");
}

void paintCell(sf::RenderTarget& target, const ui::Area& cell, std::size_t frame, Duration length, bool withUnit,
               bool shown) {
    std::string label = inMilliseconds(length, withUnit);
    if (ui::textWidth(label) > cell.width - 2) label = text(std::llround(length.asSeconds()), 's');
    ui::drawPanel(target, cell, shown ? theme::accent : theme::raised);
    ui::drawText(target, text(frame), {cell.centre().x, cell.y + 4},
                 {shown ? theme::black : theme::text, ui::Align::Centre});
    ui::drawText(target, label, {cell.centre().x, cell.y + 15},
                 {shown ? theme::raised : theme::muted, ui::Align::Centre});
}

/// The names have the room up to `limit`.
void paintMarkers(sf::RenderTarget& target, std::span<const std::string> markers, float x, float limit) {
    std::string names;
    for (const std::string& name : markers) names += (names.empty() ? "" : ", ") + name;
    ui::fill(target, {x, 2, 1, cellTop - 2}, theme::violet);
    ui::fill(target, {x, 2, 3, 4}, theme::violet);
    ui::drawText(target, ui::shorten(names, limit - x - 7), {x + 5, 2}, {theme::violet});
}

/// A bar under the frames of each, lit while it is open.
void paintWindows(sf::RenderTarget& target, const Workbench& bench, double page) {
    const SheetClip clip = bench.preview().clip();
    const AnimatedSprite& player = bench.preview().player();
    const std::vector<std::string> names = windowNamesOf(clip);
    const double width = bench.layout().timeline.width;
    for (const ClipWindow& window : clip.windows()) {
        const auto left = static_cast<float>(std::max(bench.timeline().xOf({window.first, 0}) - page, 0.0));
        const auto right = static_cast<float>(std::min(bench.timeline().xOf({window.last, 1}) - page, width));
        if (right <= left) continue;
        const auto lane = static_cast<std::size_t>(std::ranges::find(names, window.name) - names.begin());
        const float y = cellTop + cellHeight + 1 + static_cast<float>(lane % Layout::mostLanes) * Layout::laneHeight;
        const bool open =
            player.inWindow(window.name) && player.frameIndex() >= window.first && player.frameIndex() <= window.last;
        const ui::Swatch color = theme::of(EventKind::Open);
        ui::drawPanel(target, {left, y, right - left - 1, Layout::laneHeight - 1}, color.faded(open ? 1 : 0.25F));
        ui::drawText(target, ui::shorten(window.name, right - left - 5), {left + 3, y + 1},
                     {open ? theme::black : color});
    }
}

void paintOverview(sf::RenderTarget& target, const Workbench& bench, double page) {
    const ui::Area& area = bench.layout().overview;
    const double scale = area.width / bench.timeline().width();
    const float width = std::max(static_cast<float>(std::round(area.width * scale)), 3.F);
    const float x = std::min(static_cast<float>(std::round(page * scale)), area.width - width);
    ui::fill(target, {area.x, area.y + 2, area.width, 5}, theme::black);
    ui::fill(target, {area.x + x, area.y + 2, width, 5}, theme::muted);
}

} // namespace

void paintTimeline(sf::RenderTarget& target, const Workbench& bench) {
    const Timeline& timeline = bench.timeline();
    const SheetClip clip = bench.preview().clip();
    const ui::Area& area = bench.layout().timeline;
    const double playhead = bench.playheadX();
    const double page = timeline.pageAt(playhead);
    if (timeline.hasPages()) paintOverview(target, bench, page);

    target.setView(bench.layout().canvas.view(area));
    const std::size_t first = timeline.placeAt(page).frame;
    const std::size_t last = timeline.placeAt(page + area.width).frame;
    bool withUnit = true; // On every cell of the page, or on none.
    for (std::size_t frame = first; frame <= last && withUnit; ++frame)
        withUnit = ui::textWidth(inMilliseconds(clip.duration(frame), true)) + 3 <=
                   timeline.xOf({frame, 1}) - timeline.xOf({frame, 0});

    float nextMarker = area.width;
    for (std::size_t frame = last + 1; frame-- > first;) {
        const auto left = static_cast<float>(timeline.xOf({frame, 0}) - page);
        const auto right = static_cast<float>(timeline.xOf({frame, 1}) - page);
        paintCell(target, {left, cellTop, right - left - 1, cellHeight}, frame, clip.duration(frame), withUnit,
                  frame == bench.preview().player().frameIndex());
        if (!clip.markers(frame).empty())
            paintMarkers(target, clip.markers(frame), left, std::exchange(nextMarker, left));
    }

    paintWindows(target, bench, page);

    const auto x = static_cast<float>(std::floor(playhead - page));
    ui::fill(target, {x, cellTop - 2, 1, area.height}, theme::text);
    ui::fill(target, {x - 1, cellTop - 3, 3, 2}, theme::text);
}

} // namespace flipbook::tool::viewer
