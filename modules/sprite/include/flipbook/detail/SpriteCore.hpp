#pragma once

#include <flipbook/Sheet.hpp>
#include <flipbook/detail/Driver.hpp>

#include <cstdint>
#include <string_view>

namespace flipbook::detail {

/// What SpriteAnimation and AnimatedSprite share: a driver that follows its sheet's changes, a flip and a pivot.
struct SpriteCore {
    explicit SpriteCore(const Sheet& from) : revision(Access::core(from)->revision), sheet(from) {}

    [[nodiscard]] std::uint32_t sheetRevision() const { return Access::core(sheet)->revision; }
    [[nodiscard]] Stamp stamp() const { return Access::core(sheet)->stamp; }
    /// An update with no sf::Sprite to set.
    void update(Duration elapsed, void* self) {
        if (!driver.tick(elapsed, stamp())) synced().advance(elapsed, {self, stamp()});
    }
    /// Has the next update set the game's own sprite afresh.
    void showAgain() {
        shown = 0;
        driver.unsettle();
    }
    /// The driver, on the sheet's present clips.
    Driver& synced() const {
        if (revision != sheetRevision()) followSheet();
        return driver;
    }
    void followSheet() const;

    [[nodiscard]] const TimelinePtr& findClip(std::string_view name) const;
    boost::signals2::connection connect(Filter filter, Slot slot);
    void restore(PlaybackState state);

    /// The index in the sheet of the frame that shows: the first if there is no clip.
    [[nodiscard]] std::size_t current() const {
        const Playhead& head = synced().head();
        return head.clip ? valueOf<std::size_t>(*head.clip, head.frame) : 0;
    }

    static constexpr std::uint32_t shownMask = (1U << 29U) - 1;

    sf::Vector2f pivot;
    mutable std::uint32_t revision;
    /// 1 + the index of the frame last set on the game's own sprite; 0 if that must be set afresh.
    mutable std::uint32_t shown : 29 = 0;
    std::uint32_t flipX : 1 = 0;
    std::uint32_t flipY : 1 = 0;
    std::uint32_t hasPivot : 1 = 0;
    Sheet sheet;           ///< With the first word of `driver`, all that a tick reads.
    mutable Driver driver; ///< Mutable because a query or a draw may be the first to notice a reload.
};

} // namespace flipbook::detail
