#pragma once

#include <flipbook/PlayOptions.hpp>
#include <flipbook/Playback.hpp>
#include <flipbook/Sheet.hpp>
#include <flipbook/SpriteSnapshot.hpp>
#include <flipbook/detail/SpriteCore.hpp>

#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace flipbook {

/// What SpriteAnimation and AnimatedSprite share: a Player's commands with clips by name, facing, flipping and
/// snapshots. A base for those classes only. A name that the sheet lacks throws Error, which lists the known ones.
/// While "slime/walk" shows, a command for "hurt" finds "slime/hurt", unless a clip is itself named "hurt".
template <class Self> class SpritePlayback : public Playback<Self> {
public:
    /// Starts the clip from its beginning as the main clip, unpaused, and empties the queue.
    void restart(std::string_view clip, const PlayOptions& options = {}) {
        m_core.give(detail::restart, clip, options);
    }
    /// As restart(), but only unpauses if the clip is the running main clip. A finished clip plays again.
    void play(std::string_view clip, const PlayOptions& options = {}) { m_core.give(detail::play, clip, options); }
    /// For a character's state, every tick: nothing if this is the main clip, even when finished.
    /// Otherwise as restart(), except that a running one-shot finishes first and a pause stays.
    /// It follows the sheet's transitions, as playOnce() does; the other commands ignore them.
    void select(std::string_view clip, const PlayOptions& options = {}) { m_core.give(detail::select, clip, options); }
    /// Plays a one-shot, then the queue or else the main clip. Only unpauses if this is the running one-shot.
    void playOnce(std::string_view clip, const PlayOptions& options = {}) {
        m_core.give(detail::playOnce, clip, options);
    }
    /// Plays the clip as the main clip after the current run, which, if endless, ends with its pass or round trip.
    void queue(std::string_view clip, const PlayOptions& options = {}) { m_core.give(detail::queue, clip, options); }

    /// False for a default-constructed sprite until setSheet(). Until then it draws nothing and has no clips.
    [[nodiscard]] bool hasSheet() const { return m_core.sheet.has_value(); }
    /// The sheet that it plays. Throws Error if there is none.
    [[nodiscard]] const Sheet& sheet() const { return m_core.requireSheet(); }
    /// Changes the skin. Playback goes on as after a reload, and the transform, facing, colour and slots stay.
    /// The sprite goes on knowing the old sheet's markers, windows, boxes and points.
    /// Throws Error, and changes nothing, if the sheet lacks a clip that shows or waits.
    void setSheet(const Sheet& sheet) { m_core.setSheet(sheet); }

    /// The clip that shows. Like next(), throws Error if there is none.
    [[nodiscard]] SheetClip clip() const {
        return detail::Access::wrap<SheetClip>(detail::runOf(driver().state(), "clip").clip);
    }
    /// The index in Sheet::frames() of the frame that shows; 0 if there is no clip.
    [[nodiscard]] std::size_t current() const { return m_core.current(); }
    /// The index in Sheet::frames() of the frame that will show next; the current one where the run will end.
    [[nodiscard]] std::size_t next() const { return m_core.next(); }
    /// The indices in Sheet::frames() of the frames that the last update entered. Throws Error if recording is off.
    [[nodiscard]] std::vector<std::size_t> played() const { return m_core.played(); }
    /// Whether a run is under way and on one of this window's frames. Throws Error if the sheet has no such window.
    [[nodiscard]] bool inWindow(std::string_view name) const { return m_core.inWindow(name); }
    /// That of the frame that shows, or nothing if it has none. Throws Error if the sheet has no number of that name.
    [[nodiscard]] std::optional<double> number(std::string_view name) const { return m_core.number(name); }
    /// The same for a text.
    [[nodiscard]] std::optional<std::string> text(std::string_view name) const { return m_core.text(name); }

    /// Has directional clips show their nearest direction, at once and with no event. Any length will do, and y points
    /// down. A vector that is zero or not a number changes nothing, so a velocity can be given as it is.
    /// A run keeps the timing, markers and windows of the direction that was faced when it was started.
    void face(sf::Vector2f towards) { m_core.face(towards); }
    /// The last vector that face() took; (0, 1), which is down, at first.
    [[nodiscard]] sf::Vector2f facing() const { return driver().facing().towards; }
    /// The direction that shows, or nothing unless the clip is directional.
    [[nodiscard]] std::optional<ShownDirection> shownDirection() const { return m_core.shownDirection(); }

    /// Mirrors the picture, boxes and points about the pivot, or in place if there is none. Leaves the scale alone.
    void setFlipX(bool flip) { m_core.flipX = flip; }
    /// The same, upside down.
    void setFlipY(bool flip) { m_core.flipY = flip; }
    /// As given to setFlipX().
    [[nodiscard]] bool isFlippedX() const { return m_core.flipX; }
    /// As given to setFlipY().
    [[nodiscard]] bool isFlippedY() const { return m_core.flipY; }
    /// Overrides the sheet's pivots for this sprite, in pixels from the untrimmed frame's top left.
    void setPivot(sf::Vector2f pivot) { m_core.extras.change().pivot = pivot; }

    /// All that decides future events, with the facing, flip and flash.
    [[nodiscard]] SpriteSnapshot snapshot() const { return detail::Access::wrap<SpriteSnapshot>(m_core.snapshot()); }
    /// Goes back to a snapshot, matching its clips by name, so it works after a reload or with another sheet.
    /// Fires nothing and keeps the subscribers. Throws Error if the sheet lacks one of the clips.
    void restore(const SpriteSnapshot& snapshot) { m_core.restore(detail::Access::core(snapshot)); }

private:
    friend Self;
    friend struct detail::Access;
    SpritePlayback() = default;
    explicit SpritePlayback(const Sheet& sheet) : m_core(sheet) {}

    detail::Driver& driver() { return m_core.driver; }
    [[nodiscard]] const detail::Driver& driver() const { return m_core.driver; }
    boost::signals2::connection connect(detail::Filter filter, detail::Slot slot) {
        return m_core.connect(std::move(filter), std::move(slot));
    }

    detail::SpriteCore m_core;
};

} // namespace flipbook
