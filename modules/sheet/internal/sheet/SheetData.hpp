#pragma once

#include <flipbook/Sheet.hpp>

#include <images/FileWatch.hpp>
#include <sheet/SheetContents.hpp>
#include <sheet/SheetEdits.hpp>
#include <sheet/SheetTextures.hpp>

#include <memory>

namespace flipbook::detail {

/// What all the handles to one Sheet share: its contents, its textures, and how to load it again.
/// Any number of threads may call the const functions at once.
class SheetData final : public SheetBase {
public:
    explicit SheetData(SheetContents contents, const sf::Texture* foreign = nullptr);
    ~SheetData() override;
    SheetData(const SheetData&) = delete;
    SheetData& operator=(const SheetData&) = delete;

    [[nodiscard]] const SheetContents& contents() const { return m_contents; }
    [[nodiscard]] const std::vector<SheetFrame>& frames() const { return m_contents.description().frames; }
    [[nodiscard]] const std::string& title() const { return m_contents.description().title; }
    [[nodiscard]] std::size_t pageCount() const {
        return m_textures.foreign() ? 1 : m_contents.description().pages.size();
    }
    [[nodiscard]] std::shared_ptr<const sf::Image> image(std::size_t page) const;
    [[nodiscard]] const sf::Texture& texture(std::size_t page) const {
        return m_textures.get(m_contents.description(), page, SheetTextures::Kind::Plain);
    }
    /// The page as it is, and at silhouetteOffset() the same in white. A game's own texture is copied at the first
    /// call.
    [[nodiscard]] const sf::Texture& flashTexture(std::size_t page) const {
        return m_textures.get(m_contents.description(), page, SheetTextures::Kind::WithSilhouette);
    }
    /// Needs no display.
    [[nodiscard]] sf::Vector2f silhouetteOffset(std::size_t page) const {
        return m_textures.silhouetteOffset(m_contents.description(), page);
    }

    /// Null if the page has not been uploaded.
    [[nodiscard]] const sf::Texture* uploadedTexture(std::size_t page) const { return m_textures.uploaded(page); }

    [[nodiscard]] const TimelinePtr& clipNamed(std::string_view name) const override {
        return Access::core(m_contents.clip(name));
    }
    [[nodiscard]] const Transition* transitionFor(const Timeline& from, const Timeline& to) const override {
        return m_contents.findTransition(from.name, to.name);
    }

    /// Makes a change, one of SheetEdits' functions, now and again after every reload.
    template <class Change, class... Args> void edit(Change change, const Args&... args) {
        (m_edits.*change)(m_contents, args...);
        revise();
    }
    [[nodiscard]] bool isSmooth() const { return m_textures.isSmooth(); }
    void setSmooth(bool smooth) { m_textures.setSmooth(smooth); }

    void watch(SheetSource source, FileWatch files);
    ReloadResult reloadIfChanged(Duration interval);

    /// The sheet as it is now, with a game's own texture copied into a page.
    [[nodiscard]] SheetDescription describe() const;
    /// Loads the files again and makes the changes that have been made until now. Empty if it has no files.
    [[nodiscard]] SheetSource sourceWithEdits() const;
    [[nodiscard]] const FileWatch& files() const { return m_files; }

private:
    /// Returns what the new contents lack, if anything.
    std::string replace(SheetContents contents);

    SheetContents m_contents;
    SheetTextures m_textures;
    SheetEdits m_edits;

    SheetSource m_source;
    FileWatch m_files;
    std::string m_lastFailure;
};

inline SheetData& dataOf(const Sheet& sheet) {
    return static_cast<SheetData&>(*Access::core(sheet));
}

} // namespace flipbook::detail
