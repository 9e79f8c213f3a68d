#include <sprite/SheetData.hpp>

#include <flipbook/Error.hpp>

#include <support/Text.hpp>

#include <SFML/Graphics/Texture.hpp>

namespace flipbook::detail {
namespace {

std::unique_ptr<sf::Texture> upload(const sf::Image& image, bool smooth, const std::string& title) {
    const sf::Vector2u size = image.getSize();
    const unsigned most = sf::Texture::getMaximumSize();
    if (size.x > most || size.y > most)
        throw Error(text("the ", size.x, " x ", size.y, " image of ", title,
                         " is too large for this graphics card, whose limit is ", most,
                         " pixels a side: split the image, or load it with the repack option"));
    auto texture = std::make_unique<sf::Texture>();
    if (!texture->loadFromImage(image))
        throw Error(text("the graphics card refused the ", size.x, " x ", size.y, " image of ", title));
    texture->setSmooth(smooth);
    return texture;
}

} // namespace

Sheet makeSheet(SheetDescription description) {
    return Access::wrap<Sheet>(SheetPtr(new SheetData(SheetContents(std::move(description)))));
}

Sheet makeSheet(SheetSource source) {
    FileWatch files;
    const Sheet sheet = makeSheet(source(files));
    dataOf(sheet).watch(std::move(source), std::move(files));
    return sheet; // NOLINT(performance-no-automatic-move): a Sheet only copies
}

SheetData::SheetData(SheetContents contents, const sf::Texture* foreign)
    : m_contents(std::move(contents)), m_foreign(foreign) {}

SheetData::~SheetData() = default;

std::shared_ptr<const sf::Image> SheetData::image(std::size_t page) const {
    return m_foreign ? std::make_shared<sf::Image>(m_foreign->copyToImage()) : m_contents.description().pages.at(page);
}

const sf::Texture& SheetData::firstUse(std::size_t page) {
    if (page >= pageCount()) throw Error(text(title(), " has no page ", page, ": it has ", pageCount(), ", from 0"));
    if (m_foreign) return *m_foreign;
    if (page >= m_textures.size()) m_textures.resize(page + 1);
    m_textures[page] = upload(*image(page), m_smooth, title());
    return *m_textures[page];
}

void SheetData::edit(Edit change) {
    change(m_contents);
    revise();
    if (m_source) m_edits.push_back(std::move(change));
}

void SheetData::setPivot(sf::Vector2f pivot) {
    m_contents.setPivot(pivot);
    m_pivot = pivot;
    revise();
}

void SheetData::setSmooth(bool smooth) {
    m_smooth = smooth;
    for (const auto& texture : m_textures)
        if (texture) texture->setSmooth(smooth);
}

void SheetData::watch(SheetSource source, FileWatch files) {
    m_source = std::move(source);
    m_files = std::move(files);
}

ReloadResult SheetData::reloadIfChanged(Duration interval) {
    const auto now = std::chrono::steady_clock::now();
    if (std::chrono::duration<double>(now - m_lastLook).count() < interval.asSeconds()) return {};
    m_lastLook = now;
    if (!m_source || !m_files.hasChanged()) return {};

    // Even a failed load lists the file that it stumbled on, so mending that file is noticed.
    m_files = {};
    try {
        std::string lacks = replace(SheetContents(m_source(m_files)));
        m_lastFailure.clear();
        return {true, std::move(lacks)};
    } catch (const Error& error) {
        if (std::exchange(m_lastFailure, error.what()) == error.what()) return {};
        return {false, m_lastFailure};
    }
}

std::string SheetData::replace(SheetContents contents) {
    std::string lacks;
    const std::size_t columns = contents.description().columns;
    if (const std::size_t before = m_contents.description().columns; columns != before && !m_edits.empty())
        lacks = text("the grid now has ", columns, " columns, not ", before,
                     ", but clips made in code keep their frame numbers: add them again");
    for (const Edit& change : m_edits) {
        try {
            change(contents);
        } catch (const Error& error) {
            lacks += text(lacks.empty() ? "" : "\n", "a change made in code no longer fits the file: ", error.what());
        }
    }
    if (m_pivot) contents.setPivot(*m_pivot);
    if (const auto lost = contents.inheritNames(m_contents); !lost.empty())
        lacks +=
            text(lacks.empty() ? "" : "\n", "the file no longer has ", lost.size() == 1 ? "the clip " : "the clips ",
                 listNames(lost), "; until it does, stand-in frames play with the old timing");

    // Upload everything before touching anything, so that a failure keeps the old art whole.
    const auto& pages = contents.description().pages;
    std::vector<std::unique_ptr<sf::Texture>> uploads(std::min(pages.size(), m_textures.size()));
    for (std::size_t page = 0; page < uploads.size(); ++page)
        if (m_textures[page]) uploads[page] = upload(*pages[page], m_textures[page]->isSmooth(), title());
    for (std::size_t page = 0; page < uploads.size(); ++page)
        if (uploads[page]) m_textures[page]->swap(*uploads[page]);

    m_contents = std::move(contents);
    revise();
    return lacks;
}

} // namespace flipbook::detail
