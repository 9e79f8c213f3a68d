#pragma once

#include <flipbook/Clip.hpp>
#include <flipbook/Grid.hpp>
#include <flipbook/SheetFrame.hpp>
#include <flipbook/Transition.hpp>
#include <flipbook/detail/SheetBase.hpp>

#include <chrono>
#include <cstddef>
#include <filesystem>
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
    std::vector<Duration> durations{}; ///< In place of `fps`: one for each frame.
    std::optional<Mode> mode{};        ///< Also sets aside the old number of passes.
    std::optional<int> passes{};       ///< 0 leaves it to the mode.
    std::optional<bool> holdEnds{};    ///< Shows a ping-pong's turning frames twice.
};

/// How Sheet::fromGrid prepares its frames.
struct GridOptions {
    bool repack = false; ///< Trims the frames and pads their edges, so that no neighbour bleeds in when scaled.
};

/// What Sheet::reloadIfChanged found.
struct ReloadResult {
    bool reloaded = false; ///< The sheet has new contents.
    std::string error{};   ///< Why the old art was kept, or what the new file lacks. Reported once; else empty.
};

/// Frames, named clips and the textures that they lie on. Copies are cheap handles to the same sheet, and sprites keep
/// theirs alive. It needs no display until a texture is asked for.
///
/// Changes reach live sprites and outlast reloads. A change or a reload ends the life of the references and spans that
/// the sheet gave out, except textures, and must not run while another thread uses the sheet.
class Sheet {
public:
    /// Cuts an image into cells. It has one clip, "default", of them all. Throws Error if no cell fits.
    [[nodiscard]] static Sheet fromGrid(const sf::Image& image, const Grid& grid, const GridOptions& options = {});
    /// The same from an image file, which reloadIfChanged() then watches. Throws Error if it cannot be read.
    [[nodiscard]] static Sheet fromGrid(const std::filesystem::path& file, const Grid& grid,
                                        const GridOptions& options = {});
    /// Uses a texture of the game's own, which must outlive the sheet. It has one clip, "default", of all the rects.
    /// Throws Error if there are none, or one lies outside the texture.
    [[nodiscard]] static Sheet fromTexture(const sf::Texture& texture, const std::vector<sf::IntRect>& rects);
    static Sheet fromTexture(const sf::Texture&&, const std::vector<sf::IntRect>&) = delete;

    /// Moving copies too, so a Sheet is never empty.
    Sheet(const Sheet&) noexcept = default;
    /// Makes this a handle to the other sheet.
    Sheet& operator=(const Sheet&) noexcept = default;
    ~Sheet() = default;

    /// In the file's order; at least one.
    [[nodiscard]] std::span<const SheetFrame> frames() const;
    /// In the file's order, then those added in code.
    [[nodiscard]] std::span<const SheetClip> clips() const;
    /// Whether clips() has one of that name.
    [[nodiscard]] bool hasClip(std::string_view name) const;
    /// Throws Error, listing the known clips, if there is none of that name. So does every call that names a clip.
    [[nodiscard]] SheetClip clip(std::string_view name) const;
    /// What loading had to guess or leave out.
    [[nodiscard]] std::span<const std::string> warnings() const;
    /// One frame's pixels, whole, untrimmed and upright. Throws Error if there is no such frame.
    [[nodiscard]] sf::Image frameImage(std::size_t frame) const;

    /// How many textures the frames lie on.
    [[nodiscard]] std::size_t pageCount() const;
    /// Uploaded on first use, which needs a display. Its address never changes, even on a reload.
    /// Throws Error if there is no such page or it is too large for the graphics card.
    [[nodiscard]] const sf::Texture& texture(std::size_t page = 0) const;

    /// The frames of one row of a grid, or the first `count` of them, for addClip(). Throws Error if there are fewer.
    [[nodiscard]] std::vector<std::size_t> row(std::size_t index, std::optional<std::size_t> count = {}) const;
    /// The frames from `first` to `last`, both included, for addClip(). Throws Error if there are no such frames.
    [[nodiscard]] std::vector<std::size_t> range(std::size_t first, std::size_t last) const;

    /// Adds a clip of these frames, or replaces the one of that name. Throws Error, naming it, if it cannot be played.
    void addClip(std::string_view name, const std::vector<std::size_t>& frames, const ClipSettings& settings = {});
    /// Overrides a clip's timing or mode. Throws Error as addClip() does.
    void changeClip(std::string_view name, const ClipSettings& settings);
    /// Puts a marker on a frame, counted within the clip. Like the next two, throws Error if there is no such frame.
    void addMarker(std::string_view clip, std::size_t frame, std::string_view name);
    /// Puts a box on the picture that this frame of the clip shows, in pixels from its untrimmed top left.
    void addBox(std::string_view clip, std::size_t frame, std::string_view name, const sf::FloatRect& rect);
    /// Puts a point on the picture that this frame of the clip shows, in pixels from its untrimmed top left.
    void addPoint(std::string_view clip, std::size_t frame, std::string_view name, sf::Vector2f position);
    /// Gives every frame this pivot, in pixels from its untrimmed top left.
    void setPivot(sf::Vector2f pivot);
    /// Turns filtering on or off for the textures that the sheet owns. Off at first.
    void setSmooth(bool smooth);

    /// Call it once a frame: it looks at the sheet's files at most once each `interval`, and loads them if any changed.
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

} // namespace flipbook
