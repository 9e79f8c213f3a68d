#include "view/Preview.hpp"

#include <support/Text.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace flipbook::tool::viewer {
namespace {

constexpr std::array speeds{0.1, 0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 4.0, 8.0};

/// The first leaves it to the clip.
std::vector<std::optional<Mode>> modeChoices() {
    std::vector<std::optional<Mode>> choices(1);
    for (const Mode mode : detail::clipModes()) choices.emplace_back(mode);
    return choices;
}

std::string describe(const Event& event) {
    if (event.kind == EventKind::Frame) return std::to_string(event.frame);
    if (!event.marker.empty()) return std::string(event.marker);
    return event.count > 1 ? detail::text(event.clip, " x", event.count) : std::string(event.clip);
}

} // namespace

Preview::Preview(const Sheet& sheet) : m_sheet(sheet), m_playable(sheet), m_player(m_playable.sheet) {
    readWarnings();
    const auto moving = std::ranges::find_if(clips(), [](const ListedClip& row) { return row.clip.frameCount() > 1; });
    if (moving != clips().end()) m_clipIndex = static_cast<std::size_t>(moving - clips().begin());
    startRun();
}

void Preview::readWarnings() {
    m_warnings.clear();
    for (const std::string& warning : m_sheet.warnings()) m_warnings.push_back(warning);
}

PlayOptions Preview::playOptions() const {
    const std::optional<Mode> mode = modeOverride();
    return {.mode = mode, .passes = mode ? std::optional(0) : std::nullopt};
}

void Preview::startRun() {
    const bool paused = m_player.isPaused();
    m_player.restart(selected().clip.name(), playOptions());
    if (paused) m_player.pause();
}

void Preview::update(Duration elapsed) {
    m_rested = m_player.isFinished() && !m_player.isPaused() ? m_rested + elapsed : Duration();
    m_player.update(elapsed);
    for (const Event& event : m_player.events())
        if (logsFrames || event.kind != EventKind::Frame) addToLog({m_now + event.offset, event.kind, describe(event)});
    m_now += elapsed;
    if (m_rested >= std::chrono::seconds(1)) startRun();
}

bool Preview::reloadIfChanged(Duration interval) {
    const ReloadResult result = m_sheet.reloadIfChanged(interval);
    if (!result.reloaded) {
        if (result.error.empty()) return false;
        m_error = result.error;
        addToLog({m_now, {}, "Reload failed"});
        return false;
    }

    const std::string name = selected().clip.name();
    const std::size_t frame = m_player.frameIndex();
    const bool finished = m_player.isFinished();
    m_playable = PlayableSheet(m_sheet);
    const AnimatedSprite old = std::exchange(m_player, AnimatedSprite(m_playable.sheet));
    m_player.setSpeed(old.speed());
    m_player.face(old.facing());
    if (old.isPaused()) m_player.pause();
    readWarnings();
    m_error.clear();
    if (!result.error.empty()) m_warnings.push_back("in a running game, " + result.error);
    addToLog({m_now, {}, "Reloaded"});

    // A renamed clip is most likely still in its place.
    const auto same = std::ranges::find_if(clips(), [&](const ListedClip& row) { return row.clip.name() == name; });
    m_clipIndex = same != clips().end() ? static_cast<std::size_t>(same - clips().begin())
                                        : std::min(m_clipIndex, clips().size() - 1);
    startRun();
    if (!finished) m_player.seekFrame(std::min(frame, clip().frameCount() - 1));
    return true;
}

void Preview::addToLog(LogEntry entry) {
    constexpr std::size_t most = 100;
    m_log.push_front(std::move(entry));
    if (m_log.size() > most) m_log.pop_back();
}

void Preview::selectClip(std::ptrdiff_t index) {
    const auto isTheViewers = [&] { return selected().kind == ListedClip::Kind::AllFrames; };
    const bool wasTheViewers = isTheViewers();
    m_clipIndex = static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(index, 0, std::ssize(clips()) - 1));
    if (m_player.isPaused() || wasTheViewers || isTheViewers()) startRun();
    else m_player.select(selected().clip.name(), playOptions());
}

void Preview::playOnce() {
    m_player.playOnce(selected().clip.name());
}

void Preview::turn(bool clockwise) {
    if (const std::optional<Compass> ways = compass()) face(stepOf(ways->next(clockwise)));
}

std::string Preview::whatWaits() const {
    const std::optional<Waiting> waiting = m_player.waiting();
    if (!waiting) return {};
    const std::string cause = waiting->until == WaitsFor::Window    ? detail::text("the window ", waiting->window)
                              : waiting->until == WaitsFor::PassEnd ? "the end of this pass"
                                                                    : "the end";
    return detail::text(waiting->clip, " waits for ", cause, " of ", clip().name());
}

void Preview::togglePause() {
    if (m_player.isFinished()) restart();
    else if (m_player.isPaused()) m_player.resume();
    else m_player.pause();
}

void Preview::restart() {
    m_player.resume();
    startRun();
}

void Preview::step(int frames) {
    const auto count = static_cast<std::ptrdiff_t>(clip().frameCount());
    const std::ptrdiff_t frame = static_cast<std::ptrdiff_t>(m_player.frameIndex()) + frames;
    m_player.pause();
    m_player.seekFrame(static_cast<std::size_t>((frame % count + count) % count));
}

void Preview::scrub(std::size_t frame, double fraction) {
    m_player.pause();
    m_player.seekFrame(frame);
    const Duration length = clip().duration(frame);
    if (length == Duration()) return;
    Duration start;
    for (std::size_t i = 0; i < frame; ++i) start += clip().duration(i);
    m_player.seek(start + std::min(length * fraction, length - Duration::fromUnits(1)));
}

void Preview::changeSpeed(int steps) {
    const std::ptrdiff_t index = std::ranges::find(speeds, m_player.speed()) - speeds.begin() + steps;
    m_player.setSpeed(speeds[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(index, 0, std::ssize(speeds) - 1))]);
}

void Preview::nextMode() {
    m_modeChoice = (m_modeChoice + 1) % modeChoices().size();
    startRun();
}

std::optional<Mode> Preview::modeOverride() const {
    return modeChoices()[m_modeChoice];
}

} // namespace flipbook::tool::viewer
