#include "preview/Preview.hpp"

#include <support/Text.hpp>

#include <algorithm>
#include <utility>

namespace flipbook::tool {
namespace {

std::string describe(const Event& event) {
    if (event.kind == EventKind::Frame) return std::to_string(event.frame);
    if (!event.marker.empty()) return std::string(event.marker);
    return event.count > 1 ? detail::text(event.clip, " x", event.count) : std::string(event.clip);
}

void seekWithin(AnimatedSprite& player, std::size_t frame, double fraction) {
    const SheetClip clip = player.clip();
    frame = std::min(frame, clip.frameCount() - 1);
    player.seekFrame(frame);
    const Duration length = clip.duration(frame);
    if (length == Duration() || fraction <= 0) return;
    Duration start;
    for (std::size_t i = 0; i < frame; ++i) start += clip.duration(i);
    player.seek(start + std::min(length * fraction, length - Duration::fromUnits(1)));
}

} // namespace

Preview::Preview(const Sheet& sheet) : m_sheet(sheet), m_clips(listClips(sheet)), m_player(sheet) {
    if (m_clips.empty()) return;
    const auto moves = [&](const ListedClip& row) { return sheet.clip(row.name).frameCount() > 1; };
    const auto moving = std::ranges::find_if(m_clips, moves);
    jumpTo((moving == m_clips.end() ? m_clips.front() : *moving).name);
    if (moving == m_clips.end()) pause();
}

void Preview::show(const Sheet& sheet) {
    const auto placeOf = [&] {
        return static_cast<std::size_t>(std::ranges::find(m_clips, m_selected, &ListedClip::name) - m_clips.begin());
    };
    const std::size_t place = placeOf();
    m_sheet = sheet;
    m_clips = listClips(sheet);
    const AnimatedSprite old = std::exchange(m_player, AnimatedSprite(sheet));
    m_player.setSpeed(old.speed());
    m_player.face(old.facing());
    if (old.isPaused()) m_player.pause();
    if (m_clips.empty()) return;
    // A renamed clip is most likely still in its place.
    if (placeOf() == m_clips.size()) m_selected = m_clips[std::min(place, m_clips.size() - 1)].name;
    carryOn(old);
}

void Preview::carryOn(const AnimatedSprite& old) {
    startRun();
    m_player.update(Duration());
    if (old.hasClip() && (old.isPaused() || !old.isFinished()))
        seekWithin(m_player, old.frameIndex(), old.transition());
}

std::optional<Mode> Preview::modeOverride() const {
    return m_modeChoice == 0 ? std::nullopt : std::optional(detail::clipModes().at(m_modeChoice - 1));
}

PlayOptions Preview::playOptions() const {
    const std::optional<Mode> mode = modeOverride();
    return {.mode = mode, .passes = mode ? std::optional(0) : std::nullopt};
}

void Preview::startRun() {
    if (m_clips.empty()) return;
    const bool paused = m_player.isPaused();
    m_player.restart(m_selected, playOptions());
    if (paused) m_player.pause();
}

void Preview::update(Duration elapsed) {
    constexpr std::size_t mostEntries = 100;
    m_rested = m_player.isFinished() && !m_player.isPaused() ? m_rested + elapsed : Duration();
    m_player.update(elapsed);
    for (const Event& event : m_player.events())
        if (logsFrames || event.kind != EventKind::Frame)
            m_log.push_front({m_now + event.offset, event.kind, describe(event)});
    m_log.resize(std::min(m_log.size(), mostEntries));
    m_now += elapsed;
    if (m_rested >= std::chrono::seconds(1)) startRun();
}

void Preview::select(const std::string& name) {
    if (m_player.isPaused()) return jumpTo(name);
    m_selected = name;
    m_player.select(name, playOptions());
}

void Preview::jumpTo(const std::string& name) {
    m_selected = name;
    startRun();
}

void Preview::playOnce() {
    if (!m_clips.empty()) m_player.playOnce(m_selected);
}

void Preview::tryRule(const Transition& rule) {
    const auto named = [&](const std::string& name, const std::string& other) {
        const auto isOther = [&](const ListedClip& row) { return row.name != other && row.parent.empty(); };
        const auto any = std::ranges::find_if(m_clips, isOther);
        return name != "*" ? name : (any == m_clips.end() ? m_clips.front() : *any).name;
    };
    const std::string from = named(rule.from, rule.to);
    m_player.resume();
    jumpTo(from);
    update(Duration());
    m_selected = named(rule.to, from);
    if (m_selected == from) playOnce();
    else select(m_selected);
}

void Preview::face(sf::Vector2f towards) {
    if (m_clips.empty()) return;
    const std::string before = target().clip;
    m_player.face(towards);
    // A run keeps the timing of the direction that it began in, but the timeline is to be of the one that shows.
    if (target().clip == before) return;
    m_selected = clip().name();
    carryOn(AnimatedSprite(m_player));
}

void Preview::turn(bool clockwise) {
    if (const auto ways = m_clips.empty() ? std::nullopt : compass()) face(stepOf(ways->next(clockwise)));
}

const ListedClip& Preview::listed() const {
    const auto found = std::ranges::find(m_clips, clip().name(), &ListedClip::name);
    return found == m_clips.end() ? m_clips.front() : *found;
}

Target Preview::target() const {
    const ListedClip& row = listed();
    if (const std::optional<Compass> ways = compass())
        for (const DirectionalClip::Member& member : row.directions)
            if (member.direction == ways->drawn) return {member.clip, row.name};
    return {row.name};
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
    else pause();
}

void Preview::pause() {
    if (!isMoving()) return;
    m_player.pause();
    if (std::exchange(m_selected, clip().name()) != clip().name()) carryOn(AnimatedSprite(m_player));
}

void Preview::restart() {
    m_player.resume();
    startRun();
}

void Preview::step(int frames) {
    if (m_clips.empty()) return;
    const auto count = static_cast<std::ptrdiff_t>(clip().frameCount());
    const std::ptrdiff_t frame = static_cast<std::ptrdiff_t>(m_player.frameIndex()) + frames;
    scrub(static_cast<std::size_t>((frame % count + count) % count));
}

void Preview::scrub(std::size_t frame, double fraction) {
    if (m_clips.empty()) return;
    pause();
    seekWithin(m_player, frame, fraction);
}

void Preview::changeSpeed(int steps) {
    const std::ptrdiff_t index = std::ranges::find(speeds, m_player.speed()) - speeds.begin() + steps;
    m_player.setSpeed(speeds[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(index, 0, std::ssize(speeds) - 1))]);
}

void Preview::nextMode() {
    m_modeChoice = (m_modeChoice + 1) % (detail::clipModes().size() + 1);
    startRun();
}

} // namespace flipbook::tool
