#include "view/Preview.hpp"

#include <support/Text.hpp>

#include <algorithm>
#include <array>

namespace flipbook::tool::viewer {
namespace {

constexpr std::array speeds{0.1, 0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 4.0, 8.0};

/// The first leaves it to the clip.
auto modeChoices() {
    return std::to_array<std::optional<Mode>>({std::nullopt, Mode::ForwardLoop, Mode::ForwardOnce, Mode::ReverseLoop,
                                               Mode::ReverseOnce, Mode::PingPong, Mode::PingPongReverse});
}

bool showsEveryFrame(const SheetClip& clip, std::size_t frameCount) {
    std::vector<bool> shown(frameCount);
    for (std::size_t i = 0; i < clip.frameCount(); ++i) shown[clip.value(i)] = true;
    return std::ranges::find(shown, false) == shown.end();
}

SheetClip clipOfAll(std::size_t frameCount) {
    std::vector<Frame<std::size_t>> frames;
    frames.reserve(frameCount);
    for (std::size_t i = 0; i < frameCount; ++i) frames.push_back({i, fps(10)});
    return SheetClip(std::move(frames), {.name = "(all frames)"});
}

std::string describe(const Event& event) {
    if (event.kind == EventKind::Frame) return std::to_string(event.frame);
    if (event.kind == EventKind::Marker) return std::string(event.marker);
    return event.count > 1 ? detail::text(event.clip, " x", event.count) : std::string(event.clip);
}

} // namespace

Preview::Preview(const Sheet& sheet) : m_sheet(sheet) {
    m_player.setRecording(true);
    readSheet();
    const auto moving = std::ranges::find_if(m_clips, [](const SheetClip& each) { return each.frameCount() > 1; });
    selectClip(moving != m_clips.end() ? moving - m_clips.begin() : 0);
}

void Preview::readSheet() {
    m_clips.assign(m_sheet.clips().begin(), m_sheet.clips().end());
    const std::size_t frameCount = m_sheet.frames().size();
    if (m_clips.size() != 1 || !showsEveryFrame(m_clips[0], frameCount)) m_clips.push_back(clipOfAll(frameCount));
    m_warnings.assign(m_sheet.warnings().begin(), m_sheet.warnings().end());
}

void Preview::startRun() {
    const bool paused = m_player.isPaused();
    const std::optional<Mode> mode = modeOverride();
    m_player.restart(clip(), {.mode = mode, .passes = mode ? std::optional(0) : std::nullopt});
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

    const SheetClip old = clip();
    const std::size_t frame = m_player.frameIndex();
    const bool finished = m_player.isFinished();
    readSheet();
    m_error.clear();
    if (!result.error.empty()) m_warnings.push_back("in a running game, " + result.error);
    addToLog({m_now, {}, "Reloaded"});

    // A renamed clip is most likely still in its place.
    const auto same = std::ranges::find(m_clips, old.name(), &SheetClip::name);
    m_clipIndex = same != m_clips.end() ? static_cast<std::size_t>(same - m_clips.begin())
                                        : std::min(m_clipIndex, m_clips.size() - 1);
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
    m_clipIndex = static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(index, 0, std::ssize(m_clips) - 1));
    startRun();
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
