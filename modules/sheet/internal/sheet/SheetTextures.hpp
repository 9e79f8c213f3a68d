#pragma once

#include <sheet/Art.hpp>

#include <atomic>
#include <memory>
#include <mutex>
#include <vector>

namespace flipbook::detail {

/// A sheet's pages on the graphics card. Each is uploaded on first use, which any number of threads may race to, and
/// then never moves or goes away, as the game's sprites point to it.
class SheetTextures {
public:
    enum class Kind { Plain, WithSilhouette };

    /// `foreign` is the game's own texture, for a description with no pages.
    SheetTextures(std::size_t pageCount, const sf::Texture* foreign);
    ~SheetTextures();
    SheetTextures(const SheetTextures&) = delete;
    SheetTextures& operator=(const SheetTextures&) = delete;

    /// Throws Error if there is no such page, or the graphics card refuses it.
    [[nodiscard]] const sf::Texture& get(const Art& sheet, std::size_t page, Kind kind) const {
        if (page < m_pages.size())
            if (const sf::Texture* ready = slot(page, kind).ready.load(std::memory_order_acquire)) return *ready;
        return firstUse(sheet, page, kind);
    }
    /// The plain texture, or null if it has not been uploaded.
    [[nodiscard]] const sf::Texture* uploaded(std::size_t page) const {
        return m_foreign ? m_foreign : slot(page, Kind::Plain).ready.load(std::memory_order_acquire);
    }
    /// From a pixel of the page to its silhouette, on a texture that has both.
    [[nodiscard]] sf::Vector2f silhouetteOffset(const Art& sheet, std::size_t page) const;
    [[nodiscard]] const sf::Texture* foreign() const { return m_foreign; }

    [[nodiscard]] bool isSmooth() const;
    void setSmooth(bool smooth);
    /// Gives the textures in use the new pages. If that throws Error, all of them are as they were.
    void reload(const Art& sheet);

private:
    struct Slot {
        std::atomic<const sf::Texture*> ready{nullptr};
        std::unique_ptr<sf::Texture> owned;
    };
    struct Page {
        Slot plain;
        Slot withSilhouette;
    };

    [[nodiscard]] Slot& slot(std::size_t page, Kind kind) const {
        return kind == Kind::Plain ? m_pages[page]->plain : m_pages[page]->withSilhouette;
    }
    const sf::Texture& firstUse(const Art& sheet, std::size_t page, Kind kind) const;
    void checkPage(const Art& sheet, std::size_t page) const;
    void grow(std::size_t pageCount);

    std::vector<std::unique_ptr<Page>> m_pages;
    const sf::Texture* m_foreign;
    bool m_smooth = false;
    mutable std::mutex m_uploading;
};

} // namespace flipbook::detail
