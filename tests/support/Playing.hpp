// What the tests of players, sprites and crowds share.
#pragma once

#include <flipbook/Animation.hpp>

#include <gmock/gmock.h>

#include <chrono>
#include <memory>
#include <ostream>
#include <string>
#include <vector>

namespace flipbook {

inline void PrintTo(Duration time, std::ostream* out) {
    *out << time.asSeconds() * 1000 << " ms (" << time.units() << " units)";
}

inline void PrintTo(Mode mode, std::ostream* out) {
    *out << mode.name();
}

inline void PrintTo(const Waiting& waiting, std::ostream* out) {
    *out << waiting.clip << " waits for ";
    if (waiting.until == WaitsFor::Window) *out << waiting.window;
    else *out << (waiting.until == WaitsFor::PassEnd ? "the pass" : "the run");
}

} // namespace flipbook

namespace flipbook::test {

using namespace std::chrono_literals;

inline constexpr auto year = 24h * 365;

inline std::vector<Mode> builtInModes() {
    return {Mode::ForwardOnce, Mode::ForwardLoop, Mode::ReverseOnce,
            Mode::ReverseLoop, Mode::PingPong,    Mode::PingPongReverse};
}

/// Matches a callable that throws Error with all these words in its message.
template <class... Words> auto refuses(const Words&... words) {
    return testing::ThrowsMessage<Error>(testing::AllOf(testing::HasSubstr(words)...));
}

/// A clip of one frame of 100 ms for each letter.
inline Clip<char> letters(std::string_view values, ClipOptions options = {}) {
    std::vector<Frame<char>> frames;
    for (const char value : values) frames.push_back({value, 100ms});
    if (options.name.empty()) options.name = values;
    return Clip<char>(frames, options);
}

inline Clip<char> once(std::string_view values) {
    return letters(values, {.mode = Mode::ForwardOnce});
}

/// Writes down events as the manual does. `<` is Begin, `|` Cycle, `.` End and `!` Interrupt; a frame is its letter,
/// counted from A, a marker is its name in brackets, and a window opens with `(name` and closes with `name)`.
class Score {
public:
    template <class Subject> explicit Score(Subject& subject) {
        subject.onEvent([text = m_text](const Event& event) {
            if (event.kind == EventKind::Frame) *text += static_cast<char>('A' + event.frame);
            else if (event.kind == EventKind::Marker) *text += '[' + std::string(event.marker) + ']';
            else if (event.kind == EventKind::Open) *text += '(' + std::string(event.marker) + ' ';
            else if (event.kind == EventKind::Close) *text += ' ' + std::string(event.marker) + ')';
            else *text += "<  |.!"[static_cast<int>(event.kind)];
        });
    }

    /// What has happened since the last call.
    std::string take() { return std::exchange(*m_text, {}); }

private:
    std::shared_ptr<std::string> m_text = std::make_shared<std::string>();
};

/// All that an event says, with its moment counted from the start of the test.
inline std::string describe(const Event& event, Duration updateStart) {
    return std::string(toString(event.kind)) + ' ' + std::string(event.clip) + ' ' + std::to_string(event.frame) + ' ' +
           std::string(event.marker) + " x" + std::to_string(event.count) + " at " +
           std::to_string((updateStart + event.offset).units());
}

/// Plays frames 0, 2, 4 and so on.
class EveryOtherAnimator final : public Animator {
public:
    [[nodiscard]] std::string_view name() const override { return "EveryOther"; }
    [[nodiscard]] Mode mirror() const override { return Mode::ReverseLoop; }
    [[nodiscard]] Step step(const Place& place) const override {
        const bool edge = place.frame + 2 >= place.frameCount;
        return {edge ? 0 : place.frame + 2, Mode(*this), edge};
    }
};
inline constexpr EveryOtherAnimator everyOtherAnimator;
inline constexpr Mode everyOther{everyOtherAnimator};

/// Walks off the end of its clip.
class StrayAnimator final : public Animator {
public:
    [[nodiscard]] std::string_view name() const override { return "Stray"; }
    [[nodiscard]] Mode mirror() const override { return Mode::Stopped; }
    [[nodiscard]] Step step(const Place& place) const override { return {place.frame + 1, Mode(*this), false}; }
};
inline constexpr StrayAnimator strayAnimator;
inline constexpr Mode stray{strayAnimator};

} // namespace flipbook::test
