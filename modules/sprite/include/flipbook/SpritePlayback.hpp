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

/// What SpriteAnimation and AnimatedSprite share: a Player's commands with clips by name, flipping and snapshots.
/// A base for those classes only. A name that the sheet lacks throws Error, which lists the known ones.
template <class Self> class SpritePlayback : public Playback<Self> {
public:
    /// Starts the clip from its beginning as the main clip, unpaused, and empties the queue.
    void restart(std::string_view clip, const PlayOptions& options = {}) { driver().restart(find(clip), options); }
    /// As restart(), but only unpauses if the clip is the running main clip. A finished clip plays again.
    void play(std::string_view clip, const PlayOptions& options = {}) { driver().play(find(clip), options); }
    /// For a character's state, every tick: nothing if this is the main clip, even when finished.
    /// Otherwise as restart(), except that a running one-shot finishes first and a pause stays.
    void select(std::string_view clip, const PlayOptions& options = {}) { driver().select(find(clip), options); }
    /// Plays a one-shot, then the queue or else the main clip. Only unpauses if this is the running one-shot.
    void playOnce(std::string_view clip, const PlayOptions& options = {}) { driver().playOnce(find(clip), options); }
    /// Plays the clip as the main clip after the current run, which, if endless, ends with its pass or round trip.
    void queue(std::string_view clip, const PlayOptions& options = {}) { driver().queue(find(clip), options); }

    /// The sheet that it plays.
    [[nodiscard]] const Sheet& sheet() const { return m_core.sheet; }
    /// The clip that shows. Like next(), throws Error if there is none.
    [[nodiscard]] SheetClip clip() const { return detail::Access::wrap<SheetClip>(driver().withClip("clip").clip); }
    /// The index in Sheet::frames() of the frame that shows; 0 if there is no clip.
    [[nodiscard]] std::size_t current() const { return m_core.current(); }
    /// The index in Sheet::frames() of the frame that will show next; the current one where the run will end.
    [[nodiscard]] std::size_t next() const { return clip().value(driver().nextFrame()); }
    /// The indices in Sheet::frames() of the frames that the last update entered. Throws Error if recording is off.
    [[nodiscard]] std::vector<std::size_t> played() const {
        std::vector<std::size_t> frames;
        for (const auto& each : driver().entered())
            frames.push_back(detail::valueOf<std::size_t>(*each.clip, each.frame));
        return frames;
    }

    /// Mirrors the picture, boxes and points about the pivot, or in place if there is none. Leaves the scale alone.
    void setFlipX(bool flip) {
        if (flip != isFlippedX()) m_core.showAgain();
        m_core.flipX = flip;
    }
    /// The same, upside down.
    void setFlipY(bool flip) {
        if (flip != isFlippedY()) m_core.showAgain();
        m_core.flipY = flip;
    }
    /// As given to setFlipX().
    [[nodiscard]] bool isFlippedX() const { return m_core.flipX != 0; }
    /// As given to setFlipY().
    [[nodiscard]] bool isFlippedY() const { return m_core.flipY != 0; }
    /// Overrides the sheet's pivots for this sprite, in pixels from the untrimmed frame's top left.
    void setPivot(sf::Vector2f pivot) {
        m_core.pivot = pivot;
        m_core.hasPivot = 1;
        m_core.showAgain();
    }

    /// All that decides future events.
    [[nodiscard]] SpriteSnapshot snapshot() const { return detail::Access::wrap<SpriteSnapshot>(driver().snapshot()); }
    /// Goes back to a snapshot, matching its clips by name, so it works after a reload or with another sheet.
    /// Fires nothing and keeps the subscribers. Throws Error if the sheet lacks one of the clips.
    void restore(const SpriteSnapshot& snapshot) { m_core.restore(detail::Access::core(snapshot)); }

private:
    friend Self;
    friend struct detail::Access;
    explicit SpritePlayback(const Sheet& sheet) : m_core(sheet) {}

    [[nodiscard]] detail::Driver& driver() const { return m_core.synced(); }
    [[nodiscard]] const detail::TimelinePtr& find(std::string_view clip) const { return m_core.findClip(clip); }
    boost::signals2::connection connect(detail::Filter filter, detail::Slot slot) {
        return m_core.connect(std::move(filter), std::move(slot));
    }

    detail::SpriteCore m_core;
};

} // namespace flipbook
