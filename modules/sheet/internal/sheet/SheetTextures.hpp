#pragma once

#include <images/Shelves.hpp>
#include <sheet/Art.hpp>
#include <sheet/TexturePage.hpp>

#include <array>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

namespace flipbook::detail {

/// A sheet's textures, and its frames as they lie on them. A picture gets a border there, so that no neighbour shows,
/// and a transparent texel on each side that was trimmed, so that its outline stays soft.
/// A texture never moves or goes away, as the game's sprites point to it.
class SheetTextures {
public:
    /// `drawn` are the frames as they lie on the art's pages. This only finds places for them, and so needs no display.
    /// On `foreign`, the game's own texture, they stay where they are.
    SheetTextures(const Art& art, std::vector<SheetFrame> drawn, const sf::Texture* foreign = nullptr);

    /// Takes on the frames that have changed or are new, and moves no other. Throws Error if the graphics card refuses.
    void follow(const Art& art, const std::vector<SheetFrame>& drawn, const std::set<std::size_t>& changed);
    /// Takes on the frames and pixels of `fresh`. If that throws Error, nothing has changed.
    void replace(SheetTextures fresh, bool srgb);

    [[nodiscard]] const std::vector<SheetFrame>& frames() const { return m_frames; }
    [[nodiscard]] std::size_t pageCount() const { return m_pageCount; }
    /// Throws Error if there is no such page.
    [[nodiscard]] const std::shared_ptr<TexturePage>& page(std::size_t index) const {
        if (index >= m_pageCount) refusePage(index);
        return m_pages[index];
    }
    [[nodiscard]] const sf::Texture* foreign() const { return m_foreign; }

    [[nodiscard]] bool isSmooth() const { return m_pages.front()->isSmooth(); }
    void setSmooth(bool smooth);
    [[nodiscard]] bool isSrgb() const;
    /// Uploads again what is in use, and throws Error as replace() does.
    void setSrgb(bool srgb);

private:
    /// The texture pages that some of the art's pages go to.
    struct Group {
        Shelves shelves;
        std::vector<std::size_t> pages; ///< For each page of the shelves.
    };

    /// The same for frames that can share a cell. It sorts the tallest first, and then as they were drawn.
    using CellKey = std::array<int, 9>;
    struct Place {
        std::size_t page = 0;
        sf::IntRect rect;
    };

    [[noreturn]] void refusePage(std::size_t index) const;
    /// Moves a frame from the art to the textures.
    void place(const Art& art, SheetFrame& frame);
    Place addCell(Group& group, TexturePage::Cell cell);
    [[nodiscard]] std::vector<TexturePage::Plan> plans(bool smooth, bool srgb) const;
    /// From page `first` on. If that throws Error, nothing has changed.
    void replacePages(std::size_t first, std::vector<TexturePage::Plan> plans);

    std::string m_title;
    const sf::Texture* m_foreign;
    std::vector<Group> m_groups;
    std::vector<SheetFrame> m_frames;
    std::vector<std::pair<CellKey, Place>> m_firstPlaces; ///< Sorted.
    std::map<CellKey, Place> m_laterPlaces;
    std::vector<std::shared_ptr<TexturePage>> m_pages; ///< Also those that a reload has left over.
    std::size_t m_pageCount = 1;
};

} // namespace flipbook::detail
