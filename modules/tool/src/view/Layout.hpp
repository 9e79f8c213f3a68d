#pragma once

#include <ui/Canvas.hpp>
#include <ui/Widgets.hpp>

#include <array>
#include <cstddef>
#include <vector>

namespace flipbook::tool::viewer {

/// What a key or a button does.
enum class Action {
    PreviousClip,
    NextClip,
    PreviousPage,
    NextPage,
    PreviousFrame,
    NextFrame,
    TogglePause,
    Restart,
    PlayOnce,
    TurnLeft,
    TurnRight,
    Slower,
    Faster,
    NextMode,
    FlipX,
    FlipY,
    ToggleBoxes,
    ToggleFrameEvents,
    ToggleWarnings,
    NextBackdrop,
    ZoomOut,
    ZoomIn,
    Fit
};

struct Button {
    Action action;
    ui::Area area;
};

inline constexpr auto help = std::to_array<ui::Control>({{"Up Down", "clip"},
                                                         {"Left Right", "frame"},
                                                         {"Space", "pause"},
                                                         {"Enter", "restart"},
                                                         {"O", "one-shot"},
                                                         {"A D", "turn"},
                                                         {"S F", "speed"},
                                                         {"M", "mode"},
                                                         {"X Y", "flip"},
                                                         {"B", "boxes"},
                                                         {"- +", "zoom"},
                                                         {"Z", "fit"},
                                                         {"Drag", "pan"},
                                                         {"C", "backdrop"},
                                                         {"E", "log frames"},
                                                         {"W", "warnings"},
                                                         {"Esc", "quit"}});

/// Where everything lies in a window of one size, in canvas pixels.
struct Layout {
    static constexpr float rowHeight = 11;
    static constexpr float headingHeight = 14;

    static constexpr float laneHeight = 10;
    static constexpr std::size_t mostLanes = 4;

    /// `windowNames` is the most that a clip has. Each gets a lane under the timeline's frames, while lanes last.
    Layout(sf::Vector2u window, std::size_t clipCount, std::size_t windowNames = 0);

    /// How many rows of text fit in a list.
    [[nodiscard]] static std::size_t rowsIn(const ui::Area& list) {
        return static_cast<std::size_t>(list.height / rowHeight);
    }

    ui::Canvas canvas;
    ui::Area header;
    ui::Area clipList; ///< Like the log, it has a heading just above it.
    ui::Area log;
    ui::Area stage;
    ui::Area compass; ///< On the stage, while a directional clip shows.
    ui::Area status;
    ui::Area transport; ///< Behind the buttons, the timeline and the overview.
    ui::Area speedLabel;
    ui::Area timeline;
    ui::Area overview; ///< The whole clip, where the timeline shows only a page of it.
    ui::Area footer;
    std::vector<Button> buttons;
};

} // namespace flipbook::tool::viewer
