#pragma once

#include <flipbook/CrowdId.hpp>
#include <flipbook/Overlap.hpp>
#include <flipbook/Sheet.hpp>
#include <flipbook/ShownDirection.hpp>
#include <flipbook/Signals.hpp>
#include <flipbook/SpriteSnapshot.hpp>
#include <flipbook/Waiting.hpp>
#include <flipbook/detail/Commands.hpp>

#include <SFML/Graphics/Color.hpp>
#include <SFML/Graphics/Drawable.hpp>
#include <SFML/Graphics/RenderStates.hpp>
#include <SFML/Graphics/Vertex.hpp>

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace flipbook {

namespace detail {
struct CrowdState;
} // namespace detail

/// How a member of a Crowd plays one run. The first four are as in PlayOptions.
struct CrowdOptions {
    std::optional<Mode> mode{};  ///< In place of the clip's.
    std::optional<int> passes{}; ///< In place of the clip's; 0 leaves it to the mode.
    double speed = 1;            ///< Multiplies the member's own speed.
    Duration offset{};           ///< Starts as if this much clip time had already played, with no events.
    bool randomPhase = false;    ///< Adds a random offset. Every crowd draws the same series, on every machine.
    /// Plays a loop just once, and removes the member after End. It also takes hold of a run that is under way. Only
    /// play(), restart() and stop() call it off, even in an End slot; other clips that are asked for are ignored.
    bool removeOnEnd = false;
    bool keepPhase = false;            ///< Starts at the fraction of its pass that the previous run had reached.
    bool again = false;                ///< For playOnce(); see PlayOptions::again.
    std::optional<Duration> expires{}; ///< For playOnce(); see PlayOptions::expires.
};

/// Very many sprites of one sheet, kept as arrays. Each member takes an AnimatedSprite's commands by its handle, and
/// shows the same frames and fires the same events. Draw it as it is, or through a SpriteBatch, which culls and sorts.
/// It needs a display only to be drawn.
///
/// A slot takes `()`, `(const Event&)` or `(CrowdId, const Event&)`, and may add, remove and command any member.
/// Events come in the order of their moments, however time is cut into updates.
/// Every call that takes a CrowdId, but contains() and remove(), throws Error if it is stale.
class Crowd : public sf::Drawable, public Signals<Crowd, const CrowdId> {
public:
    /// An empty crowd, which keeps its sheet alive and follows its reloads.
    explicit Crowd(const Sheet& sheet);
    /// The same members under the same handles, and no subscribers.
    Crowd(const Crowd& other);
    /// Keeps the subscribers, and leaves the other crowd empty.
    Crowd(Crowd&& other) noexcept;
    /// Takes the other's members, and keeps its own subscribers.
    Crowd& operator=(const Crowd& other);
    /// Takes the other's members and subscribers.
    Crowd& operator=(Crowd&& other) noexcept;
    ~Crowd() override;

    /// Adds a member on top of the others and starts its clip. Throws Error for an unknown clip or a bad option.
    CrowdId add(std::string_view clip, sf::Vector2f position, const CrowdOptions& options = {});
    /// Fires nothing. The topmost member takes its place in the order of drawing. Returns false if the handle is stale.
    bool remove(CrowdId id);
    /// Removes every member.
    void clear();
    /// False once the member is removed.
    [[nodiscard]] bool contains(CrowdId id) const;
    /// How many members it has.
    [[nodiscard]] std::size_t size() const { return ids().size(); }
    /// The members in the order of drawing, valid until one is added or removed.
    [[nodiscard]] std::span<const CrowdId> ids() const;
    /// The sheet that it plays.
    [[nodiscard]] const Sheet& sheet() const { return m_sheet; }

    /// Lets time pass for all and fires the signals.
    /// Throws Error if `elapsed` is negative or one of its slots is running.
    void update(Duration elapsed);
    /// Two triangles for each member, in the order of ids(), with no flashes. Valid until the crowd or its sheet
    /// changes. The crowd keeps them from then on, and each call writes only those of members that have changed.
    [[nodiscard]] std::span<const sf::Vertex> vertices() const;

    /// Starts the clip from its beginning, unpaused. Throws Error as add() does.
    void restart(CrowdId id, std::string_view clip, const CrowdOptions& options = {});
    /// As restart(), but only unpauses and applies `options.speed` if the clip is running already.
    void play(CrowdId id, std::string_view clip, const CrowdOptions& options = {});
    /// For a member's state, every tick; see SpritePlayback::select.
    void select(CrowdId id, std::string_view clip, const CrowdOptions& options = {}) {
        if (!detail::areUsual(options) || options.removeOnEnd || !hasSelected(id, clip)) [[unlikely]]
            give(id, detail::select, clip, CrowdOptions(options));
    }
    /// Plays a one-shot, then the queue or else the main clip.
    void playOnce(CrowdId id, std::string_view clip, const CrowdOptions& options = {});
    /// Plays the clip as the main clip after the current run.
    void queue(CrowdId id, std::string_view clip, const CrowdOptions& options = {});
    /// See Playback::stop.
    void stop(CrowdId id);
    /// Makes the member's time stand still for a while; see Playback::hold.
    void hold(CrowdId id, Duration time);
    /// See Playback::reverse.
    void reverse(CrowdId id);
    /// See Playback::setMode.
    void setMode(CrowdId id, Mode mode);
    /// See Playback::seek.
    void seek(CrowdId id, Duration position);
    /// See Playback::seekFrame.
    void seekFrame(CrowdId id, std::size_t frame);
    /// Makes the member's time stand still.
    void pause(CrowdId id);
    /// Lets it go on.
    void resume(CrowdId id);
    /// Takes effect within the frame and stays across clips. 0 is allowed; throws Error if negative or not finite.
    void setSpeed(CrowdId id, double speed);

    /// The clip that the member shows.
    [[nodiscard]] SheetClip clip(CrowdId id) const;
    /// The index in that clip of the frame that shows.
    [[nodiscard]] std::size_t frameIndex(CrowdId id) const;
    /// True from pause() until resume() or a command that unpauses.
    [[nodiscard]] bool isPaused(CrowdId id) const;
    /// The run has played to its end.
    [[nodiscard]] bool isFinished(CrowdId id) const;
    /// See Playback::holdLeft.
    [[nodiscard]] Duration holdLeft(CrowdId id) const;
    /// As given to setSpeed(); 1 at first.
    [[nodiscard]] double speed(CrowdId id) const;
    /// See SpritePlayback::inWindow.
    [[nodiscard]] bool inWindow(CrowdId id, std::string_view name) const;
    /// See Playback::waiting.
    [[nodiscard]] std::optional<Waiting> waiting(CrowdId id) const;

    /// See AnimatedSprite::box.
    [[nodiscard]] std::optional<sf::FloatRect> box(CrowdId id, std::string_view name) const;
    /// See AnimatedSprite::boxes.
    [[nodiscard]] std::vector<sf::FloatRect> boxes(CrowdId id, std::string_view name) const;
    /// See SpritePlayback::number.
    [[nodiscard]] std::optional<double> number(CrowdId id, std::string_view name) const;
    /// See SpritePlayback::text.
    [[nodiscard]] std::optional<std::string> text(CrowdId id, std::string_view name) const;
    /// See AnimatedSprite::playedBoxes.
    [[nodiscard]] std::vector<sf::FloatRect> playedBoxes(CrowdId id, std::string_view name) const;
    /// See AnimatedSprite::point.
    [[nodiscard]] std::optional<sf::Vector2f> point(CrowdId id, std::string_view name) const;
    /// See AnimatedSprite::motion.
    [[nodiscard]] sf::Vector2f motion(CrowdId id) const;
    /// The members whose box of this name meets the rect, in the order of ids(). Only touching is not meeting,
    /// and an empty box or rect meets nothing. Throws Error if no frame of the sheet has a box of this name.
    [[nodiscard]] std::vector<CrowdId> overlapping(std::string_view box, const sf::FloatRect& rect) const;

    /// One member's playback, facing, flip and flash, which a sprite can restore too.
    [[nodiscard]] SpriteSnapshot snapshot(CrowdId id) const;
    /// See SpritePlayback::restore. A member always has a clip, so this also throws Error if the snapshot has none.
    void restore(CrowdId id, const SpriteSnapshot& snapshot);
    /// For a saved game: every member with its handle, playback and looks, as versioned bytes that any machine reads.
    [[nodiscard]] std::vector<std::byte> toBytes() const;
    /// Replaces the members with those that toBytes() saved, in this release or an earlier one, and keeps the
    /// subscribers. `modes` lists any modes of your own. Throws Error, and changes nothing, if the bytes are damaged or
    /// name a clip or mode that is missing.
    void loadFromBytes(std::span<const std::byte> bytes, const std::vector<Mode>& modes = {});

    /// Where the frame's pivot, or else its top left, lies. A batch and overlapping() leave out a member whose
    /// position is not finite.
    void setPosition(CrowdId id, sf::Vector2f position);
    /// The same for every member, in the order of ids(). Throws Error unless there is one for each.
    /// Removing a member changes that order, so start from getPositions() and not from a list of your own.
    void setPositions(std::span<const sf::Vector2f> positions);
    /// See SpritePlayback::face.
    void face(CrowdId id, sf::Vector2f towards);
    /// See AnimatedSprite::flash.
    void flash(CrowdId id, sf::Color color, Duration time);
    /// As on `sf::Transformable`.
    void setScale(CrowdId id, sf::Vector2f scale);
    /// In degrees, clockwise about the position.
    void setRotation(CrowdId id, float degrees);
    /// Mirrors the picture about the pivot, or in place if there is none.
    void setFlipX(CrowdId id, bool flip);
    /// The same, upside down.
    void setFlipY(CrowdId id, bool flip);
    /// Multiplies the texture's colours.
    void setColor(CrowdId id, sf::Color color);
    /// See AnimatedSprite::setFill.
    void setFill(CrowdId id, sf::Color color);
    /// See AnimatedSprite::setOutline.
    void setOutline(CrowdId id, sf::Color color);
    /// See AnimatedSprite::setLayer.
    void setLayer(CrowdId id, int layer);

    /// As last set.
    [[nodiscard]] sf::Vector2f getPosition(CrowdId id) const;
    /// Every member's, in the order of ids(), valid until one is added or removed.
    [[nodiscard]] std::span<const sf::Vector2f> getPositions() const;
    /// See SpritePlayback::facing.
    [[nodiscard]] sf::Vector2f facing(CrowdId id) const;
    /// See SpritePlayback::shownDirection.
    [[nodiscard]] std::optional<ShownDirection> shownDirection(CrowdId id) const;
    /// As last set; (1, 1) at first.
    [[nodiscard]] sf::Vector2f getScale(CrowdId id) const;
    /// As last set, in degrees; 0 at first.
    [[nodiscard]] float getRotation(CrowdId id) const;
    /// As given to setFlipX().
    [[nodiscard]] bool isFlippedX(CrowdId id) const;
    /// As given to setFlipY().
    [[nodiscard]] bool isFlippedY(CrowdId id) const;
    /// As last set; white at first.
    [[nodiscard]] sf::Color getColor(CrowdId id) const;
    /// As last set; transparent at first.
    [[nodiscard]] sf::Color getFill(CrowdId id) const;
    /// As last set; transparent at first.
    [[nodiscard]] sf::Color getOutline(CrowdId id) const;
    /// As last set; 0 at first.
    [[nodiscard]] int getLayer(CrowdId id) const;

private:
    friend struct detail::Access;
    friend class AnimatedSprite;
    friend class SpriteBatch;
    friend detail::PlacedBoxes detail::placedBoxes(const Crowd& crowd, CrowdId id, std::string_view name);
    [[nodiscard]] detail::CrowdState& state() const { return m_state ? *m_state : makeState(); }
    detail::CrowdState& makeState() const;
    /// If true, select() with no options would change nothing.
    [[nodiscard]] bool hasSelected(CrowdId id, std::string_view clip) const;
    void give(CrowdId id, detail::ClipCommand command, std::string_view clip, const CrowdOptions& options);
    boost::signals2::connection connect(detail::Filter filter, detail::Slot slot);
    void draw(sf::RenderTarget& target, sf::RenderStates states) const override;

    Sheet m_sheet;
    mutable std::unique_ptr<detail::CrowdState> m_state; ///< Made on first use, so that moving never allocates.
};

} // namespace flipbook
