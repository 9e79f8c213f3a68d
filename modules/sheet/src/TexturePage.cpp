#include <sheet/TexturePage.hpp>

#include <flipbook/Error.hpp>

#include <images/Shelves.hpp>
#include <support/Graphics.hpp>
#include <support/Text.hpp>

#include <SFML/Window/Context.hpp>

#include <algorithm>

namespace flipbook::detail {
namespace {

using Cell = TexturePage::Cell;
using Plan = TexturePage::Plan;

bool fillsPage(const Plan& plan) {
    return !plan.cells.empty() && compat::extent(plan.cells.front().rect) == plan.size;
}

/// With its border.
Canvas paintCell(const Cell& cell) {
    Canvas canvas(compat::extent(cell.rect) + sf::Vector2i(2, 2));
    canvas.copy(viewOf(*cell.image, cell.source), cell.margin + sf::Vector2i(1, 1));
    canvas.bleedIntoBorder();
    return canvas;
}

Canvas paintPage(const Plan& plan) {
    Canvas page(plan.size);
    for (const Cell& cell : plan.cells) {
        const Canvas painted = paintCell(cell);
        if (fillsPage(plan)) page.copy(painted.view().part({1, 1}, plan.size), {});
        else page.copy(painted.view(), compat::corner(cell.rect) - sf::Vector2i(1, 1));
    }
    return page;
}

void send(const Canvas& canvas, sf::Texture& texture, sf::Vector2i corner) {
    compat::update(texture, canvas.view().pixels, sf::Vector2u(canvas.view().size), sf::Vector2u(corner));
}

std::unique_ptr<sf::Texture> blankTexture(const Plan& plan, sf::Vector2i size) {
    const auto most = static_cast<int>(sf::Texture::getMaximumSize());
    if (std::max(size.x, size.y) > most)
        throw Error(text("a page of ", plan.title, " is ", size.x, " x ", size.y,
                         ", too large for this graphics card, whose limit is ", most, " pixels a side: ",
                         plan.cells.size() == 1 ? "make that frame smaller"
                                                : "open the window before loading, so that the pages are cut to fit"));
    auto texture = std::make_unique<sf::Texture>();
    if (!compat::resize(*texture, sf::Vector2u(size), plan.srgb))
        throw Error(text("the graphics card refused a ", size.x, " x ", size.y, " texture for ", plan.title));
    texture->setSmooth(plan.smooth);
    return texture;
}

} // namespace

int largestTextureSide(int guess) {
    return sf::Context::getActiveContextId() == 0 ? guess : static_cast<int>(sf::Texture::getMaximumSize());
}

TexturePage::TexturePage(Plan plan) : m_plan(std::move(plan)) {
    const int heights = fillsPage(m_plan) ? 1 : largestTextureSide(defaultPageSide) / m_plan.size.y;
    // At just twice the height, every coordinate is halved without rounding, so the pictures are sampled as before.
    if (heights >= 2) m_silhouetteShift = static_cast<float>(m_plan.size.y);
    if (heights >= 3) m_outlineShift = 2 * m_silhouetteShift;
}

TexturePage::TexturePage(const sf::Texture& foreign) : m_ready(&foreign), m_foreign(true), m_plan{"the sheet"} {}

TexturePage::~TexturePage() = default;

bool TexturePage::foreignIsSmooth() const {
    return uploaded()->isSmooth();
}

const sf::Texture& TexturePage::upload() const {
    const std::scoped_lock lock(m_mutex);
    if (!m_texture) {
        auto texture = blankTexture(m_plan, m_plan.size);
        send(paintPage(m_plan), *texture, {});
        m_texture = std::move(texture);
        m_ready.store(m_texture.get(), std::memory_order_release);
    }
    return *m_texture;
}

bool TexturePage::isCrisp() const {
    if (m_foreign || m_plan.smooth) return false;
    const std::scoped_lock lock(m_mutex);
    if (!m_hasTranslucentPixels)
        m_hasTranslucentPixels = std::ranges::any_of(
            m_plan.cells, [](const Cell& cell) { return hasTranslucentPixels(viewOf(*cell.image, cell.source)); });
    return !*m_hasTranslucentPixels;
}

const sf::Texture& TexturePage::silhouettes(std::span<const sf::Vertex> vertices) const {
    if (m_silhouetteShift == 0) return traceSilhouettes(vertices);
    const std::scoped_lock lock(m_mutex);
    if (!m_withSilhouettes) m_withSilhouettes = uploadWithSilhouettes(2);
    return *m_withSilhouettes;
}

std::unique_ptr<sf::Texture> TexturePage::uploadWithSilhouettes(int heights) const {
    auto texture = blankTexture(m_plan, {m_plan.size.x, heights * m_plan.size.y});
    Canvas page = paintPage(m_plan);
    send(page, *texture, {});
    page.whiten();
    send(page, *texture, {0, m_plan.size.y});
    return texture;
}

const sf::Texture& TexturePage::outlines(const sf::IntRect& picture) const {
    const sf::Texture& pictures = texture();
    const std::scoped_lock lock(m_mutex);
    if (m_outlineShift == 0) {
        if (!m_downloaded) m_downloaded = std::make_shared<const sf::Image>(pictures.copyToImage());
        const bool isThere =
            compat::corner(picture).x + compat::extent(picture).x <= static_cast<int>(m_downloaded->getSize().x) &&
            compat::corner(picture).y + compat::extent(picture).y <= static_cast<int>(m_downloaded->getSize().y);
        const Canvas line = outlineOf(isThere ? viewOf(*m_downloaded, picture) : PixelView(), 2);
        if (!m_outlines || sf::Vector2i(m_outlines->getSize()) != line.view().size)
            m_outlines = blankTexture(m_plan, line.view().size);
        m_outlines->setSmooth(isSmooth());
        send(line, *m_outlines, {});
    } else if (!m_outlines) {
        auto all = uploadWithSilhouettes(3);
        Canvas lines(m_plan.size);
        for (const Cell& cell : m_plan.cells)
            lines.copy(outlineOf(paintCell(cell).view().part({1, 1}, compat::extent(cell.rect)), 1).view(),
                       compat::corner(cell.rect) - sf::Vector2i(1, 1));
        send(lines, *all, {0, 2 * m_plan.size.y});
        m_outlines = std::move(all);
    }
    return *m_outlines;
}

/// The card copies their alpha onto white each time, so they follow whatever a game does to its own texture.
const sf::Texture& TexturePage::traceSilhouettes(std::span<const sf::Vertex> vertices) const {
    const sf::Texture& pictures = texture();
    const std::scoped_lock lock(m_mutex);
    if (!m_tracedSilhouettes || m_tracedSilhouettes->getSize() != pictures.getSize()) {
        auto target = std::make_unique<sf::RenderTexture>();
        if (!compat::resize(*target, pictures.getSize()))
            throw Error(text("the graphics card refused the ", pictures.getSize().x, " x ", pictures.getSize().y,
                             " texture that a flash needs"));
        target->clear({255, 255, 255, 0});
        m_tracedSilhouettes = std::move(target);
    }
    sf::Vector2f from(pictures.getSize());
    sf::Vector2f to;
    for (const sf::Vertex& vertex : vertices) {
        from = {std::min(from.x, vertex.texCoords.x - 2), std::min(from.y, vertex.texCoords.y - 2)};
        to = {std::max(to.x, vertex.texCoords.x + 2), std::max(to.y, vertex.texCoords.y + 2)};
    }
    sf::Sprite part(pictures, {sf::Vector2i(from), sf::Vector2i(to - from)});
    part.setPosition(sf::Vector2f(sf::Vector2i(from)));
    using Factor = sf::BlendMode::Factor;
    constexpr auto add = sf::BlendMode::Equation::Add;
    m_tracedSilhouettes->draw(part, sf::BlendMode(Factor::Zero, Factor::One, add, Factor::One, Factor::Zero, add));
    m_tracedSilhouettes->display();
    m_tracedSilhouettes->setSmooth(isSmooth());
    return m_tracedSilhouettes->getTexture();
}

void TexturePage::forgetWhatWasDerived() {
    m_withSilhouettes.reset();
    m_outlines.reset();
    m_downloaded.reset();
    m_hasTranslucentPixels.reset();
}

void TexturePage::setSmooth(bool smooth) {
    m_plan.smooth = smooth;
    for (sf::Texture* each : {m_texture.get(), m_withSilhouettes.get(), m_outlines.get()})
        if (each) each->setSmooth(smooth);
}

void TexturePage::add(Cell cell) {
    if (m_texture) send(paintCell(cell), *m_texture, compat::corner(cell.rect) - sf::Vector2i(1, 1));
    m_plan.cells.push_back(std::move(cell));
    forgetWhatWasDerived();
}

void TexturePage::replace(std::shared_ptr<TexturePage>& page, std::shared_ptr<TexturePage> fresh) {
    if (page->m_texture) page->m_texture->swap(*fresh->m_texture);
    if (page->m_plan.size == fresh->m_plan.size &&
        std::ranges::equal(page->m_plan.cells, fresh->m_plan.cells, {}, &Cell::rect, &Cell::rect)) {
        page->m_plan = std::move(fresh->m_plan);
        page->forgetWhatWasDerived();
        return;
    }
    page->m_texture.swap(fresh->m_texture);
    page->m_ready = page->m_texture.get();
    fresh->m_ready = fresh->m_texture.get();
    page = std::move(fresh);
}

} // namespace flipbook::detail
