#include "view/Painting.hpp"
#include "view/Workbench.hpp"
#include <support/Text.hpp>

#include <ui/Font.hpp>
#include <ui/Shapes.hpp>

#include <SFML/Graphics/RenderTarget.hpp>

#include <algorithm>
#include <cmath>

namespace flipbook::tool::viewer {
namespace {

namespace theme = ui::theme;
using detail::text;
using ui::Align;

constexpr float margin = 6;

std::string counted(std::size_t count, std::string_view noun) {
    return text(count, ' ', noun, count == 1 ? "" : "s");
}

/// `left`, cut short if need be, and `right`, at the two ends of a line.
void paintLine(sf::RenderTarget& target, const ui::Area& area, std::string_view left, ui::Swatch color,
               std::string_view right) {
    const float y = area.centre().y - 3.5F;
    const float taken = ui::drawText(target, right, {area.right() - margin, y}, {theme::muted, Align::Right});
    ui::drawText(target, ui::shorten(left, area.width - taken - 3 * margin), {area.x + margin, y}, {color});
}

void paintHeader(sf::RenderTarget& target, const Workbench& bench) {
    const Sheet& sheet = bench.preview().sheet();
    ui::Area area = bench.layout().header;
    ui::fill(target, area, theme::black);
    if (!bench.preview().warnings().empty()) area.width -= 70;
    paintLine(target, area, bench.title(), bench.preview().error().empty() ? theme::accent : theme::red,
              counted(sheet.frames().size(), "frame") + " on " + counted(sheet.pageCount(), "texture"));
}

void paintHeading(sf::RenderTarget& target, const ui::Area& list, std::string_view title, std::string_view note) {
    const ui::Area area{list.x, list.y - Layout::headingHeight, list.width, Layout::headingHeight};
    ui::fill(target, area, theme::panel);
    paintLine(target, area, title, theme::muted, note);
}

ui::Area rowOf(const ui::Area& list, std::size_t row) {
    return {list.x, list.y + static_cast<float>(row) * Layout::rowHeight, list.width, Layout::rowHeight};
}

void paintClipList(sf::RenderTarget& target, const Workbench& bench) {
    const ui::Area& list = bench.layout().clipList;
    const std::vector<ListedClip>& clips = bench.preview().clips();
    paintHeading(target, list, counted(bench.preview().sheet().clips().size(), "clip"), "frames");
    for (std::size_t row = 0; row < Layout::rowsIn(list); ++row) {
        const std::size_t index = bench.firstListedClip() + row;
        const bool selected = index == bench.preview().clipIndex();
        const ui::Area area = rowOf(list, row);
        if (selected || area.contains(bench.pointer())) ui::fill(target, area, selected ? theme::raised : theme::panel);
        const auto& [clip, kind] = clips[index];
        // It differs from the selected one while a transition is under way.
        if (clip.name() == bench.preview().clip().name())
            ui::fill(target, {area.x, area.y, 2, area.height}, theme::green);
        const ui::Swatch color = kind == ListedClip::Kind::Direction ? theme::muted : theme::text;
        paintLine(target, area, clip.name(), selected ? theme::accent : color,
                  text(kind == ListedClip::Kind::Directional ? "turns  " : "", clip.frameCount()));
    }

    if (clips.size() == Layout::rowsIn(list)) return;
    const auto hidden = static_cast<float>(clips.size() - Layout::rowsIn(list));
    const float thumb = std::max(std::round(list.height * (1 - hidden / static_cast<float>(clips.size()))), 6.F);
    const float y = std::round((list.height - thumb) * static_cast<float>(bench.firstListedClip()) / hidden);
    ui::fill(target, {list.right() - 3, list.y + y, 2, thumb}, theme::muted);
}

void paintLog(sf::RenderTarget& target, const Workbench& bench) {
    const ui::Area& list = bench.layout().log;
    const std::deque<LogEntry>& log = bench.preview().log();
    paintHeading(target, list, "Events", "seconds");
    for (std::size_t row = 0; row < std::min(Layout::rowsIn(list), log.size()); ++row) {
        const LogEntry& entry = log[row];
        ui::Area area = rowOf(list, row);
        if (entry.kind) {
            const float taken =
                4 + ui::drawText(target, toString(*entry.kind), {margin, area.y + 2}, {theme::of(*entry.kind)});
            area = {taken, area.y, area.width - taken, area.height};
        }
        paintLine(target, area, entry.text, entry.kind ? theme::text : theme::accent,
                  ui::decimal(entry.time.asSeconds(), 2));
    }
}

void paintStatus(sf::RenderTarget& target, const Workbench& bench) {
    const Preview& preview = bench.preview();
    const SheetFrame& frame = preview.frame();
    const auto& player = preview.player();
    ui::fill(target, bench.layout().status, theme::background);
    const std::string passes =
        preview.modeOverride() || preview.clip().passes() < 2 ? "" : text(" x", preview.clip().passes());
    paintLine(target, bench.layout().status, text("frame ", frame.name), theme::text,
              text(frame.size.x, " x ", frame.size.y, " px    ", player.mode().name(), passes, "    ",
                   ui::decimal(player.position().asSeconds(), 2), " / ",
                   ui::decimal(preview.clip().length().asSeconds(), 2), " s"));
}

struct Face {
    std::string label;
    bool lit = false;
};

Face faceOf(Action action, const Workbench& bench) {
    const Preview& preview = bench.preview();
    const float zoom = bench.camera().zoom();
    switch (action) {
    case Action::PreviousFrame: return {"|<"};
    case Action::NextFrame: return {">|"};
    case Action::TogglePause: return {preview.player().isPlaying() ? "Pause" : "Play", !preview.player().isPlaying()};
    case Action::Slower:
    case Action::ZoomOut: return {"-"};
    case Action::Faster:
    case Action::ZoomIn: return {"+"};
    case Action::NextMode:
        return preview.modeOverride() ? Face{std::string(preview.modeOverride()->name()), true} : Face{"Mode as saved"};
    case Action::FlipX: return {"Flip X", bench.camera().flipX};
    case Action::FlipY: return {"Flip Y", bench.camera().flipY};
    case Action::ToggleBoxes: return {"Boxes", bench.settings().boxes};
    case Action::Fit: return {zoom < 1 ? text("Zoom 1/", 1 / zoom) : text("Zoom ", zoom)};
    case Action::ToggleWarnings:
        return {preview.warnings().empty() ? "" : counted(preview.warnings().size(), "warning"), true};
    default: return {};
    }
}

void paintButtons(sf::RenderTarget& target, const Workbench& bench) {
    const auto paintLabel = [&](const ui::Area& area, std::string_view label, ui::Swatch color) {
        ui::drawText(target, label, {area.centre().x, area.centre().y - 3.5F}, {color, Align::Centre});
    };
    for (const auto& [action, area] : bench.layout().buttons) {
        const Face face = faceOf(action, bench);
        if (face.label.empty()) continue;
        ui::drawPanel(target, area, face.lit ? theme::accent : theme::raised);
        if (area.contains(bench.pointer())) ui::drawPanel(target, area, theme::text.faded(0.15F));
        paintLabel(area, face.label, face.lit ? theme::black : theme::text);
    }
    paintLabel(bench.layout().speedLabel, text(bench.preview().player().speed(), 'x'), theme::text);
}

} // namespace

void paint(sf::RenderTarget& target, const Workbench& bench) {
    const Layout& layout = bench.layout();
    target.clear(theme::background);
    paintStage(target, bench);

    target.setView(layout.canvas.view());
    paintHeader(target, bench);
    paintClipList(target, bench);
    paintLog(target, bench);
    paintStatus(target, bench);
    ui::fill(target, layout.transport, theme::panel);
    paintButtons(target, bench);
    ui::fill(target, layout.footer, theme::black);
    ui::drawControls(target, help,
                     {margin, layout.footer.y + 3, layout.footer.width - 2 * margin, layout.footer.height});
    paintTimeline(target, bench);
}

} // namespace flipbook::tool::viewer
