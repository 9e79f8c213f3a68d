#include "edit/Spelling.hpp"
#include "window/Actions.hpp"
#include "window/timeline/Timeline.hpp"
#include <support/Text.hpp>

#include <algorithm>
#include <cmath>

namespace flipbook::tool {
namespace {

void layOutPlayback(Session& session) {
    Preview& preview = session.preview;
    if (iconButton("Restart", Icon::Restart, "Play from the start, whatever the rules (Enter)")) preview.restart();
    ImGui::SameLine(0, px(2));
    if (iconButton("Previous frame", Icon::Previous, "Previous frame (Left or ,)")) preview.step(-1);
    ImGui::SameLine(0, px(2));
    if (iconButton("Play", preview.isMoving() ? Icon::Pause : Icon::Play, "Play or pause (Space)"))
        preview.isMoving() ? preview.pause() : preview.togglePause();
    ImGui::SameLine(0, px(2));
    if (iconButton("Next frame", Icon::Next, "Next frame (Right or .)")) preview.step(1);
    ImGui::SameLine();
    const auto speedNames = [] {
        std::vector<std::string> names;
        names.reserve(Preview::speeds.size());
        for (const double speed : Preview::speeds) names.push_back(shortNumber(speed) + 'x');
        return names;
    };
    if (const auto chosen = dropDown("Speed", shortNumber(preview.player().speed()) + 'x', px(76), speedNames))
        preview.setSpeed(Preview::speeds.at(*chosen));
    tip("The speed of this preview (S, F)");
}

/// While the clip plays they are for all its frames, unless some are chosen.
void layOutTiming(Session& session) {
    const Shown& shown = *session.shown;
    const Span all{0, shown.clip.frameCount() - 1};
    const Span span = session.preview.isMoving() ? session.range.value_or(all) : session.frames();
    const float start = ImGui::GetCursorPosX();
    caption(span == all               ? "All frames"
            : span.first == span.last ? detail::text("Frame ", span.first)
                                      : detail::text("Frames ", span.first, '-', span.last),
            colors::ink);
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), start + px(84)));

    std::vector<Duration> durations = durationsOf(shown.clip);
    const std::vector<std::size_t> frames = framesOf(span);
    const Duration length = durations[span.first];
    const bool isEven = std::ranges::all_of(frames, [&](std::size_t frame) { return durations[frame] == length; });
    const auto field = [&](const char* name, double value, TimeUnit unit,
                           const std::function<Duration(double)>& timeOf) {
        const auto typed =
            numberField(name, isEven && std::isfinite(value) ? std::optional(value) : std::nullopt, px(58));
        tip(unit == TimeUnit::Ticks ? "The length in steps of the game" : "");
        ImGui::SameLine(0, px(4));
        caption(name);
        if (!typed) return;
        session.later([&session, frames, timeOf, typed, edit = SetTiming{shown.target, durations, unit}]() mutable {
            for (const std::size_t frame : frames) edit.durations[frame] = timeOf(*typed);
            session.apply(edit);
        });
    };
    const Duration tick = tickOf(session);
    field("ticks", length.asSeconds() / tick.asSeconds(), TimeUnit::Ticks,
          [tick](double ticks) { return tick * ticks; });
    field("ms", length.asSeconds() * 1000, TimeUnit::Milliseconds,
          [](double count) { return std::chrono::duration<double, std::milli>(count); });
    field("fps", length > Duration() ? 1 / length.asSeconds() : INFINITY, TimeUnit::Rate, fps);
    if (toggle("All", session.range == all, "Choose all the frames (Ctrl+A). Shift+click chooses a range"))
        chooseAllFrames(session);
}

} // namespace

void layOutTransport(Session& session, const ImRect& area) {
    beginPanel("Transport", area, ImGuiWindowFlags_NoScrollbar);
    if (toggle("Timeline", !session.showsRules, "Frames, markers and windows (U)")) session.showsRules = false;
    ImGui::SameLine(0, px(2));
    if (toggle("Rules", session.showsRules, "When and how one clip gives way to another (U)"))
        session.showsRules = true;
    divider();
    layOutPlayback(session);
    if (session.canEdit()) {
        divider();
        layOutTiming(session);
        divider();
        if (button("Repeat", "Show the chosen frames once more (Ctrl+D)")) repeatFrames(session);
        ImGui::SameLine();
        if (button("Remove##frames", "Take the chosen frames out of the clip (Delete)")) removeFrames(session);
    }
    ImGui::End();
}

} // namespace flipbook::tool
