#pragma once

#include "support/RandomSheet.hpp"

#include <flipbook/Crowd.hpp>

namespace flipbook::test {

inline CrowdOptions forCrowd(const PlayOptions& options) {
    const auto& [mode, passes, speed, offset, keepPhase, again, expires] = options;
    return {.mode = mode,
            .passes = passes,
            .speed = speed,
            .offset = offset,
            .keepPhase = keepPhase,
            .again = again,
            .expires = expires};
}

/// A crowd's member dressed as a sprite, so that one script can direct both.
struct Member {
    using Name = std::string_view;

    void restart(Name clip, const PlayOptions& options) const { crowd.restart(id, clip, convert(options)); }
    void play(Name clip, const PlayOptions& options) const { crowd.play(id, clip, convert(options)); }
    void select(Name clip, const PlayOptions& options) const { crowd.select(id, clip, convert(options)); }
    void playOnce(Name clip, const PlayOptions& options) const { crowd.playOnce(id, clip, convert(options)); }
    void queue(Name clip, const PlayOptions& options) const { crowd.queue(id, clip, convert(options)); }
    void stop() const { crowd.stop(id); }
    void pause() const { crowd.pause(id); }
    void resume() const { crowd.resume(id); }
    void hold(Duration time) const { crowd.hold(id, time); }
    void setSpeed(double speed) const { crowd.setSpeed(id, speed); }
    void reverse() const { crowd.reverse(id); }
    void setMode(Mode mode) const { crowd.setMode(id, mode); }
    void seek(Duration position) const { crowd.seek(id, position); }
    void seekFrame(std::size_t frame) const { crowd.seekFrame(id, frame); }
    void face(sf::Vector2f towards) const { crowd.face(id, towards); }
    void flash(sf::Color color, Duration time) const { crowd.flash(id, color, time); }
    void setFlipX(bool flip) const { crowd.setFlipX(id, flip); }
    void setFlipY(bool flip) const { crowd.setFlipY(id, flip); }

    [[nodiscard]] static bool hasClip() { return true; }
    [[nodiscard]] SheetClip clip() const { return crowd.clip(id); }
    [[nodiscard]] std::size_t frameIndex() const { return crowd.frameIndex(id); }
    [[nodiscard]] bool isPaused() const { return crowd.isPaused(id); }
    [[nodiscard]] bool isFinished() const { return crowd.isFinished(id); }
    [[nodiscard]] Duration holdLeft() const { return crowd.holdLeft(id); }
    [[nodiscard]] sf::Vector2f motion() const { return crowd.motion(id); }
    [[nodiscard]] std::optional<ShownDirection> shownDirection() const { return crowd.shownDirection(id); }
    [[nodiscard]] double speed() const { return crowd.speed(id); }
    [[nodiscard]] bool inWindow(Name name) const { return crowd.inWindow(id, name); }
    [[nodiscard]] std::optional<Waiting> waiting() const { return crowd.waiting(id); }
    [[nodiscard]] std::optional<sf::FloatRect> box(Name name) const { return crowd.box(id, name); }
    [[nodiscard]] std::vector<sf::FloatRect> playedBoxes(Name name) const { return crowd.playedBoxes(id, name); }
    [[nodiscard]] std::optional<sf::Vector2f> point(Name name) const { return crowd.point(id, name); }
    [[nodiscard]] SpriteSnapshot snapshot() const { return crowd.snapshot(id); }

    [[nodiscard]] CrowdOptions convert(const PlayOptions& options) const {
        CrowdOptions converted = forCrowd(options);
        converted.removeOnEnd = removeOnEnd;
        converted.randomPhase = randomPhase;
        return converted;
    }

    Crowd& crowd;
    CrowdId id;
    bool removeOnEnd = false;
    bool randomPhase = false;
};

/// All of its playback, in words and as bytes.
template <class Actor> std::string playbackOf(const Actor& actor, const Sheet& sheet) {
    SpriteAnimation copy(sheet);
    copy.restore(actor.snapshot());
    return stateOf(copy) + hexOf(actor.snapshot().toBytes());
}

} // namespace flipbook::test
