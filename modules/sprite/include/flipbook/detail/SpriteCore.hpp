#pragma once

#include <flipbook/Sheet.hpp>
#include <flipbook/detail/Driver.hpp>
#include <flipbook/detail/Pose.hpp>

#include <SFML/Graphics/Color.hpp>

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace flipbook::detail {

struct PosedFrame;

/// What SpriteAnimation and AnimatedSprite share: a driver on a sheet, and how its frames are shown.
struct SpriteCore {
    SpriteCore() = default;
    explicit SpriteCore(const Sheet& from) : driver(*Access::core(from)), sheet(from) {}

    /// Throws Error if there is none.
    [[nodiscard]] const Sheet& requireSheet() const;
    void setSheet(const Sheet& skin);

    void give(ClipCommand command, std::string_view clip, const PlayOptions& options);
    boost::signals2::connection connect(Filter filter, Slot slot);
    [[nodiscard]] bool inWindow(std::string_view name) const;
    void restore(SnapshotState snapshot);

    void face(sf::Vector2f towards);
    /// Sends the next update the long way, which sets the game's own sprite afresh.
    void showAgain() { driver.change(); }

    /// There has to be a sheet. With no clip, this is its first frame.
    [[nodiscard]] PosedFrame shown() const;
    /// Indices in the sheet's frames.
    [[nodiscard]] std::size_t current() const;
    [[nodiscard]] std::size_t next() const;
    [[nodiscard]] std::vector<std::size_t> played() const;

    void flash(sf::Color color, Duration time);
    [[nodiscard]] bool isFlashing() const { return static_cast<std::int64_t>(flashEnd - driver.now()) > 0; }

    Driver driver;
    Pose pose;
    std::optional<Sheet> sheet; ///< Keeps the driver's library alive.
    Facing facing;
    sf::Color flashColor;
    std::uint64_t flashEnd = 0; ///< On the driver's clock.
};

} // namespace flipbook::detail
