#include "view/Layout.hpp"

#include <algorithm>
#include <cmath>

namespace flipbook::tool::viewer {

Layout::Layout(sf::Vector2u window, std::size_t clipCount, std::size_t windowNames)
    : canvas(ui::Canvas::filling(window, {400, 280})) {
    constexpr float margin = 6;
    const auto [width, height] = canvas.size();

    const float helpHeight = ui::controlsHeight(help, width - 2 * margin) + 5;
    header = {0, 0, width, 14};
    footer = {0, height - helpHeight, width, helpHeight};
    const float lanes = static_cast<float>(std::min(windowNames, mostLanes)) * laneHeight;
    transport = {0, footer.y - 66 - lanes, width, 66 + lanes};
    timeline = {margin, transport.y + 19, width - 2 * margin, 38 + lanes};
    overview = {margin, timeline.bottom(), timeline.width, 9};

    const float side = std::clamp(std::round(width / 4), 116.F, 180.F);
    status = {side, transport.y - 14, width - side, 14};
    stage = {side, header.bottom(), width - side, status.y - header.bottom()};
    compass = {stage.right() - 49, stage.bottom() - 49, 45, 45};

    const float rows = std::floor((transport.y - header.bottom() - 2 * headingHeight) / rowHeight);
    const float clipRows = std::min(static_cast<float>(clipCount), std::ceil(rows * 0.6F));
    clipList = {0, header.bottom() + headingHeight, side, clipRows * rowHeight};
    log = {0, clipList.bottom() + headingHeight, side, (rows - clipRows) * rowHeight};

    ui::Area next{margin, transport.y + 4, 0, 13};
    const auto add = [&](Action action, float buttonWidth, float gapAfter) {
        next.width = buttonWidth;
        buttons.push_back({action, next});
        next.x += buttonWidth + gapAfter;
    };
    add(Action::PreviousFrame, 14, 1);
    add(Action::TogglePause, 32, 1);
    add(Action::NextFrame, 14, 6);
    add(Action::Slower, 12, 0);
    speedLabel = {next.x, next.y, 28, next.height};
    next.x += speedLabel.width;
    add(Action::Faster, 12, 6);
    add(Action::NextMode, 84, 6);
    add(Action::FlipX, 31, 1);
    add(Action::FlipY, 31, 1);
    add(Action::ToggleBoxes, 32, 0);
    next.x = timeline.right() - 72;
    add(Action::ZoomOut, 12, 1);
    add(Action::Fit, 46, 1);
    add(Action::ZoomIn, 12, 0);
    buttons.push_back({Action::ToggleWarnings, {width - 70, 1, 64, 12}});
}

} // namespace flipbook::tool::viewer
