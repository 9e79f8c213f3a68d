#pragma once

#include <flipbook/Sheet.hpp>

#include <images/FileWatch.hpp>
#include <sheet/Edits.hpp>
#include <sheet/Origin.hpp>
#include <sheet/SheetTextures.hpp>

#include <atomic>
#include <memory>
#include <mutex>

namespace flipbook::detail {

/// What all the handles to one Sheet share: its compiler, its textures, and how to load it again.
/// Any number of threads may call the const functions at once.
class SheetData final : public CountedClipLibrary {
public:
    SheetData(SheetDescription description, const sf::Texture* gameTexture);
    ~SheetData() override;
    SheetData(const SheetData&) = delete;
    SheetData& operator=(const SheetData&) = delete;

    /// Edits are compiled at the first look after them.
    [[nodiscard]] const Compiler& compiler() const {
        if (m_hasNewEdits.load(std::memory_order_acquire)) compileEdits();
        return m_compiler;
    }
    [[nodiscard]] const CompiledSheet& compiled() const { return compiler().compiled(); }
    [[nodiscard]] const SheetTextures& textures() const {
        if (m_hasNewEdits.load(std::memory_order_acquire)) compileEdits();
        return m_textures;
    }
    /// As they lie on the textures. Those of compiled() lie on the art.
    [[nodiscard]] const std::vector<SheetFrame>& frames() const { return textures().frames(); }
    [[nodiscard]] const Art& art() const { return m_compiler.art(); }
    [[nodiscard]] const std::string& title() const { return art().title; }
    [[nodiscard]] const std::vector<std::string>& warnings() const;

    [[nodiscard]] std::size_t pageCount() const { return textures().pageCount(); }
    /// One of the art's pages.
    [[nodiscard]] std::shared_ptr<const sf::Image> image(std::size_t page) const;
    [[nodiscard]] const sf::Texture& texture(std::size_t page) const { return textures().page(page)->texture(); }
    [[nodiscard]] bool isSmooth() const { return textures().isSmooth(); }
    void setSmooth(bool smooth) { m_textures.setSmooth(smooth); }
    void setSrgb(bool srgb) { m_textures.setSrgb(srgb); }

    [[nodiscard]] const TimelinePtr& clipNamed(std::string_view name) const override {
        return Access::core(compiled().clip(name));
    }
    /// While "slime/walk" shows, "hurt" finds "slime/hurt", unless a clip is itself named "hurt".
    [[nodiscard]] const TimelinePtr* findClip(std::string_view name, const Timeline* showing) const override;
    [[nodiscard]] const TimelinePtr& storedClipNamed(std::string_view name) const override;
    [[nodiscard]] TimelinePtr timelineFacing(const TimelinePtr& clip, const Facing& facing) const override;
    [[nodiscard]] TimelinePtr timelineOf(const TimelinePtr& clip, std::optional<Direction> direction) const override;
    [[nodiscard]] bool hasMoves(const Timeline& clip) const override;
    [[nodiscard]] Motion moveOf(const Timeline& clip, std::size_t frame, const Facing& facing) const override;
    [[nodiscard]] const Transition* transitionFor(const Timeline& from, const Timeline& to) const override {
        return compiled().rules.find(from.name, to.name);
    }

    /// Takes a ClipRecipe, a Change or a Rule, now and again after every reload.
    template <class Step> void edit(const Step& step) {
        m_edits.add(m_compiler, step);
        noteChange();
    }
    /// `pictures` are entries of frames(), or rects.
    template <class Pictures>
    void addClip(std::string_view name, const Pictures& pictures, const ClipSettings& settings) {
        edit(m_compiler.clipOf(std::string(name), pictures, settings));
    }
    [[nodiscard]] const Edits& edits() const { return m_edits; }

    void watch(std::shared_ptr<const Origin> origin, FileWatch files);
    ReloadResult reloadIfChanged(Duration interval);
    /// Null if it has no files.
    [[nodiscard]] const std::shared_ptr<const Origin>& origin() const { return m_origin; }
    [[nodiscard]] const FileWatch& files() const { return m_files; }
    /// The sheet as it is now, with a game's own texture copied into a page.
    [[nodiscard]] SheetDescription describe() const;

private:
    void noteChange();
    void compileEdits() const;
    /// Returns what no longer fits, if anything.
    std::string reload();

    mutable std::mutex m_lazyWork; ///< Held while a const function changes one of the five below.
    mutable Compiler m_compiler;
    mutable std::atomic<bool> m_hasNewEdits = false;
    mutable std::optional<std::vector<std::string>> m_warnings;
    mutable std::map<std::string, SheetClip, std::less<>> m_firstReleaseClips;
    mutable SheetTextures m_textures;

    Edits m_edits;
    std::shared_ptr<const Origin> m_origin;
    FileWatch m_files;
    std::string m_lastFailure;
};

inline SheetData& dataOf(const Sheet& sheet) {
    return static_cast<SheetData&>(*Access::core(sheet));
}

} // namespace flipbook::detail
