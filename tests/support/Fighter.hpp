// A sheet with windows and directions, and a fixture that tells what a sprite does with it.
#pragma once

#include "Sheets.hpp"

namespace flipbook::test {

/// Every frame lasts 100 ms. The box "tag" of a picture of "walk" lies at x = 1, 2 or 3 for down, up and right.
inline Sheet fighterSheet() {
    Sheet sheet = Sheet::fromGrid(patternImage({64, 96}), {.cell = {8, 8}});
    std::size_t row = 0;
    const auto add = [&](const char* name, std::size_t frames, Mode mode) {
        sheet.addClip(name, sheet.row(row++, frames), {.fps = 10, .mode = mode});
    };
    add("idle", 3, Mode::ForwardLoop);
    add("run", 4, Mode::ForwardLoop);
    add("aim", 2, Mode::ForwardLoop);
    add("sway", 3, Mode::PingPong);
    add("cut", 5, Mode::ForwardOnce);
    add("stab", 3, Mode::ForwardOnce);
    add("land", 2, Mode::ForwardOnce);
    add("draw", 2, Mode::ForwardOnce);
    sheet.addWindow("cut", 1, 2, "chain");
    sheet.addWindow("cut", 3, 4, "cancel");
    sheet.addWindow("aim", 0, 1, "glow");
    for (float x = 1; const char* name : {"walk_down", "walk_up", "walk_right"}) {
        add(name, 4, Mode::ForwardLoop);
        for (std::size_t frame = 0; frame < 4; ++frame) sheet.addBox(name, frame, "tag", {{x, 0}, {1, 1}});
        sheet.addPoint(name, 0, "hand", {x++, 2});
    }
    sheet.addMarker("walk", 1, "step");
    return sheet;
}

/// "150 Open cut chain", for an update that began at `start`.
inline std::string inWords(const Event& event, Duration start) {
    std::string words = std::to_string((start + event.offset) / Duration(1ms)) + ' ';
    words += std::string(toString(event.kind)) + ' ' + std::string(event.clip);
    return event.marker.empty() ? words : words + ' ' + std::string(event.marker);
}

class Fighter : public testing::Test {
public:
    Fighter() {
        hero.onEvent([this](const Event& event) {
            if (event.kind != EventKind::Frame) m_story += (m_story.empty() ? "" : ", ") + inWords(event, m_now);
        });
    }

    /// Plays on to that many milliseconds from the start, and tells of every event but Frame.
    std::string until(int milliseconds) {
        hero.update(1ms * milliseconds - m_now);
        m_now = 1ms * milliseconds;
        return std::exchange(m_story, {});
    }

    Sheet sheet = fighterSheet();
    AnimatedSprite hero{sheet};

private:
    Duration m_now;
    std::string m_story;
};

} // namespace flipbook::test
