#pragma once

#include <flipbook/Overlap.hpp>
#include <flipbook/ShownDirection.hpp>
#include <flipbook/SpriteSnapshot.hpp>
#include <flipbook/detail/Driver.hpp>

#include <SFML/Graphics/Transform.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace flipbook::detail {

class KnownNames;
enum class NameKind : std::uint8_t;
struct PosedFrame;

/// What SpriteAnimation and AnimatedSprite share: a driver on a sheet, and how its frames are shown.
struct SpriteCore {
    SpriteCore() = default;
    explicit SpriteCore(const Sheet& from) : driver(*Access::core(from)), sheet(from) {}

    /// Throws Error if there is none.
    [[nodiscard]] const Sheet& requireSheet() const;
    void setSheet(const Sheet& skin);
    /// Throws Error, listing the known ones, if it has a sheet and neither that nor an earlier one has the name.
    void checkName(NameKind kind, std::string_view name) const;

    void give(ClipCommand command, std::string_view clip, const PlayOptions& options);
    void select(std::string_view clip, const PlayOptions& options);
    boost::signals2::connection connect(Filter filter, Slot slot);
    [[nodiscard]] bool inWindow(std::string_view name) const;
    [[nodiscard]] SpriteState snapshot() const { return {driver.snapshot(), looks.withClock(driver.now(), 0)}; }
    void restore(SpriteState snapshot);

    void face(sf::Vector2f towards);
    [[nodiscard]] std::optional<ShownDirection> shownDirection() const;
    /// Sends the next update the long way, which sets the game's own sprite afresh.
    void showAgain() { driver.change(); }

    /// There has to be a sheet. With no clip, this is its first frame.
    [[nodiscard]] PosedFrame shown() const;
    /// Indices in the sheet's frames.
    [[nodiscard]] std::size_t current() const;
    [[nodiscard]] std::size_t next() const;
    [[nodiscard]] std::vector<std::size_t> played() const;
    [[nodiscard]] std::optional<double> number(std::string_view name) const;
    [[nodiscard]] std::optional<std::string> text(std::string_view name) const;
    /// There has to be a sheet. `toWorld` takes the sprite's own coordinates to the world.
    [[nodiscard]] PlacedBoxes boxes(std::string_view name, const sf::Transform& toWorld) const;
    [[nodiscard]] std::vector<sf::FloatRect> playedBoxes(std::string_view name, const sf::Transform& toWorld) const;
    [[nodiscard]] std::optional<sf::Vector2f> point(std::string_view name, const sf::Transform& toWorld) const;
    [[nodiscard]] sf::Vector2f motion(const sf::Transform& toWorld) const;

    void flash(sf::Color color, Duration time);
    [[nodiscard]] bool isFlashing() const { return looks.flash.showsAt(driver.now()); }
    [[nodiscard]] Pose pose() const { return {looks.flipX, looks.flipY, pivot}; }

    Driver driver;
    std::optional<Sheet> sheet; ///< Keeps the driver's library alive.
    Looks looks;
    std::optional<sf::Vector2f> pivot;             ///< In place of the frames' own.
    std::shared_ptr<const KnownNames> formerNames; ///< Those that only its earlier sheets had, or null.
};

} // namespace flipbook::detail
