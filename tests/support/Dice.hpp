// Random scripts for the property tests. A script is a list of plain numbers, so RapidCheck can shrink it.
#pragma once

#include "Playing.hpp"

#include <rapidcheck/gtest.h>

#include <array>
#include <cstdint>
#include <vector>

namespace flipbook::test {

/// One command, whose verb and arguments are read off the numbers.
using Throw = std::array<std::uint16_t, 8>;

/// Between `least` and `most` commands, whatever RapidCheck's size.
inline std::vector<Throw> drawThrows(std::size_t least, std::size_t most) {
    const auto number = rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::uint16_t>(0, 60'000));
    const std::size_t count = *rc::gen::inRange(least, most + 1);
    return *rc::gen::container<std::vector<Throw>>(count, rc::gen::container<Throw>(number));
}

template <class T> T choose(const std::vector<T>& choices, unsigned number) {
    return choices[number % choices.size()];
}

inline Mode modeFrom(unsigned number) {
    return number % 7 == 6 ? everyOther : choose(builtInModes(), number % 7);
}

/// Slow enough, even when squared, that 1.5 s never holds the 256 passes past which events may be skipped.
inline double speedFrom(unsigned number) {
    return choose<double>({1, 1, 1.5, 0.5, 1.0 / 3, 1.618033989, 0.9999, 0, 1.1}, number);
}

inline PlayOptions optionsFrom(const Throw& dice) {
    PlayOptions options;
    if (dice[2] % 3 == 0) options.mode = modeFrom(dice[2] / 3U);
    if (dice[3] % 3 == 0) options.passes = dice[3] / 3 % 4;
    if (dice[4] % 3 == 0) options.speed = speedFrom(dice[4] / 3U);
    if (dice[5] % 3 == 0) options.offset = 10ms * (dice[5] / 3 % 90);
    return options;
}

/// From one to five lengths. The first is never zero, as every mode comes to it.
inline std::vector<Duration> durationsFrom(const Throw& dice) {
    const std::vector<Duration> lengths{100ms, 50ms, fps(12), 33'333us, 700ms, {}};
    std::vector<Duration> durations{lengths[dice[0] % 5]};
    for (std::size_t i = 1; i <= dice[0] / 5 % 5U; ++i) durations.push_back(choose(lengths, dice[i]));
    return durations;
}

/// `total` in pieces, many of which end exactly where a frame does, and some of which are empty.
inline std::vector<Duration> cut(Duration total, const Throw& dice) {
    std::vector<Duration> pieces;
    for (const std::uint16_t number : dice) {
        const Duration wish = choose<Duration>({50ms, 100ms, fps(60), {}, 1us * number, 7us * number}, number);
        pieces.push_back(std::min(wish, total));
        total -= pieces.back();
    }
    pieces.push_back(total);
    return pieces;
}

/// Gives any of a player's commands. `clipFrom` turns a number into what the player takes as a clip.
template <class Player, class ClipFrom> void command(Player& player, const Throw& dice, ClipFrom clipFrom) {
    PlayOptions options = optionsFrom(dice);
    options.keepPhase = dice[6] % 5 == 0;
    const unsigned verb = dice[0] % 14U;
    if (verb >= 10 && !player.hasClip()) return;
    switch (verb) {
    case 0: player.restart(clipFrom(dice[1]), options); break;
    case 1: player.play(clipFrom(dice[1]), options); break;
    case 2: player.select(clipFrom(dice[1]), options); break;
    case 3: player.playOnce(clipFrom(dice[1]), options); break;
    case 4:
    case 5: player.queue(clipFrom(dice[1]), options); break;
    case 6: player.stop(); break;
    case 7: player.pause(); break;
    case 8: player.resume(); break;
    case 9: player.setSpeed(speedFrom(dice[1])); break;
    case 10: player.reverse(); break;
    case 11: player.setMode(modeFrom(dice[1])); break;
    case 12: player.seek(10ms * (dice[1] % 60)); break;
    default: player.seekFrame(dice[1] % player.clip().frameCount()); break;
    }
}

/// The answers to all of a player's queries.
template <class Player> std::string stateOf(const Player& player) {
    if (!player.hasClip()) return "no clip";
    return testing::PrintToString(std::tuple(player.clip().name(), player.mode(), player.animator().name(),
                                             player.frameIndex(), player.next(), player.position(), player.playtime(),
                                             player.pass(), player.isPlaying(), player.isPaused(), player.isFinished(),
                                             player.speed()));
}

} // namespace flipbook::test
