#pragma once

#include <images/Pixels.hpp>

#include <SFML/Graphics/Vertex.hpp>

#include <atomic>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace sf {
class RenderTexture;
class Texture;
} // namespace sf

namespace flipbook::detail {

/// The longest side of a texture on the graphics card, or `guess` if this thread has no window or context to ask.
int largestTextureSide(int guess);

/// One texture of a sheet, and the white silhouettes and outlines of its pictures. Each is painted and
/// uploaded on first use, which any number of threads may race to.
class TexturePage {
public:
    /// A picture on the page. Unless it fills the page, it has a border of one texel outside `rect`.
    struct Cell {
        ImagePtr image;
        sf::IntRect source;  ///< In the image.
        sf::IntRect rect;    ///< On the page.
        sf::Vector2i margin; ///< From the corner of `rect` to that of the picture. What it leaves free is transparent.
    };
    struct Plan {
        std::string title; ///< Of the sheet, for messages.
        sf::Vector2i size{1, 1};
        std::vector<Cell> cells{};
        bool smooth = false;
        bool srgb = false;
    };

    explicit TexturePage(Plan plan);
    /// For a texture that the game owns.
    explicit TexturePage(const sf::Texture& foreign);
    ~TexturePage();
    TexturePage(const TexturePage&) = delete;
    TexturePage& operator=(const TexturePage&) = delete;

    /// Throws Error if the graphics card refuses it.
    [[nodiscard]] const sf::Texture& texture() const {
        const sf::Texture* ready = uploaded();
        return ready ? *ready : upload();
    }
    /// Null before the first use.
    [[nodiscard]] const sf::Texture* uploaded() const { return m_ready.load(std::memory_order_acquire); }
    [[nodiscard]] const Plan& plan() const { return m_plan; }
    [[nodiscard]] bool isForeign() const { return m_foreign; }
    [[nodiscard]] bool isSmooth() const { return m_foreign ? foreignIsSmooth() : m_plan.smooth; }
    /// Whether filtering would mix a picture's edge with its neighbour, for want of a border.
    [[nodiscard]] bool blursNeighbours() const { return m_foreign && foreignIsSmooth(); }
    /// Whether every sample of it is known to be opaque or transparent.
    [[nodiscard]] bool isCrisp() const;

    /// A texture that has the silhouettes that these vertices sample. Throws Error as texture() does.
    [[nodiscard]] const sf::Texture& silhouettes(std::span<const sf::Vertex> vertices) const;
    /// How far below its picture a silhouette lies there. If this is not 0, that texture has the pictures too.
    [[nodiscard]] float silhouetteShift() const { return m_silhouetteShift; }

    /// How far below its picture an outline lies, on a texture that has the pictures and the silhouettes too.
    /// If this is 0 there is no such texture, and outlines come one at a time.
    [[nodiscard]] float outlineShift() const { return m_outlineShift; }
    /// That texture, or else one with the outline of this picture alone, whose top left then lies at (2, 2).
    /// Throws Error as texture() does.
    [[nodiscard]] const sf::Texture& outlines(const sf::IntRect& picture) const;

    void setSmooth(bool smooth);
    /// The cell must lie on a free part of the page.
    void add(Cell cell);
    /// Puts `fresh`, which has been uploaded if `page` has, in the place of `page` and at its texture's address.
    /// Whoever still holds the old page gets the new pixels if the cells have not moved, and else keeps the old.
    static void replace(std::shared_ptr<TexturePage>& page, std::shared_ptr<TexturePage> fresh);

private:
    [[nodiscard]] bool foreignIsSmooth() const;
    const sf::Texture& upload() const;
    const sf::Texture& traceSilhouettes(std::span<const sf::Vertex> vertices) const;
    [[nodiscard]] std::unique_ptr<sf::Texture> uploadWithSilhouettes(int heights) const;
    void forgetWhatWasDerived();

    mutable std::atomic<const sf::Texture*> m_ready{nullptr};
    bool m_foreign = false;
    float m_silhouetteShift = 0;
    float m_outlineShift = 0;
    Plan m_plan;

    mutable std::mutex m_mutex; ///< Guards what follows.
    mutable std::unique_ptr<sf::Texture> m_texture;
    mutable std::unique_ptr<sf::Texture> m_withSilhouettes;
    mutable std::unique_ptr<sf::RenderTexture> m_tracedSilhouettes;
    mutable std::unique_ptr<sf::Texture> m_outlines;
    mutable ImagePtr m_downloaded; ///< To make single outlines from.
    mutable std::optional<bool> m_hasTranslucentPixels;
};

} // namespace flipbook::detail
