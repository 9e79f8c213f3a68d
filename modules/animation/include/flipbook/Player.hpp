#pragma once

#include <flipbook/Clip.hpp>
#include <flipbook/PlayOptions.hpp>
#include <flipbook/Playback.hpp>
#include <flipbook/Snapshot.hpp>

#include <string_view>
#include <utility>
#include <vector>

namespace flipbook {

/// One playhead over clips of `T`. However the same time is cut into updates, the same events fire at the same moments.
/// It is an ordinary value, for use by one thread at a time.
template <class T> class Player : public Playback<Player<T>> {
public:
    /// Lets time pass and fires the signals. Throws Error if `elapsed` is negative or one of its slots is running.
    void update(Duration elapsed) { m_driver.update(elapsed, this); }

    /// Starts the clip from its beginning as the main clip, unpaused, and empties the queue.
    void restart(const Clip<T>& clip, const PlayOptions& options = {}) { give(detail::restart, clip, options); }
    /// As restart(), but only unpauses if the clip is the running main clip. A finished clip plays again.
    void play(const Clip<T>& clip, const PlayOptions& options = {}) { give(detail::play, clip, options); }
    /// For a character's state, every tick: nothing if this is the main clip, even when finished.
    /// Otherwise as restart(), except that a running one-shot finishes first and a pause stays.
    void select(const Clip<T>& clip, const PlayOptions& options = {}) { give(detail::select, clip, options); }
    /// Plays a one-shot, then the queue or else the main clip. Only unpauses if this is the running one-shot.
    void playOnce(const Clip<T>& clip, const PlayOptions& options = {}) { give(detail::playOnce, clip, options); }
    /// Plays the clip as the main clip after the current run, which, if endless, ends with its pass or round trip.
    void queue(const Clip<T>& clip, const PlayOptions& options = {}) { give(detail::queue, clip, options); }

    /// The clip that shows. Like current() and next(), throws Error if there is none.
    [[nodiscard]] Clip<T> clip() const {
        return detail::Access::wrap<Clip<T>>(detail::runOf(m_driver.state(), "clip").clip);
    }
    /// The value that shows, valid as long as its clip.
    [[nodiscard]] const T& current() const { return valueAt(detail::runOf(m_driver.state(), "current").cursor.frame); }
    /// The value that will show after this one; the current one where the run will end.
    [[nodiscard]] const T& next() const { return valueAt(detail::nextFrame(m_driver.state(), m_driver.library())); }
    /// Whether a run is under way and on one of the frames of a window of that name.
    [[nodiscard]] bool inWindow(std::string_view name) const { return detail::inWindow(m_driver.state(), name); }
    /// The values of the frames that the last update entered, in order. Throws Error if recording is off.
    [[nodiscard]] std::vector<T> played() const {
        std::vector<T> values;
        for (const auto& each : m_driver.entered()) values.push_back(detail::valueOf<T>(*each.clip, each.frame));
        return values;
    }

    /// All that decides future events.
    [[nodiscard]] Snapshot<T> snapshot() const { return detail::Access::wrap<Snapshot<T>>(m_driver.snapshot()); }
    /// Goes back to a snapshot of this or any other player. Fires nothing and keeps the subscribers.
    /// Throws Error if it is a Tween's.
    void restore(const Snapshot<T>& snapshot) {
        m_driver.restore(detail::checkValues<T>(detail::Access::core(snapshot)));
    }

private:
    friend struct detail::Access;
    void give(detail::ClipCommand command, const Clip<T>& clip, const PlayOptions& options) {
        const detail::TimelinePtr& timeline = detail::Access::core(clip);
        if (!m_driver.ignores(command, *timeline, options)) m_driver.give(command, {timeline, options});
    }
    [[nodiscard]] const T& valueAt(std::size_t frame) const {
        return detail::valueOf<T>(*m_driver.state().run.clip, frame);
    }
    detail::Driver& driver() { return m_driver; }
    [[nodiscard]] const detail::Driver& driver() const { return m_driver; }
    boost::signals2::connection connect(detail::Filter filter, detail::Slot slot) {
        return m_driver.connect(std::move(filter), std::move(slot));
    }

    detail::Driver m_driver;
};

} // namespace flipbook
