#pragma once

#include <flipbook/Event.hpp>
#include <flipbook/detail/Playhead.hpp>
#include <flipbook/detail/Slot.hpp>

#include <boost/signals2/connection.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>

namespace flipbook::detail {

/// The public object that an update runs for.
struct Owner {
    void* self = nullptr; ///< Handed to slots.
    Stamp stamp{};        ///< What its ticks come with.
    /// Called before slots run, to bring `target` up to date.
    void (*show)(void* self, void* target) = nullptr;
    void* target = nullptr;
};

/// A frame entered in the last update.
struct Entered {
    const Timeline* clip; ///< Kept alive by the driver.
    std::size_t frame;
};

/// Gives the clip that takes the place of an old one.
using Rebind = std::function<TimelinePtr(const Timeline&)>;

/// Moves a state onto other clips, at the nearest frames.
void rebind(Playhead& head, Plans* plans, const Rebind& replacement);

/// Owns time, catch-up and signals for every kind of player. It never looks at a frame's value.
class Driver {
public:
    Driver();
    Driver(const Driver& other);
    Driver(Driver&& other) noexcept;
    Driver& operator=(const Driver& other);
    Driver& operator=(Driver&& other) noexcept;
    ~Driver();

    /// Passes time that stays within the frame. If it returns false nothing has changed, and advance() must follow.
    [[nodiscard]] bool tick(Duration elapsed, Stamp stamp = Stamp()) {
        const std::uint64_t left = m_head.timeLeft(stamp);
        // As unsigned, a negative time is too large, and so reaches the check in advance().
        if (left >= Stamp::room || static_cast<std::uint64_t>(elapsed.units()) >= left) return false;
        m_head.left -= elapsed.units();
        return true;
    }
    /// Passes time that ends within the next frame of a plain run. If it returns false nothing has changed.
    [[nodiscard]] bool hop(Duration elapsed, Stamp stamp) {
        const std::uint64_t left = m_head.timeLeft(stamp);
        if (left >= Stamp::room || m_head.pace < Pace::Plain) return false;
        const Timeline& clip = *m_head.clip;
        const bool back = m_head.pace == Pace::PlainBack;
        const Hop& next = clip.hops[m_head.frame + (back ? clip.frameCount : 0)];
        const auto over = static_cast<std::uint64_t>(elapsed.units()) - left;
        if (over >= next.span) return false;
        m_head.frame = next.frame;
        m_head.left = static_cast<std::int64_t>(stamp.value + next.span - over);
        m_head.clock += next.span;
        m_head.pass += next.edge ? 1U : 0U;
        if (next.turns) {
            m_head.state = back ? clip.mode : clip.wayBack;
            m_head.pace = back ? Pace::Plain : Pace::PlainBack;
        }
        return true;
    }
    /// Returns false if a slot destroyed, moved or assigned over the driver, which must then not be touched.
    bool advance(Duration elapsed, const Owner& owner);
    /// Sends the next update to advance().
    void unsettle() { m_head.unsettle(); }
    /// The time from the player's clock to `now`. Throws Error if that is in the past.
    [[nodiscard]] Duration until(Duration now) const;

    void restart(const TimelinePtr& clip, const PlayOptions& options);
    void play(const TimelinePtr& clip, const PlayOptions& options);
    void select(const TimelinePtr& clip, const PlayOptions& options);
    void playOnce(const TimelinePtr& clip, const PlayOptions& options);
    void queue(const TimelinePtr& clip, const PlayOptions& options);
    void stop();
    void setPaused(bool paused);
    void setSpeed(double speed);
    void reverse();
    void setMode(Mode mode);
    void seek(Duration position);
    void seekFrame(std::size_t frame);

    [[nodiscard]] const Playhead& head() const { return m_head; }
    /// The same, but throws Error, naming `call`, if there is no clip.
    [[nodiscard]] const Playhead& withClip(const char* call) const {
        if (!m_head.clip) refuseWithoutClip(call);
        return m_head;
    }
    [[nodiscard]] std::size_t nextFrame() const;
    [[nodiscard]] float transition() const;

    boost::signals2::connection connect(Filter filter, Slot slot);
    void setRecording(bool recording);
    [[nodiscard]] std::span<const Event> events() const;
    [[nodiscard]] std::span<const Entered> entered() const;

    [[nodiscard]] PlaybackState snapshot() const;
    void restore(PlaybackState state);
    void rebind(const Rebind& replacement);

private:
    struct Extras;
    class Update;

    [[noreturn]] static void refuseWithoutClip(const char* call);
    Extras& extras();
    [[nodiscard]] Plans* plans() const;
    [[nodiscard]] bool hasQueue() const;
    [[nodiscard]] bool isLastPass() const;
    bool crossUnheard(std::int64_t elapsed, Stamp stamp);
    void abortUpdate() noexcept;

    void start(const Request& request, bool oneShot);
    void startMain(const Request& request);
    void startSequel();
    void keepMain();
    void dropQueue();
    void abandon();
    void revive();
    void turnTo(Mode mode, Mode state);
    void seekTo(std::size_t frame, std::int64_t used);

    Playhead m_head;
    std::unique_ptr<Extras> m_extras; ///< Made on the first subscriber, record, one-shot or queue, and then kept.
};

} // namespace flipbook::detail
