#pragma once

#include <flipbook/Overlap.hpp>
#include <flipbook/ShownDirection.hpp>
#include <flipbook/SpriteSnapshot.hpp>
#include <flipbook/detail/Driver.hpp>

#include <SFML/Graphics/Color.hpp>
#include <SFML/Graphics/Transform.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace flipbook::detail {

struct Directions;
class KnownNames;
enum class NameKind : std::uint8_t;
struct PosedFrame;

/// What SpriteAnimation and AnimatedSprite share: a driver on a sheet, and how its frames are shown.
struct SpriteCore {
    enum class SortedBy : std::uint8_t { Position, GivenY, Owner };
    /// What most sprites never set.
    struct Extras {
        Flash flash;
        Style style;
        std::optional<sf::Vector2f> pivot; ///< In place of the frames' own.
        SortedBy sortedBy = SortedBy::Position;
        SortPlace sortPlace;
        std::shared_ptr<const KnownNames> formerNames; ///< Those that only its earlier sheets had, or null.
    };
    /// What the facing makes of the clip that shows.
    struct ShownSide {
        const Directions* directions = nullptr;
        Direction drawn = Direction::Right;
        bool mirrored = false;
        bool isInFacing = false;  ///< Facing::shown has it, so facing the same way again changes nothing.
        std::uint32_t number = 0; ///< Goes up whenever the clip, the sheet or the side may have changed.
    };

    SpriteCore() = default;
    explicit SpriteCore(const Sheet& from) : driver(*Access::core(from)), sheet(from) {}

    /// Throws Error if there is none.
    [[nodiscard]] const Sheet& requireSheet() const;
    void setSheet(const Sheet& skin);
    /// Throws Error, listing the known ones, if it has a sheet and neither that nor an earlier one has the name.
    void checkName(NameKind kind, std::string_view name) const;

    /// The copy lets the compiler leave the options unmade where the command is ignored.
    void give(ClipCommand command, std::string_view clip, const PlayOptions& options) {
        if (!driver.ignores(command, clip, options)) [[unlikely]]
            giveToRules(command, clip, PlayOptions(options));
    }
    boost::signals2::connection connect(Filter filter, Slot slot);
    [[nodiscard]] bool inWindow(std::string_view name) const;
    [[nodiscard]] SpriteState snapshot() const { return {driver.snapshot(), looks()}; }
    void restore(SpriteState snapshot);

    void face(sf::Vector2f towards) {
        if (!driver.facing().isTowards(towards) || !side().isInFacing) [[unlikely]]
            turnTo(towards);
    }
    [[nodiscard]] const ShownSide& side() const {
        if (!driver.isAsMarked()) [[unlikely]]
            findSide();
        return m_side;
    }
    [[nodiscard]] std::optional<ShownDirection> shownDirection() const;

    /// See shownBy().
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
    [[nodiscard]] bool isFlashing() const { return extras->flash.showsAt(driver.now()); }
    template <class T> void setStyle(T Style::* field, T value) {
        if (value != extras->style.*field) extras.change().style.*field = value;
    }
    [[nodiscard]] std::optional<sf::Vector2f> pivot() const { return extras ? extras->pivot : std::nullopt; }
    [[nodiscard]] Pose pose() const { return {flipX, flipY, pivot()}; }

private:
    void giveToRules(ClipCommand command, std::string_view clip, const PlayOptions& options);
    /// With its clock at 0.
    [[nodiscard]] Looks looks() const;
    void turnTo(sf::Vector2f towards);
    void findSide() const;

    mutable ShownSide m_side; ///< True while the driver isAsMarked().

public:
    bool flipX = false;
    bool flipY = false;
    sf::Color tint = sf::Color::White; ///< An AnimatedSprite's colour. Here it takes no room.
    Lazy<Extras> extras;
    Driver driver;
    std::optional<Sheet> sheet; ///< Keeps the driver's library alive, and so must be assigned after it.
};

} // namespace flipbook::detail
