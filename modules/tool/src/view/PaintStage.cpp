#include "view/Painting.hpp"
#include "view/Workbench.hpp"
#include <support/Graphics.hpp>
#include <support/Text.hpp>

#include <flipbook/Error.hpp>
#include <ui/Font.hpp>
#include <ui/Shapes.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace flipbook::tool::viewer {
namespace {

namespace theme = ui::theme;

struct Backdrop {
    ui::Swatch even;
    ui::Swatch odd;
};

constexpr auto backdrops =
    std::to_array<Backdrop>({{{0x565b70}, {0x646a80}}, {{0xd5d7e0}, {0xf2f3f7}}, {{0x15161d}, {0x1e2029}}});

/// A name keeps its colour from frame to frame.
ui::Swatch colorOf(std::string_view name) {
    constexpr std::array colors{theme::blue, theme::red, theme::green, theme::violet};
    const auto add = [](std::size_t sum, char letter) { return sum + static_cast<unsigned char>(letter); };
    return colors[std::accumulate(name.begin(), name.end(), std::size_t{0}, add) % colors.size()];
}

/// The checkerboard covers the untrimmed frame, so it shows the frame's size too.
void paintBackdrop(sf::RenderTarget& target, const Workbench& bench, sf::Vector2f stageSize) {
    const SheetFrame& frame = bench.preview().frame();
    const ui::Area whole = bench.camera().toStage(frame, {}, sf::Vector2f(frame.size));
    ui::Area visible{std::max(whole.x, 0.F), std::max(whole.y, 0.F)};
    visible.width = std::min(whole.right(), stageSize.x) - visible.x;
    visible.height = std::min(whole.bottom(), stageSize.y) - visible.y;
    if (visible.width <= 0 || visible.height <= 0) return;

    float side = bench.camera().zoom();
    while (side < 16) side *= 2;
    const Backdrop& backdrop = backdrops[bench.settings().backdrop % backdrops.size()];
    ui::drawCheckers(target, visible, whole.corner(), side, backdrop.even, backdrop.odd);
}

void paintFrame(sf::RenderTarget& target, const Workbench& bench) {
    const SheetFrame& frame = bench.preview().frame();
    const Camera& camera = bench.camera();
    sf::Sprite sprite(bench.preview().sheet().texture(frame.page), frame.rect);
    sprite.setTextureRect(frame.rect); // SFML would take a blank frame's empty rect for the whole texture.
    sprite.setPosition(camera.toStage(frame, sf::Vector2f(frame.offset)));
    sprite.setScale(
        {camera.showsFlippedX() ? -camera.zoom() : camera.zoom(), camera.flipY ? -camera.zoom() : camera.zoom()});
    target.draw(sprite);
}

void paintBoxes(sf::RenderTarget& target, const Workbench& bench) {
    const SheetFrame& frame = bench.preview().frame();
    const float scale = bench.layout().canvas.scale();
    const auto label = [&](std::string_view name, sf::Vector2f at, ui::Swatch color) {
        const std::string shown = ui::shorten(name, 100);
        ui::fill(target, {at.x, at.y, (ui::textWidth(shown) + 2) * scale, 10 * scale}, theme::black.faded(0.75F));
        ui::drawText(target, shown, at + sf::Vector2f(scale, scale), {.color = color, .scale = scale});
    };
    const auto cross = [&](std::string_view name, sf::Vector2f place, ui::Swatch color) {
        const sf::Vector2f exact = bench.camera().toStage(frame, place);
        const sf::Vector2f at(std::round(exact.x - scale / 2), std::round(exact.y - scale / 2));
        for (const float rim : {1.F, 0.F}) {
            const sf::Color shade = rim > 0 ? theme::black : color;
            ui::fill(target, ui::Area{at.x - 3 * scale, at.y, 7 * scale, scale}.inset(-rim), shade);
            ui::fill(target, ui::Area{at.x, at.y - 3 * scale, scale, 7 * scale}.inset(-rim), shade);
        }
        label(name, at + sf::Vector2f(4, 2) * scale, color);
    };

    for (const Box& box : frame.boxes) {
        if (frame.pivot && box.name == "pivot") continue; // The slice that the pivot came from.
        const ui::Area area = bench.camera().toStage(frame, compat::corner(box.rect), compat::extent(box.rect));
        ui::fill(target, area, colorOf(box.name).faded(0.12F));
        for (const float inset : {0.F, 1.F}) ui::outline(target, area.inset(inset), colorOf(box.name));
        label(box.name, {area.x, area.y - 10 * scale}, colorOf(box.name));
    }
    for (const Point& point : frame.points)
        cross(detail::text(point.name, point.angle != 0 ? detail::text(' ', point.angle, " deg") : "",
                           point.behind ? " behind" : ""),
              point.position, colorOf(point.name));
    if (frame.pivot) cross("pivot", *frame.pivot, theme::accent);

    // The frame's move and data are listed upwards from the stage's lower left.
    sf::Vector2f line = sf::Vector2f(4, bench.layout().stage.height - 4) * scale;
    const auto list = [&](const std::string& words, ui::Swatch color) {
        line.y -= 10 * scale;
        label(words, line, color);
    };
    if (frame.move != sf::Vector2f()) list(detail::text("move ", frame.move.x, ", ", frame.move.y), theme::accent);
    for (const FrameValue& each : frame.data)
        list(std::visit([&](const auto& value) { return detail::text(each.name, ' ', value); }, each.value),
             colorOf(each.name));
}

/// Seven pixels across, of whole pixels.
void paintArrow(sf::RenderTarget& target, sf::Vector2f centre, sf::Vector2f step, sf::Color color) {
    const auto dot = [&](sf::Vector2f at) {
        ui::fill(target, {std::floor(centre.x) + at.x, std::floor(centre.y) + at.y, 1, 1}, color);
    };
    const bool slants = step.x != 0 && step.y != 0;
    const sf::Vector2f across(-step.y, step.x);
    const sf::Vector2f tip = step * (slants ? 2.F : 3.F);
    for (int along = 0; along < (slants ? 5 : 7); ++along) dot(tip - step * static_cast<float>(along));
    for (int along = 1; along <= (slants ? 3 : 2); ++along)
        for (const sf::Vector2f barb : {step + across, step - across})
            dot(tip - barb * (static_cast<float>(along) / (slants ? 2.F : 1.F)));
}

/// A key for each way that the clip can face. One that is only a mirror is hollow.
void paintCompass(sf::RenderTarget& target, const Compass& compass, const ui::Area& area) {
    const float side = area.width / 3;
    ui::drawPanel(target, area.inset(-1), theme::black.faded(0.8F));
    for (std::size_t index = 0; index < compass.looks.size(); ++index) {
        const auto direction = static_cast<Direction>(index);
        if (compass.lookOf(direction) == Compass::Look::Missing) continue;
        const sf::Vector2f step = stepOf(direction);
        const ui::Area key = ui::Area{area.x + (step.x + 1) * side, area.y + (step.y + 1) * side, side, side}.inset(1);
        const bool lit = direction == compass.shown;
        const bool hollow = compass.lookOf(direction) == Compass::Look::Mirrored;
        if (hollow) ui::outline(target, key, lit ? theme::accent : theme::border);
        else ui::drawPanel(target, key, lit ? theme::accent : theme::border);
        paintArrow(target, key.centre(), step, !lit ? theme::text : hollow ? theme::accent : theme::black);
    }
    const std::string label = std::string(nameOf(compass.shown)) +
                              (compass.lookOf(compass.shown) == Compass::Look::Mirrored ? ", mirrored" : "");
    ui::drawText(target, label, {area.right(), area.y - 11}, {.align = ui::Align::Right, .shadow = true});
}

void paintWaiting(sf::RenderTarget& target, const Workbench& bench) {
    const Layout& layout = bench.layout();
    const std::string line = ui::shorten(bench.preview().whatWaits(), layout.compass.x - layout.stage.x - 20);
    if (line.empty()) return;
    const ui::Area area{layout.stage.x + 4, layout.stage.bottom() - 17, ui::textWidth(line) + 11, 14};
    ui::drawPanel(target, area, theme::black.faded(0.92F));
    ui::fill(target, {area.x, area.y, 2, area.height}, theme::accent);
    ui::drawText(target, line, {area.x + 7, area.y + 3}, {theme::accent});
}

void paintNotices(sf::RenderTarget& target, const Workbench& bench, std::string_view drawingError) {
    const Preview& preview = bench.preview();
    ui::Area area = bench.layout().stage.inset(4);
    const auto add = [&](std::string_view title, std::string_view message, ui::Swatch color) {
        if (message.empty() || area.height < 3 * ui::lineHeight) return;
        const float taken = ui::drawNotice(target, title, message, color, area) + 3;
        area.y += taken;
        area.height -= taken;
    };
    add("Cannot reload: showing the last good version", preview.error(), theme::red);
    add("Cannot draw this frame", drawingError, theme::red);
    if (!bench.settings().warnings) return;
    std::string warnings;
    for (const std::string& warning : preview.warnings()) warnings += warning + '\n';
    add("Warnings (W hides or shows them)", warnings, theme::orange);
}

} // namespace

void paintStage(sf::RenderTarget& target, const Workbench& bench) {
    const Layout& layout = bench.layout();
    const sf::Vector2f size = layout.stage.size() * layout.canvas.scale();
    sf::View windowPixels = layout.canvas.view(layout.stage);
    windowPixels.setSize(size);
    windowPixels.setCenter(size / 2.F);
    target.setView(windowPixels);

    ui::fill(target, {0, 0, size.x, size.y}, ui::Swatch{0x292c3f});
    paintBackdrop(target, bench, size);
    std::string drawingError;
    try {
        paintFrame(target, bench);
    } catch (const Error& error) {
        drawingError = error.what();
    }
    if (bench.settings().boxes) paintBoxes(target, bench);

    target.setView(layout.canvas.view());
    if (const std::optional<Compass> compass = bench.preview().compass())
        paintCompass(target, *compass, layout.compass);
    paintWaiting(target, bench);
    paintNotices(target, bench, drawingError);
}

} // namespace flipbook::tool::viewer
