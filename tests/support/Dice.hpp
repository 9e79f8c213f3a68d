// Random scripts for the property tests. RapidCheck shrinks one by leaving out commands and their options.
#pragma once

#include "Playing.hpp"

#include <rapidcheck/gtest.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <random>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace flipbook::test {

/// One throw of many dice, off which a command, a clip or an edit is read.
struct Throw {
    explicit Throw(std::uint32_t from = 0, bool withOptions = true) : seed(from), hasOptions(withOptions) {
        std::minstd_rand random(seed);
        for (unsigned* die : {&kind, &verb, &clip, &mode, &passes, &speed, &offset, &phase, &frame, &length, &amount,
                              &time, &member, &patience})
            *die = static_cast<unsigned>(random() >> 8U);
    }

    /// More dice, which follow from these.
    [[nodiscard]] Throw again(std::size_t number) const {
        return Throw((seed ^ seed >> 15U) * 2'654'435'761U + static_cast<std::uint32_t>(number + 1) * 2'246'822'519U);
    }

    std::uint32_t seed;
    bool hasOptions;
    unsigned kind = 0; ///< A command, an edit of the sheet or a change of looks.
    unsigned verb = 0;
    unsigned clip = 0;
    unsigned mode = 0;
    unsigned passes = 0;
    unsigned speed = 0;
    unsigned offset = 0;
    unsigned phase = 0;
    unsigned frame = 0;
    unsigned length = 0;
    unsigned amount = 0;   ///< The argument of a command that takes no clip.
    unsigned time = 0;     ///< What passes after the command.
    unsigned member = 0;   ///< Of a crowd.
    unsigned patience = 0; ///< For how many events a slot waits before it gives the command.
};

inline void showValue(const Throw& dice, std::ostream& out) {
    out << dice.seed;
}

inline rc::Gen<Throw> anyThrow() {
    const auto pair = rc::gen::pair(rc::gen::noShrink(rc::gen::arbitrary<std::uint32_t>()), rc::gen::arbitrary<bool>());
    return rc::gen::map(rc::gen::resize(rc::kNominalSize, pair),
                        [](std::pair<std::uint32_t, bool> drawn) { return Throw(drawn.first, drawn.second); });
}

inline Throw drawThrow() {
    return *anyThrow();
}

/// Up to `most`, whatever RapidCheck's size.
inline std::vector<Throw> drawThrows(int most) {
    return *rc::gen::resize(most, rc::gen::container<std::vector<Throw>>(anyThrow()));
}

template <class T> T choose(const std::vector<T>& choices, unsigned number) {
    return choices[number % choices.size()];
}

inline Mode modeFrom(unsigned number) {
    return number % 7 == 6 ? everyOther : choose(builtInModes(), number % 7);
}

/// Slow enough, even when squared, that timeFrom() never holds the 256 passes past which events may be skipped.
inline double speedFrom(unsigned number) {
    return choose<double>({1, 1, 1.5, 0.5, 1.0 / 3, 1.618033989, 0.9999, 0, 1.1}, number);
}

/// Often none, so that commands meet at one moment, and often too little for a run to end.
inline Duration timeFrom(const Throw& dice) {
    return 10ms * (dice.time / 4 % choose<unsigned>({1, 12, 40, 150}, dice.time));
}

inline PlayOptions optionsFrom(const Throw& dice) {
    PlayOptions options;
    if (!dice.hasOptions) return options;
    if (dice.mode % 3 == 0) options.mode = modeFrom(dice.mode / 3);
    if (dice.passes % 3 == 0) options.passes = dice.passes / 3 % 4;
    if (dice.speed % 3 == 0) options.speed = speedFrom(dice.speed / 3);
    if (dice.offset % 3 == 0) options.offset = 10ms * (dice.offset / 3 % 90);
    options.keepPhase = dice.phase % 3 == 0;
    options.again = dice.phase / 3 % 3 == 0;
    if (dice.frame % 2 == 0) options.expires = 50ms * (dice.frame / 2 % 7);
    return options;
}

/// The first is never zero, as every mode comes to it.
inline std::vector<Duration> durationsFrom(const Throw& dice, std::size_t count) {
    const std::vector<Duration> lengths{100ms, 100ms, 50ms, fps(12), 33'333us, 700ms, {}};
    std::vector<Duration> durations;
    durations.reserve(count);
    for (std::size_t i = 0; i < count; ++i) durations.push_back(lengths[dice.again(i).length % (i == 0 ? 6 : 7)]);
    return durations;
}

inline ClipWindow windowFrom(const Throw& dice, std::size_t frameCount) {
    const std::size_t first = dice.frame % frameCount;
    return {dice.amount % 3 == 0 ? "y" : "x", first, first + dice.length % (frameCount - first)};
}

/// From one to five frames with values below 16, often with the markers "m" and "n" and the windows "x" and "y".
inline Clip<std::size_t> clipFrom(const std::string& name, const Throw& dice) {
    std::vector<Frame<std::size_t>> frames;
    for (const Duration duration : durationsFrom(dice, 1 + dice.length % 5))
        frames.push_back({(dice.clip + frames.size()) % 16, duration});
    if (dice.amount % 4 != 0) frames[dice.frame % frames.size()].markers = {"m", "n"};
    ClipOptions options{name, modeFrom(dice.mode), choose<int>({0, 0, 0, 1, 2}, dice.passes), dice.phase % 2 == 0};
    for (std::size_t i = 0; i < dice.kind % 4; ++i) options.windows.push_back(windowFrom(dice.again(i), frames.size()));
    return Clip<std::size_t>(frames, options);
}

/// `total` in pieces, many of which end exactly where a frame does, and some of which are empty.
inline std::vector<Duration> cut(Duration total, const Throw& dice) {
    std::vector<Duration> pieces;
    for (std::size_t i = 0; i < 8; ++i) {
        const unsigned number = dice.again(i).time % 60'000;
        const Duration wish = choose<Duration>({50ms, 100ms, fps(60), {}, 1us * number, 7us * number}, number);
        pieces.push_back(std::min(wish, total));
        total -= pieces.back();
    }
    pieces.push_back(total);
    return pieces;
}

/// GoogleTest's printer is too slow for the commonest types.
template <class T> void print(std::string& text, const T& value) {
    if constexpr (std::is_arithmetic_v<T>) text += std::to_string(value);
    else if constexpr (std::is_same_v<T, Duration>) text += std::to_string(value.units());
    else if constexpr (std::is_same_v<T, Mode>) text += value.name();
    else if constexpr (std::is_convertible_v<T, std::string_view>) text += value;
    else if constexpr (requires { value.has_value(); }) value ? print(text, *value) : print(text, "-");
    else text += testing::PrintToString(value);
    text += ' ';
}

template <class... Values> std::string printed(const Values&... values) {
    std::string text;
    (print(text, values), ...);
    return text;
}

/// Gives any of a player's commands, and returns it in words. `clip` is for those that take one.
template <class Player, class AnyClip> std::string command(Player& player, const Throw& dice, const AnyClip& clip) {
    static const std::vector<std::string> verbs{"restart",  "play",     "select",   "select",   "select", "select",
                                                "playOnce", "playOnce", "playOnce", "playOnce", "queue",  "queue",
                                                "stop",     "setSpeed", "pause",    "resume",   "resume", "hold",
                                                "hold",     "reverse",  "setMode",  "select",   "seek",   "seekFrame"};
    const std::string& verb = verbs[dice.verb % verbs.size()];
    const PlayOptions options = optionsFrom(dice);
    const auto said = [&](const auto& argument) { return verb + ' ' + printed(argument); };
    if (verb == "stop") return player.stop(), verb;
    if (verb == "pause") return player.pause(), verb;
    if (verb == "resume") return player.resume(), verb;
    if (verb == "setSpeed") return player.setSpeed(speedFrom(dice.speed)), said(speedFrom(dice.speed));
    if (verb == "hold") return player.hold(25ms * (dice.amount % 9)), said(25 * (dice.amount % 9));
    if (player.hasClip()) {
        const std::size_t frame = dice.frame % player.clip().frameCount();
        if (verb == "reverse") return player.reverse(), verb;
        if (verb == "setMode") return player.setMode(modeFrom(dice.mode)), said(modeFrom(dice.mode));
        if (verb == "seek") return player.seek(10ms * (dice.amount % 60)), said(10 * (dice.amount % 60));
        if (verb == "seekFrame") return player.seekFrame(frame), said(frame);
    }
    if (verb == "restart") player.restart(clip, options);
    else if (verb == "select") player.select(clip, options);
    else if (verb == "playOnce") player.playOnce(clip, options);
    else if (verb == "queue") player.queue(clip, options);
    else player.play(clip, options);
    std::string words = verb;
    if constexpr (requires { clip.name(); }) words = said(clip.name());
    else words = said(clip);
    return words + printed(options.mode, options.passes, options.speed, options.offset, options.keepPhase,
                           options.again, options.expires);
}

/// The answers to all of a player's queries.
template <class Player> std::string stateOf(const Player& player) {
    if (!player.hasClip()) return "no clip";
    return printed(player.clip().name(), player.mode(), player.animator().name(), player.frameIndex(), player.next(),
                   player.position(), player.playtime(), player.pass(), player.isPlaying(), player.isPaused(),
                   player.isFinished(), player.speed(), player.waiting(), player.holdLeft());
}

/// Which events are heard decides which paths an update takes, so the properties try every kind, and none.
template <class Subject, class Slot> void subscribe(Subject& subject, unsigned choice, Slot slot) {
    choice %= 10;
    if (choice == 1 || choice == 2) subject.onEvent(slot);
    if (choice == 3) subject.onEdge(slot);
    if (choice == 4 || choice == 5) subject.onEnd(slot);
    if (choice == 5 || choice == 6) subject.onMarker(slot);
    if (choice == 7) subject.onOpen(slot);
    if (choice == 7 || choice == 8) subject.onClose(slot);
    if (choice == 8) subject.onBegin(slot);
    if (choice == 9) subject.onFrame(slot);
}
inline constexpr unsigned hearNothing = 0;
inline constexpr unsigned hearAll = 1;

/// Hands a slot its commands, each after a few events.
class Reactions {
public:
    explicit Reactions(std::vector<Throw> script) : m_script(std::move(script)) {}

    /// Null if the slot is to do nothing at this event.
    const Throw* next() {
        if (m_given == m_script.size() || m_waited++ < m_script[m_given].patience % 6) return nullptr;
        m_waited = 0;
        return &m_script[m_given++];
    }

private:
    std::vector<Throw> m_script;
    std::size_t m_given = 0;
    unsigned m_waited = 0;
};

/// What a game said, heard and saw, a line for each.
using Log = std::vector<std::string>;

inline std::string joined(Log::const_iterator first, Log::const_iterator last) {
    std::string text;
    for (; first != last; ++first) text += "  " + *first + '\n';
    return text;
}

/// Fails the property, showing where the two part.
inline void requireSame(const Log& expected, const Log& actual) {
    const auto [ours, theirs] = std::mismatch(expected.begin(), expected.end(), actual.begin(), actual.end());
    if (ours == expected.end() && theirs == actual.end()) return;
    const auto some = [](auto from, const Log& log) {
        return joined(from, from + std::min<std::ptrdiff_t>(4, log.end() - from));
    };
    RC_FAIL("after\n" + joined(expected.begin(), ours) + "expected\n" + some(ours, expected) + "but got\n" +
            some(theirs, actual));
}

/// Follows one player's events and checks that they pair up: Begin with End or Interrupt, and Open with Close.
class Pairs {
public:
    void hear(const Event& event) {
        const std::string name(event.marker);
        if (event.kind == EventKind::Begin) {
            RC_ASSERT(!m_running);
            m_running = event.clip;
        }
        RC_ASSERT(m_running == event.clip);
        if (event.kind == EventKind::Open) RC_ASSERT(!std::exchange(m_open[name], true));
        if (event.kind == EventKind::Close) RC_ASSERT(std::exchange(m_open[name], false));
        if (event.kind != EventKind::End && event.kind != EventKind::Interrupt) return;
        RC_ASSERT(!m_open["x"] && !m_open["y"]);
        m_running.reset();
    }

    /// After an update. A run whose Begin still waits has opened nothing.
    template <class Player> void compareWith(const Player& player) {
        if (!m_running) return;
        RC_ASSERT(player.clip().name() == *m_running);
        RC_ASSERT(!player.isFinished());
        for (const char* name : {"x", "y"}) RC_ASSERT(player.inWindow(name) == m_open[name]);
    }

    [[nodiscard]] bool isRunning() const { return m_running.has_value(); }

private:
    std::optional<std::string> m_running;
    std::map<std::string, bool> m_open;
};

} // namespace flipbook::test
