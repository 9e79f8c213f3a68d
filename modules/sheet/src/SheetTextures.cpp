#include <sheet/SheetTextures.hpp>

#include <flipbook/Error.hpp>

#include <support/Graphics.hpp>
#include <support/Text.hpp>

#include <algorithm>

namespace flipbook::detail {
namespace {

/// Below a wide page and beside a tall one. Each half repeats its edge once into the gap between them, so that
/// filtering sees there what it would at the edge of a texture.
sf::Vector2u placeSilhouette(sf::Vector2u page) {
    constexpr unsigned gap = 2;
    return page.y <= page.x ? sf::Vector2u(0, page.y + gap) : sf::Vector2u(page.x + gap, 0);
}

sf::Image addSilhouette(const sf::Image& page) {
    const sf::Vector2u size = page.getSize();
    const sf::Vector2u offset = placeSilhouette(size);
    const sf::Vector2u whole = size + offset;
    const std::uint8_t* source = page.getPixelsPtr();
    std::vector<std::uint8_t> pixels(std::size_t{4} * whole.x * whole.y, 255);
    std::uint8_t* to = pixels.data();
    for (unsigned y = 0; y < whole.y; ++y) {
        for (unsigned x = 0; x < whole.x; ++x, to += 4) {
            const bool isWhite = x > size.x || y > size.y;
            const std::size_t column = isWhite ? x - std::min(x, offset.x) : std::min(x, size.x - 1);
            const std::size_t row = isWhite ? y - std::min(y, offset.y) : std::min(y, size.y - 1);
            const std::uint8_t* from = source + 4 * (row * size.x + column);
            if (isWhite) to[3] = from[3];
            else std::copy_n(from, 4, to);
        }
    }
    return compat::makeImage(whole, pixels.data());
}

std::unique_ptr<sf::Texture> upload(const sf::Image& page, SheetTextures::Kind kind, bool smooth,
                                    const std::string& title) {
    const bool isPlain = kind == SheetTextures::Kind::Plain;
    const sf::Vector2u size = page.getSize();
    const sf::Vector2u whole = isPlain ? size : size + placeSilhouette(size);
    const unsigned most = sf::Texture::getMaximumSize();
    if (whole.x > most || whole.y > most)
        throw Error(text("the ", size.x, " x ", size.y, " image of ", title,
                         isPlain ? "" : ", which a flash needs twice over,",
                         " is too large for this graphics card, whose limit is ", most,
                         " pixels a side: split the image, or load it with the repack option"));
    auto texture = std::make_unique<sf::Texture>();
    if (!(isPlain ? texture->loadFromImage(page) : texture->loadFromImage(addSilhouette(page))))
        throw Error(text("the graphics card refused the ", size.x, " x ", size.y, " image of ", title));
    texture->setSmooth(smooth);
    return texture;
}

} // namespace

SheetTextures::SheetTextures(std::size_t pageCount, const sf::Texture* foreign) : m_foreign(foreign) {
    grow(foreign ? 1 : pageCount);
    if (foreign) m_pages[0]->plain.ready = foreign;
}

SheetTextures::~SheetTextures() = default;

void SheetTextures::grow(std::size_t pageCount) {
    while (m_pages.size() < pageCount) m_pages.push_back(std::make_unique<Page>());
}

void SheetTextures::checkPage(const Art& sheet, std::size_t page) const {
    const std::size_t count = m_foreign ? 1 : sheet.pages.size();
    if (page >= count) throw Error(text(sheet.title, " has no page ", page, ": it has ", count, ", from 0"));
}

const sf::Texture& SheetTextures::firstUse(const Art& sheet, std::size_t page, Kind kind) const {
    checkPage(sheet, page);
    const std::scoped_lock lock(m_uploading);
    Slot& wanted = slot(page, kind);
    if (!wanted.owned) {
        wanted.owned = m_foreign ? upload(m_foreign->copyToImage(), kind, isSmooth(), sheet.title)
                                 : upload(*sheet.pages[page], kind, isSmooth(), sheet.title);
        wanted.ready.store(wanted.owned.get(), std::memory_order_release);
    }
    return *wanted.owned;
}

sf::Vector2f SheetTextures::silhouetteOffset(const Art& sheet, std::size_t page) const {
    checkPage(sheet, page);
    return sf::Vector2f(placeSilhouette(m_foreign ? m_foreign->getSize() : sheet.pages[page]->getSize()));
}

bool SheetTextures::isSmooth() const {
    return m_foreign ? m_foreign->isSmooth() : m_smooth;
}

void SheetTextures::setSmooth(bool smooth) {
    m_smooth = smooth;
    for (const auto& page : m_pages)
        for (const Slot* each : {&page->plain, &page->withSilhouette})
            if (each->owned) each->owned->setSmooth(isSmooth());
}

void SheetTextures::reload(const Art& sheet) {
    grow(sheet.pages.size());
    std::vector<std::pair<sf::Texture*, std::unique_ptr<sf::Texture>>> uploads;
    for (std::size_t page = 0; page < sheet.pages.size(); ++page) {
        for (const Kind kind : {Kind::Plain, Kind::WithSilhouette})
            if (sf::Texture* old = slot(page, kind).owned.get())
                uploads.emplace_back(old, upload(*sheet.pages[page], kind, old->isSmooth(), sheet.title));
    }
    for (const auto& [old, fresh] : uploads) old->swap(*fresh);
}

} // namespace flipbook::detail
