#include <sheet/SheetTextures.hpp>

#include <flipbook/Error.hpp>

#include <support/Graphics.hpp>
#include <support/Text.hpp>

#include <algorithm>

namespace flipbook::detail {
namespace {

/// What the cards of desktop computers take.
constexpr int usualTextureSide = 16'384;

bool isBlank(const SheetFrame& frame) {
    return compat::extent(frame.rect).x == 0 || compat::extent(frame.rect).y == 0;
}

sf::Vector2i oneIfPositive(sf::Vector2i gap) {
    return {gap.x > 0 ? 1 : 0, gap.y > 0 ? 1 : 0};
}

/// With the transparent texels on the sides that were trimmed.
sf::Vector2i sizeWithMargins(const SheetFrame& frame) {
    const sf::Vector2i ink = compat::extent(frame.rect);
    return oneIfPositive(frame.offset) + ink + oneIfPositive(frame.size - frame.offset - ink);
}

std::array<int, 9> cellKeyOf(const SheetFrame& frame) {
    const sf::Vector2i size = sizeWithMargins(frame);
    const sf::Vector2i corner = compat::corner(frame.rect);
    const sf::Vector2i ink = compat::extent(frame.rect);
    const sf::Vector2i margin = oneIfPositive(frame.offset);
    return {-size.y, -size.x, static_cast<int>(frame.page), corner.y, corner.x, ink.x, ink.y, margin.x, margin.y};
}

/// Its rect has yet to be moved to its place.
TexturePage::Cell cellOf(const Art& art, const SheetFrame& frame) {
    return {art.pages[frame.page], frame.rect, {{}, sizeWithMargins(frame)}, oneIfPositive(frame.offset)};
}

sf::Vector2i sizeWithBorder(const TexturePage::Cell& cell) {
    return compat::extent(cell.rect) + sf::Vector2i(2, 2);
}

/// Moves the cell to its place, and returns the size that its page needs. One that is too large for a border is alone
/// on its page, whose edge then does as well.
sf::Vector2i putCell(TexturePage::Cell& cell, const Shelves& shelves, Shelves::Place place) {
    if (!shelves.fits(sizeWithBorder(cell))) return compat::extent(cell.rect);
    cell.rect = {place.corner + sf::Vector2i(1, 1), compat::extent(cell.rect)};
    return shelves.pages()[place.page];
}

void moveFrame(SheetFrame& frame, std::size_t page, const sf::IntRect& rect) {
    frame.page = page;
    frame.rect = rect;
    frame.offset -= oneIfPositive(frame.offset);
}

/// A page that an artist made keeps its number. The packer's pages mean nothing, and are filled anew.
std::size_t groupOf(const Art& art, const SheetFrame& frame) {
    return art.packed ? 0 : frame.page;
}

} // namespace

SheetTextures::SheetTextures(const Art& art, std::vector<SheetFrame> drawn, const sf::Texture* foreign)
    : m_title(art.title), m_foreign(foreign), m_frames(std::move(drawn)) {
    if (foreign) {
        m_pages.push_back(std::make_shared<TexturePage>(*foreign));
        return;
    }
    std::vector<std::vector<std::pair<CellKey, SheetFrame*>>> framesOfGroup(art.packed ? 1 : art.pages.size());
    for (SheetFrame& frame : m_frames) {
        if (isBlank(frame)) place(art, frame);
        else framesOfGroup[groupOf(art, frame)].emplace_back(cellKeyOf(frame), &frame);
    }

    const int side = art.packed && art.pages.size() > 1 ? defaultPageSide : largestTextureSide(usualTextureSide);
    std::vector<TexturePage::Plan> plans(framesOfGroup.size(), {m_title});
    m_firstPlaces.reserve(m_frames.size());
    for (auto& frames : framesOfGroup) {
        const auto byKey = [](const auto& a, const auto& b) { return a.first < b.first; };
        if (!std::ranges::is_sorted(frames, byKey)) std::ranges::sort(frames, byKey);
        const auto startsCell = [&](std::size_t i) { return i == 0 || frames[i].first != frames[i - 1].first; };
        std::vector<sf::Vector2i> sizes;
        for (std::size_t i = 0; i < frames.size(); ++i)
            if (startsCell(i)) sizes.push_back(sizeWithMargins(*frames[i].second) + sf::Vector2i(2, 2));

        Group& group = m_groups.emplace_back(Group{Shelves(side), {m_groups.size()}});
        const std::vector<Shelves::Place> spots = group.shelves.fill(sizes);
        while (group.pages.size() < group.shelves.pages().size()) {
            group.pages.push_back(plans.size());
            plans.push_back({m_title});
        }
        auto spot = spots.begin();
        for (std::size_t i = 0; i < frames.size(); ++i) {
            const auto& [key, frame] = frames[i];
            if (startsCell(i)) {
                TexturePage::Plan& plan = plans[group.pages[spot->page]];
                plan.size = putCell(plan.cells.emplace_back(cellOf(art, *frame)), group.shelves, *spot);
                m_firstPlaces.emplace_back(key, Place{group.pages[spot++->page], plan.cells.back().rect});
            }
            moveFrame(*frame, m_firstPlaces.back().second.page, m_firstPlaces.back().second.rect);
        }
    }
    if (m_groups.size() > 1) std::ranges::sort(m_firstPlaces, {}, &std::pair<CellKey, Place>::first);
    m_pageCount = plans.size();
    replacePages(0, std::move(plans));
}

void SheetTextures::follow(const Art& art, const std::vector<SheetFrame>& drawn, const std::set<std::size_t>& changed) {
    const auto placed = [&](SheetFrame frame) {
        if (!m_foreign) place(art, frame);
        return frame;
    };
    while (m_frames.size() < drawn.size()) m_frames.push_back(placed(drawn[m_frames.size()]));
    for (const std::size_t index : changed) m_frames[index] = placed(drawn[index]);
}

void SheetTextures::place(const Art& art, SheetFrame& frame) {
    if (isBlank(frame)) return moveFrame(frame, 0, {});
    const CellKey key = cellKeyOf(frame);
    const auto first = std::ranges::lower_bound(m_firstPlaces, key, {}, &std::pair<CellKey, Place>::first);
    if (first != m_firstPlaces.end() && first->first == key)
        return moveFrame(frame, first->second.page, first->second.rect);
    if (!m_laterPlaces.contains(key))
        m_laterPlaces.emplace(key, addCell(m_groups[groupOf(art, frame)], cellOf(art, frame)));
    const Place& later = m_laterPlaces.at(key);
    moveFrame(frame, later.page, later.rect);
}

SheetTextures::Place SheetTextures::addCell(Group& group, TexturePage::Cell cell) {
    const Shelves::Place spot = group.shelves.add(sizeWithBorder(cell));
    const sf::Vector2i needed = putCell(cell, group.shelves, spot);
    while (group.pages.size() <= spot.page) {
        replacePages(m_pageCount, {{.title = m_title, .smooth = isSmooth(), .srgb = isSrgb()}});
        group.pages.push_back(m_pageCount++);
    }
    const Place added{group.pages[spot.page], cell.rect};
    const sf::Vector2i size = m_pages[added.page]->plan().size;
    if (needed.x <= size.x && needed.y <= size.y) {
        m_pages[added.page]->add(std::move(cell));
        return added;
    }
    // With room to spare, so that a page is seldom painted again.
    const auto grown = [&](int has, int needs) {
        return needs <= has ? has : std::max(needs, std::min(has + has / 2, group.shelves.pageSide()));
    };
    TexturePage::Plan plan = m_pages[added.page]->plan();
    plan.size = {grown(size.x, needed.x), grown(size.y, needed.y)};
    plan.cells.push_back(std::move(cell));
    replacePages(added.page, {std::move(plan)});
    return added;
}

void SheetTextures::replacePages(std::size_t first, std::vector<TexturePage::Plan> plans) {
    std::vector<std::shared_ptr<TexturePage>> fresh;
    for (TexturePage::Plan& plan : plans) {
        const std::size_t index = first + fresh.size();
        fresh.push_back(std::make_shared<TexturePage>(std::move(plan)));
        if (index < m_pages.size() && m_pages[index]->uploaded()) static_cast<void>(fresh.back()->texture());
    }
    for (std::size_t index = first; std::shared_ptr<TexturePage> & page : fresh) {
        if (index < m_pages.size()) TexturePage::replace(m_pages[index], std::move(page));
        else m_pages.push_back(std::move(page));
        ++index;
    }
}

std::vector<TexturePage::Plan> SheetTextures::plans(bool smooth, bool srgb) const {
    std::vector<TexturePage::Plan> all;
    for (std::size_t index = 0; index < m_pageCount; ++index) {
        all.push_back(m_pages[index]->plan());
        all.back().smooth = smooth;
        all.back().srgb = srgb;
    }
    return all;
}

void SheetTextures::replace(SheetTextures fresh, bool srgb) {
    replacePages(0, fresh.plans(isSmooth(), srgb));
    fresh.m_pages = std::move(m_pages);
    *this = std::move(fresh);
}

void SheetTextures::refusePage(std::size_t index) const {
    throw Error(text(m_title, " has no page ", index, ": it has ", m_pageCount, ", from 0"));
}

void SheetTextures::setSmooth(bool smooth) {
    for (const std::shared_ptr<TexturePage>& each : m_pages) each->setSmooth(smooth);
}

bool SheetTextures::isSrgb() const {
    return m_foreign ? m_foreign->isSrgb() : m_pages.front()->plan().srgb;
}

void SheetTextures::setSrgb(bool srgb) {
    if (!m_foreign && srgb != isSrgb()) replacePages(0, plans(isSmooth(), srgb));
}

} // namespace flipbook::detail
