#include "view/Workbench.hpp"

#include <algorithm>
#include <utility>

namespace flipbook::tool::viewer {
namespace {

std::optional<Action> actionOf(ui::Key key) {
    using Key = ui::Key;
    switch (key) {
    case Key::Up: return Action::PreviousClip;
    case Key::Down: return Action::NextClip;
    case Key::PageUp: return Action::PreviousPage;
    case Key::PageDown: return Action::NextPage;
    case Key::Left:
    case Key::Comma: return Action::PreviousFrame;
    case Key::Right:
    case Key::Period: return Action::NextFrame;
    case Key::Space: return Action::TogglePause;
    case Key::Enter: return Action::Restart;
    case Key::O: return Action::PlayOnce;
    case Key::A: return Action::TurnLeft;
    case Key::D: return Action::TurnRight;
    case Key::S: return Action::Slower;
    case Key::F: return Action::Faster;
    case Key::M: return Action::NextMode;
    case Key::X: return Action::FlipX;
    case Key::Y: return Action::FlipY;
    case Key::B: return Action::ToggleBoxes;
    case Key::E: return Action::ToggleFrameEvents;
    case Key::W: return Action::ToggleWarnings;
    case Key::C: return Action::NextBackdrop;
    case Key::Hyphen:
    case Key::Subtract: return Action::ZoomOut;
    case Key::Equal:
    case Key::Add: return Action::ZoomIn;
    case Key::Z: return Action::Fit;
    default: return std::nullopt;
    }
}

void toggle(bool& flag) {
    flag = !flag;
}

} // namespace

Workbench::Workbench(const Sheet& sheet, std::string title, sf::Vector2u window)
    : m_title(std::move(title)), m_preview(sheet), m_window(window), m_layout(window, m_preview.clips().size()) {
    arrange();
    announceWarnings();
}

void Workbench::update(Duration elapsed, Duration reloadInterval) {
    if (m_warningsTimeLeft) {
        *m_warningsTimeLeft -= elapsed;
        if (*m_warningsTimeLeft <= Duration()) perform(Action::ToggleWarnings);
    }
    if (m_preview.reloadIfChanged(reloadInterval)) {
        arrange();
        announceWarnings();
    }
    m_preview.update(elapsed);
    followPlayback();
}

/// A transition or a turn changes what shows.
void Workbench::followPlayback() {
    const std::optional<Compass> compass = m_preview.compass();
    m_camera.mirrored = compass && compass->lookOf(compass->shown) == Compass::Look::Mirrored;
    // The directions of one clip compare equal, but each has its own timing.
    const std::optional<SheetClip> before = std::exchange(m_arrangedFor, m_preview.clip());
    if (before && detail::Access::core(*before) == detail::Access::core(*m_arrangedFor)) return;
    aimCamera();
    m_timeline = Timeline(m_preview.clip(), m_layout.timeline.width);
}

/// The picture stands still through a turn and through a transition, as it would in a game.
void Workbench::aimCamera() {
    const Sheet& sheet = m_preview.sheet();
    const bool hasRules = !sheet.transitions().empty();
    const auto isDirectional = [](const ListedClip& row) { return row.kind == ListedClip::Kind::Directional; };
    const bool turns =
        hasRules ? std::ranges::any_of(m_preview.clips(), isDirectional) : m_preview.compass().has_value();
    m_camera.centreOn(sheet, hasRules ? sheet.range(0, sheet.frames().size() - 1) : picturesOf(m_preview.player()),
                      turns, m_layout.stage.size() * m_layout.canvas.scale());
}

void Workbench::announceWarnings() {
    if (std::exchange(m_announced, m_preview.warnings()) == m_preview.warnings()) return;
    m_settings.warnings = true;
    m_warningsTimeLeft = std::chrono::seconds(6);
}

/// Works out again all that depends on the window's size, the clip or the flip.
void Workbench::arrange() {
    std::size_t windowNames = 0;
    for (const ListedClip& row : m_preview.clips()) windowNames = std::max(windowNames, windowNamesOf(row.clip).size());
    m_layout = Layout(m_window, m_preview.clips().size(), windowNames);
    m_arrangedFor.reset();
    followPlayback();

    const auto selected = static_cast<std::ptrdiff_t>(m_preview.clipIndex());
    const auto rows = static_cast<std::ptrdiff_t>(Layout::rowsIn(m_layout.clipList));
    scrollListTo(std::clamp(static_cast<std::ptrdiff_t>(m_firstListedClip), selected - rows + 1, selected));
}

double Workbench::playheadX() const {
    const auto& player = m_preview.player();
    Duration intoFrame = player.position();
    for (std::size_t i = 0; i < player.frameIndex(); ++i) intoFrame -= m_preview.clip().duration(i);
    const Duration length = m_preview.clip().duration(player.frameIndex());
    // Just short of the end, so that it stays on its own frame's page.
    const double fraction = length > Duration() ? std::min(intoFrame.asSeconds() / length.asSeconds(), 0.999) : 0.5;
    return m_timeline.xOf({player.frameIndex(), fraction});
}

void Workbench::handleEvent(const sf::Event& event) {
    const auto pointAt = [&](sf::Vector2i at) {
        m_pointer = sf::Vector2f(m_layout.canvas.toCanvas(at));
        return at - std::exchange(m_windowPointer, at);
    };
    if (const auto key = ui::keyPressed(event)) {
        if (const auto action = actionOf(*key)) perform(*action);
    } else if (const auto pressed = ui::mousePressed(event)) {
        pointAt(*pressed);
        press();
    } else if (const auto moved = ui::mouseMoved(event)) {
        drag(pointAt(*moved));
    } else if (const auto wheel = ui::wheelScrolled(event)) {
        pointAt(wheel->at);
        scroll(wheel->notches);
    } else if (ui::mouseReleased(event) || ui::isFocusLost(event)) {
        m_drag = Drag::Nothing;
    } else if (const auto size = ui::resized(event)) {
        m_window = *size;
        arrange();
    }
}

void Workbench::perform(Action action) {
    const auto page = static_cast<std::ptrdiff_t>(Layout::rowsIn(m_layout.clipList));
    switch (action) {
    case Action::PreviousClip: moveSelection(-1); break;
    case Action::NextClip: moveSelection(1); break;
    case Action::PreviousPage: moveSelection(-page); break;
    case Action::NextPage: moveSelection(page); break;
    case Action::PreviousFrame: m_preview.step(-1); break;
    case Action::NextFrame: m_preview.step(1); break;
    case Action::TogglePause: m_preview.togglePause(); break;
    case Action::Restart: m_preview.restart(); break;
    case Action::PlayOnce: m_preview.playOnce(); break;
    case Action::TurnLeft: m_preview.turn(false); break;
    case Action::TurnRight: m_preview.turn(true); break;
    case Action::Slower: m_preview.changeSpeed(-1); break;
    case Action::Faster: m_preview.changeSpeed(1); break;
    case Action::NextMode: m_preview.nextMode(); break;
    case Action::FlipX: toggle(m_camera.flipX); break;
    case Action::FlipY: toggle(m_camera.flipY); break;
    case Action::ToggleBoxes: toggle(m_settings.boxes); break;
    case Action::ToggleFrameEvents: toggle(m_preview.logsFrames); break;
    case Action::ToggleWarnings:
        toggle(m_settings.warnings);
        m_warningsTimeLeft.reset();
        break;
    case Action::NextBackdrop: ++m_settings.backdrop; break;
    case Action::ZoomOut: m_camera.changeZoom(-1); break;
    case Action::ZoomIn: m_camera.changeZoom(1); break;
    case Action::Fit: m_camera.fit(); break;
    }
    arrange();
}

void Workbench::moveSelection(std::ptrdiff_t by) {
    m_preview.selectClip(static_cast<std::ptrdiff_t>(m_preview.clipIndex()) + by);
}

void Workbench::press() {
    for (const Button& button : m_layout.buttons) {
        if (!button.area.contains(m_pointer)) continue;
        perform(button.action);
        return;
    }
    if (m_layout.clipList.contains(m_pointer)) {
        const auto row = static_cast<std::size_t>((m_pointer.y - m_layout.clipList.y) / Layout::rowHeight);
        if (m_firstListedClip + row != m_preview.clipIndex())
            m_preview.selectClip(static_cast<std::ptrdiff_t>(m_firstListedClip + row));
        else if (m_preview.player().isPlaying()) m_preview.playOnce();
        else m_preview.restart();
        arrange();
    }
    if (m_layout.compass.contains(m_pointer) && m_preview.compass()) m_drag = Drag::Compass;
    else if (m_layout.stage.contains(m_pointer)) m_drag = Drag::Stage;
    else if (m_layout.timeline.contains(m_pointer)) m_drag = Drag::Timeline;
    else if (m_layout.overview.contains(m_pointer) && m_timeline.hasPages()) m_drag = Drag::Overview;
    drag({});
}

void Workbench::drag(sf::Vector2i by) {
    if (m_drag == Drag::Stage) m_camera.pan(sf::Vector2f(by));
    if (m_drag == Drag::Compass) {
        m_preview.face(m_pointer - m_layout.compass.centre());
        followPlayback();
    }
    if (m_drag != Drag::Timeline && m_drag != Drag::Overview) return;

    const ui::Area& area = m_layout.timeline;
    const double x = std::clamp(m_pointer.x - area.x, 0.F, area.width - 1);
    const Timeline::Place place =
        m_timeline.placeAt(m_drag == Drag::Timeline ? m_timeline.pageAt(playheadX()) + x + 0.5
                                                    : x / (area.width - 1) * m_timeline.width());
    m_preview.scrub(place.frame, place.fraction);
}

void Workbench::scroll(float notches) {
    // A touchpad sends fractions of a notch.
    m_wheelRest += notches;
    const auto steps = static_cast<int>(m_wheelRest);
    m_wheelRest -= static_cast<float>(steps);
    if (steps == 0) return;

    if (m_layout.stage.contains(m_pointer)) m_camera.changeZoom(steps);
    else if (m_layout.transport.contains(m_pointer)) m_preview.step(-steps);
    else if (m_layout.clipList.contains(m_pointer))
        scrollListTo(static_cast<std::ptrdiff_t>(m_firstListedClip) - std::ptrdiff_t{3} * steps);
}

void Workbench::scrollListTo(std::ptrdiff_t first) {
    const auto last = static_cast<std::ptrdiff_t>(m_preview.clips().size() - Layout::rowsIn(m_layout.clipList));
    m_firstListedClip = static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(first, 0, last));
}

} // namespace flipbook::tool::viewer
