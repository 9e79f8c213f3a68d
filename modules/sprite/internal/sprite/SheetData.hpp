#pragma once

#include <flipbook/Sheet.hpp>

#include <images/FileWatch.hpp>
#include <sprite/SheetContents.hpp>

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace flipbook::detail {

/// What all the handles to one Sheet share: its contents, its textures, and how to load it again.
class SheetData final : public SheetBase {
public:
    using Edit = std::function<void(SheetContents& contents)>;

    explicit SheetData(SheetContents contents, const sf::Texture* foreign = nullptr);
    ~SheetData() override;
    SheetData(const SheetData&) = delete;
    SheetData& operator=(const SheetData&) = delete;

    [[nodiscard]] const SheetContents& contents() const { return m_contents; }
    [[nodiscard]] const std::vector<SheetFrame>& frames() const { return m_contents.description().frames; }
    [[nodiscard]] const std::string& title() const { return m_contents.description().title; }
    [[nodiscard]] std::size_t pageCount() const { return m_foreign ? 1 : m_contents.description().pages.size(); }
    [[nodiscard]] std::shared_ptr<const sf::Image> image(std::size_t page) const;
    [[nodiscard]] const sf::Texture& texture(std::size_t page) {
        if (page < m_textures.size() && m_textures[page]) return *m_textures[page];
        return firstUse(page);
    }

    /// Makes a change now, and again after every reload.
    void edit(Edit change);
    void setPivot(sf::Vector2f pivot);
    void setSmooth(bool smooth);

    void watch(SheetSource source, FileWatch files);
    ReloadResult reloadIfChanged(Duration interval);

private:
    const sf::Texture& firstUse(std::size_t page);
    /// Returns what the new contents lack, if anything.
    std::string replace(SheetContents contents);

    std::chrono::steady_clock::time_point m_lastLook; ///< All that most polls read.
    SheetContents m_contents;
    /// Null until first used, and never dropped, as the game's sprites point to them.
    std::vector<std::unique_ptr<sf::Texture>> m_textures;
    const sf::Texture* m_foreign;
    bool m_smooth = false;

    std::vector<Edit> m_edits;
    std::optional<sf::Vector2f> m_pivot;
    SheetSource m_source;
    FileWatch m_files;
    std::string m_lastFailure;
};

inline SheetData& dataOf(const Sheet& sheet) {
    return static_cast<SheetData&>(*Access::core(sheet));
}

} // namespace flipbook::detail
