#pragma once

#include <flipbook/Clip.hpp>
#include <flipbook/Grid.hpp>
#include <flipbook/SheetFrame.hpp>
#include <flipbook/Transition.hpp>
#include <flipbook/detail/CountedClipLibrary.hpp>

#include <SFML/Graphics/Color.hpp>

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sf {
class Image;
class Texture;
} // namespace sf

namespace flipbook {

/// A clip of a Sheet. Each value is an index into Sheet::frames().
using SheetClip = Clip<std::size_t>;

/// The timing and mode of a clip made or changed in code. What is left out stays as it is; a new clip is an endless
/// forward loop at 12 frames per second.
struct ClipSettings {
    std::optional<double> fps{};       ///< Gives every frame the same length.
    std::vector<Duration> durations{}; ///< In place of `fps`: one for each frame. Three ticks are `3 * fps(60)`.
    std::optional<Mode> mode{};        ///< Also sets aside the old number of passes.
    std::optional<int> passes{};       ///< 0 leaves it to the mode.
    std::optional<bool> holdEnds{};    ///< Shows a ping-pong's turning frames twice.
};

/// How Sheet::fromGrid prepares its frames.
struct GridOptions {
    bool repack = false; ///< Trims the frames, which saves texture memory and pixels to fill.
};

/// What a point says of a sprite that is placed on it.
struct PointOptions {
    float angle = 0;     ///< In degrees clockwise.
    bool behind = false; ///< It is drawn behind the sprite that carries it.
};

/// What Sheet::reloadIfChanged found.
struct ReloadResult {
    bool reloaded = false; ///< The sheet has new contents.
    std::string error{};   ///< Why the old art was kept, or what the new file lacks. Reported once; else empty.
};

/// One colour that Sheet::recolored replaces.
struct ColorSwap {
    sf::Color from{}; ///< Matched by its exact red, green and blue.
    sf::Color to{};   ///< A pixel keeps its alpha, unless this is wholly transparent.
};

struct SheetPart;
struct SheetLayer;

/// Frames, named clips and the textures that they lie on. Copies are cheap handles to the same sheet, and sprites keep
/// theirs alive. It needs no display until a texture is asked for.
///
/// Changes reach live sprites and outlast reloads. A change or a reload ends the life of the references and spans that
/// the sheet gave out, except textures, and must not run while another thread uses the sheet. Any number of threads may
/// read it and play it at once.
///
/// Clips whose names differ only in a direction, such as "walk_down" and "walk_up", are also one directional clip,
/// "walk". Every call that names a clip takes it, and a change to it is made to each direction.
class Sheet {
public:
    /// Cuts an image into cells. It has one clip, "default", of them all. Throws Error if no cell fits.
    [[nodiscard]] static Sheet fromGrid(const sf::Image& image, const Grid& grid, const GridOptions& options = {});
    /// The same from an image file, which reloadIfChanged() then watches. Throws Error if it cannot be read.
    [[nodiscard]] static Sheet fromGrid(const std::filesystem::path& file, const Grid& grid,
                                        const GridOptions& options = {});
    /// The same on a texture of the game's own, which is used as it is and must outlive the sheet.
    [[nodiscard]] static Sheet fromGrid(const sf::Texture& texture, const Grid& grid);
    static Sheet fromGrid(const sf::Texture&&, const Grid&) = delete;
    /// Cuts an image into `rows` rows of `frames` cells each, as fromGrid() would. Warns of pixels that are left over.
    /// Throws Error if a count is 0 or more than the image has pixels.
    [[nodiscard]] static Sheet fromStrip(const sf::Image& image, std::size_t frames, std::size_t rows = 1);
    /// The same from an image file, which reloadIfChanged() then watches. Throws Error if it cannot be read.
    [[nodiscard]] static Sheet fromStrip(const std::filesystem::path& file, std::size_t frames, std::size_t rows = 1);
    /// The same on a texture of the game's own, which is used as it is and must outlive the sheet.
    [[nodiscard]] static Sheet fromStrip(const sf::Texture& texture, std::size_t frames, std::size_t rows = 1);
    static Sheet fromStrip(const sf::Texture&&, std::size_t, std::size_t = 1) = delete;
    /// Uses a texture of the game's own, which must outlive the sheet. It has one clip, "default", of all the rects.
    /// Throws Error if there are none, or one lies outside the texture.
    [[nodiscard]] static Sheet fromTexture(const sf::Texture& texture, const std::vector<sf::IntRect>& rects);
    static Sheet fromTexture(const sf::Texture&&, const std::vector<sf::IntRect>&) = delete;

    /// Puts several sheets into one atlas, with clips such as "slime/run". Each part keeps its timing, markers,
    /// windows, boxes, pivots and rules. Throws Error if there are no parts, or two clips would have one name.
    ///
    /// Like stack() and recolored(), it takes its sources as they are now and gives a separate sheet, which watches all
    /// their files. It needs a display only if a source lies on a texture of the game's own.
    [[nodiscard]] static Sheet combine(const std::vector<SheetPart>& parts);
    /// Draws sheets over one another. The result has the clips and rules of the first, and the boxes and points of all.
    /// Each other layer adds the pictures of its clip of the same name; one that shares no clip but "default" with the
    /// first is matched frame by frame. Pictures meet at their pivots if both have one, or else at their top left.
    /// Throws Error if there are no layers, or SheetLayer::behind names neither a clip nor a direction.
    [[nodiscard]] static Sheet stack(const std::vector<SheetLayer>& layers);
    /// A separate sheet with these colours replaced, all at once. Throws Error if a colour is given two replacements.
    [[nodiscard]] Sheet recolored(const std::vector<ColorSwap>& swaps) const;

    /// Moving copies too, so a Sheet is never empty.
    Sheet(const Sheet&) noexcept = default;
    /// Makes this a handle to the other sheet.
    Sheet& operator=(const Sheet&) noexcept = default;
    ~Sheet() = default;

    /// The pictures in the file's order, and an entry for each frame of a clip that differs from its picture.
    [[nodiscard]] std::span<const SheetFrame> frames() const;
    /// In the file's order, then those added in code.
    [[nodiscard]] std::span<const SheetClip> clips() const;
    /// Whether a sprite can play it: a clip, a directional clip, or the stand-in for one that a reload took away.
    [[nodiscard]] bool hasClip(std::string_view name) const;
    /// \name Whether a sprite may be asked for it: some frame has it, or had it before a reload
    /// @{
    [[nodiscard]] bool hasMarker(std::string_view name) const; ///< For onMarker().
    [[nodiscard]] bool hasWindow(std::string_view name) const; ///< For onOpen(), onClose() and inWindow().
    [[nodiscard]] bool hasBox(std::string_view name) const;    ///< For box() and playedBoxes().
    [[nodiscard]] bool hasPoint(std::string_view name) const;  ///< For point() and placeOn().
    [[nodiscard]] bool hasNumber(std::string_view name) const; ///< For number().
    [[nodiscard]] bool hasText(std::string_view name) const;   ///< For text().
    /// @}
    /// Throws Error, listing the known clips, if there is none of that name. So does every call that names a clip.
    [[nodiscard]] SheetClip clip(std::string_view name) const;
    /// The rules for going from clip to clip: the file's, then those added in code.
    [[nodiscard]] std::span<const Transition> transitions() const;
    /// What loading had to guess or leave out, and what was asked for but has no effect.
    [[nodiscard]] std::span<const std::string> warnings() const;
    /// One frame's pixels, whole, untrimmed and upright. Throws Error if there is no such frame.
    [[nodiscard]] sf::Image frameImage(std::size_t frame) const;

    /// How many textures the frames lie on.
    [[nodiscard]] std::size_t pageCount() const;
    /// The frames, each with a border, where their `rect`s say; not the image as it was drawn, unless it is the game's.
    /// Uploaded on first use, which needs a display. Its address never changes, even on a reload.
    /// Throws Error if there is no such page or it is too large for the graphics card.
    [[nodiscard]] const sf::Texture& texture(std::size_t page = 0) const;

    /// The frames of one row of a grid, or the first `count` of them, for addClip(). Throws Error if there are fewer.
    [[nodiscard]] std::vector<std::size_t> row(std::size_t index, std::optional<std::size_t> count = {}) const;
    /// The same for a column.
    [[nodiscard]] std::vector<std::size_t> column(std::size_t index, std::optional<std::size_t> count = {}) const;
    /// The frames from `first` to `last`, both included, for addClip(). Throws Error if there are no such frames.
    [[nodiscard]] std::vector<std::size_t> range(std::size_t first, std::size_t last) const;

    /// Adds a clip of these frames, or replaces the one of that name. Throws Error, naming it, if it cannot be played.
    void addClip(std::string_view name, const std::vector<std::size_t>& frames, const ClipSettings& settings = {});
    /// The same for rectangles of the sheet's image as it was drawn, which are added to frames().
    /// Throws Error too if one lies outside it, or the sheet was packed or has several pages.
    void addClipFromRects(std::string_view name, const std::vector<sf::IntRect>& rects,
                          const ClipSettings& settings = {});
    /// Overrides a clip's timing or mode. Throws Error as addClip() does.
    void changeClip(std::string_view name, const ClipSettings& settings);
    /// Adds a rule for going from one clip to another, or replaces the one for that pair. Throws Error if it names a
    /// clip or a window that is not there, or has both `window` and `finishPass`.
    void addTransition(const Transition& rule);
    /// Names the frames from `first` to `last`, both included, as a window. Frames are counted within the clip, and one
    /// that it lacks throws Error, here and in the calls below.
    void addWindow(std::string_view clip, std::size_t first, std::size_t last, std::string_view name);
    /// Puts a marker on a frame.
    void addMarker(std::string_view clip, std::size_t frame, std::string_view name);
    /// Gives this frame of the clip a box, in pixels from its untrimmed top left. The picture gets it too, for the
    /// frames that have none of that name of their own.
    void addBox(std::string_view clip, std::size_t frame, std::string_view name, const sf::FloatRect& rect);
    /// The same, but the picture does not get it, and addBox() does not replace it.
    void addBoxForClip(std::string_view clip, std::size_t frame, std::string_view name, const sf::FloatRect& rect);
    /// As addBox(), for all the boxes of one name at once. None takes that name off this frame of this clip alone.
    void addBoxes(std::string_view clip, std::size_t frame, std::string_view name,
                  const std::vector<sf::FloatRect>& rects);
    /// As addBoxForClip(), for all the boxes of one name at once.
    void addBoxesForClip(std::string_view clip, std::size_t frame, std::string_view name,
                         const std::vector<sf::FloatRect>& rects);
    /// As addBox(), for a point.
    void addPoint(std::string_view clip, std::size_t frame, std::string_view name, sf::Vector2f position,
                  const PointOptions& options = {});
    /// Takes the point off this frame of this clip alone.
    void removePoint(std::string_view clip, std::size_t frame, std::string_view name);
    /// Gives this frame of this clip alone a number, for number() to find.
    void setNumber(std::string_view clip, std::size_t frame, std::string_view name, double number);
    /// The same for a text.
    void setText(std::string_view clip, std::size_t frame, std::string_view name, std::string_view text);
    /// Has this frame of this clip alone carry a sprite so far; see motion(). Throws Error if that is not finite.
    void setMove(std::string_view clip, std::size_t frame, sf::Vector2f pixels);
    /// Gives every frame this pivot, in pixels from its untrimmed top left.
    void setPivot(sf::Vector2f pivot);
    /// Gives every frame a pivot at this fraction of its own size: {0.5f, 1.f} is the middle of its bottom edge.
    void setAnchor(sf::Vector2f anchor);
    /// As addBox(), for the pivot, until the next setPivot() or setAnchor().
    void setFramePivot(std::string_view clip, std::size_t frame, sf::Vector2f pivot);
    /// Turns filtering on or off for the textures that the sheet owns. Off at first.
    void setSmooth(bool smooth);
    /// Has the textures that the sheet owns converted from sRGB, as `sf::Texture` can be. Off at first. Those in use
    /// are uploaded again, which throws Error if the graphics card refuses.
    void setSrgb(bool srgb);

    /// Call it once a frame: it looks at the sheet's files at most once each `interval`, and loads them if any changed.
    /// A look at very many files is spread over the following calls, unless the interval is zero.
    /// Live sprites carry on at the same clip and the nearest frame. A broken file keeps the old art. A clip that the
    /// new file lacks still plays, with its old timing, so the game goes on. Never throws Error.
    ReloadResult reloadIfChanged(Duration interval = std::chrono::milliseconds(400));

    /// True for handles to the same sheet.
    friend bool operator==(const Sheet& a, const Sheet& b) { return a.m_core == b.m_core; }

private:
    friend struct detail::Access;
    Sheet(detail::Access /*key*/, detail::SheetPtr data) : m_core(std::move(data)) {}

    detail::SheetPtr m_core;
};

/// Makes a Sheet from a path. sheetLoader() gives one for every format that loadSheet() reads.
using SheetLoader = std::function<Sheet(const std::filesystem::path& path)>;

/// One of the sheets that Sheet::combine puts together.
struct SheetPart {
    std::string name; ///< Goes before its clips' names, with a "/", unless it is empty. It replaces a lone "default".
    Sheet sheet;      ///< Taken as it is at the call.
};

/// One of the sheets that Sheet::stack draws over one another.
struct SheetLayer {
    Sheet sheet;                       ///< Taken as it is at the call.
    std::vector<std::string> behind{}; ///< The clips, or directions such as "up", in which it goes behind the first.
};

} // namespace flipbook
