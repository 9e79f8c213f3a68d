#pragma once

#include <flipbook/Clip.hpp>
#include <flipbook/Signals.hpp>
#include <flipbook/detail/Driver.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

namespace flipbook {

template <class Self> class SpritePlayback;

/// The commands and queries that players, sprites and tweens share. A base for those classes only.
///
/// A command changes the state at once; its events come at the start of the next update, or straight after the slot
/// that gave it. Whatever concerns a place in the clip throws Error while there is no clip.
template <class Self> class Playback : public Signals<Self> {
public:
    /// Calls update() with the time from the player's clock to `now`. That clock starts at zero and counts all the
    /// time that the player is given, so on a late start call this once before playing. Throws Error if `now` is past.
    void advanceTo(Duration now) { static_cast<Self&>(*this).update(engine().until(now)); }

    /// Holds the frame, empties the queue and forgets the main clip.
    void stop() { engine().stop(); }
    /// Makes time stand still.
    void pause() { engine().setPaused(true); }
    /// Lets time go on.
    void resume() { engine().setPaused(false); }
    /// Takes effect within the frame and stays across clips. 0 is allowed; throws Error if negative or not finite.
    void setSpeed(double speed) { engine().setSpeed(speed); }
    /// Turns round on the spot, so a half-open door closes in the time it took to get there.
    /// After the end, starts a new run back from the last frame.
    void reverse() { engine().reverse(); }
    /// Keeps the frame and counts passes anew, unless this is the mode already. After the end, starts a new run.
    void setMode(Mode mode) { engine().setMode(mode); }
    /// Goes to a place in the clip's own forward time, clamped, and reports nothing. After the end, makes a paused run.
    void seek(Duration position) { engine().seek(position); }
    /// As seek(), to the start of that frame's turn. Throws Error if the clip has no such frame.
    void seekFrame(std::size_t frame) { engine().seekFrame(frame); }

    /// False until the first clip is started.
    [[nodiscard]] bool hasClip() const { return engine().head().clip != nullptr; }
    /// A run is under way and not paused.
    [[nodiscard]] bool isPlaying() const { return engine().head().running && !isPaused(); }
    /// True from pause() until resume() or a command that unpauses.
    [[nodiscard]] bool isPaused() const { return engine().head().paused; }
    /// The run has played to its end. One that was stopped has not.
    [[nodiscard]] bool isFinished() const { return engine().head().finished; }
    /// As given to setSpeed(); 1 at first.
    [[nodiscard]] double speed() const { return engine().head().speed; }
    /// The run's mode, which stays the same through a ping-pong's turns and after the end.
    [[nodiscard]] Mode mode() const { return engine().head().mode; }
    /// The state now: the mode's Animator, its mirror on a ping-pong's way back, or a StoppedAnimator.
    [[nodiscard]] const Animator& animator() const {
        return (engine().head().running ? engine().head().state : Mode::Stopped).animator();
    }
    /// The index in the clip of the frame that shows.
    [[nodiscard]] std::size_t frameIndex() const { return engine().withClip("frameIndex").frame; }
    /// From 0 to 1 through the frame, so `current * (1 - t) + next * t` moves smoothly.
    [[nodiscard]] float transition() const { return engine().transition(); }
    /// The place in the clip's own forward time: what seek() takes.
    [[nodiscard]] Duration position() const { return engine().withClip("position").position(); }
    /// Clip time since the run began, its offset included.
    [[nodiscard]] Duration playtime() const { return engine().withClip("playtime").playtime(); }
    /// The passes completed in this run.
    [[nodiscard]] std::uint64_t pass() const { return engine().head().pass; }

    /// Keeps each update's events for polling. Off at first.
    void setRecording(bool recording) { engine().setRecording(recording); }
    /// The last update's events, valid until the next. Throws Error if recording is off.
    [[nodiscard]] std::span<const Event> events() const { return engine().events(); }

private:
    friend Self;
    friend class SpritePlayback<Self>;
    Playback() = default;

    detail::Driver& engine() { return detail::Access::driver(static_cast<Self&>(*this)); }
    [[nodiscard]] const detail::Driver& engine() const {
        return detail::Access::driver(static_cast<const Self&>(*this));
    }
};

} // namespace flipbook
