// Decides what of each sprite and crowd goes into a batch.
#include <flipbook/AnimatedSprite.hpp>
#include <flipbook/Error.hpp>
#include <flipbook/SpriteBatch.hpp>
#include <flipbook/detail/Batchable.hpp>

#include "Batch.hpp"
#include "CrowdState.hpp"

#include <crowd/Pieces.hpp>
#include <crowd/Scan.hpp>

#include <SFML/Graphics/View.hpp>

#include <cmath>

namespace flipbook {
namespace detail {
namespace {

/// Whether the corners are finite and some of what they span is in the area.
FLIPBOOK_ALWAYS_INLINE bool shows(const Batch& batch, const Corners& corners) {
    const auto [x, y] = corners[0] + corners[1] + corners[2] + corners[3];
    return !std::isnan(x + y) && batch.area.meets(Bounds::around(corners));
}

Quad placedQuad(Quad quad, const sf::Transformable& sprite) {
    const sf::Transform& transform = sprite.getTransform();
    const sf::Vector2f translation(transform.getMatrix()[12], transform.getMatrix()[13]);
    for (const Axes axes = axesOf(transform); sf::Vector2f & corner : quad.positions)
        corner = axes(corner) + translation;
    return quad;
}

void addCrowd(Batch& batch, CrowdState& crowd) {
    crowd.refreshAll();
    const Members& members = crowd.members;
    const Rows& rows = crowd.rows;
    if (members.size() == 0) return;
    const std::uint32_t firstPage = batch.use(crowd.sheet, 0);
    const auto sourceOf = [&](std::uint32_t row) {
        return rows[row].page == 0 ? firstPage : batch.use(crowd.sheet, rows[row].page);
    };
    const std::uint32_t firstRank = batch.takeRanks(members.roster.indexCount());
    const auto depthOf = [&, ids = members.roster.ids()](std::size_t member) {
        return Batch::Depth{members.positions[member].y, firstRank + static_cast<std::uint32_t>(ids[member].index())};
    };

    // Members that are neither scaled nor rotated share the quads of their rows.
    const bool blurs = crowd.sheetData().textures().page(0)->blursNeighbours();
    const bool sharesQuads = !members.placements.isUsed() && !blurs;
    std::uint32_t firstQuad = 0;
    for (std::uint32_t row = 0; sharesQuads && row < rows.quads().size(); ++row)
        firstQuad = batch.addQuad(rows.quads()[row], sourceOf(row)) - row;

    const bool allPlain = crowd.lastFlashEnd <= crowd.now && !members.styles.isUsed();
    const auto addNearby = [&](std::size_t first, std::span<const std::uint16_t> nearby) {
        batch.makeRoom(nearby.size());
        for (const std::uint16_t index : nearby) {
            const std::size_t member = first + index;
            const std::uint32_t row = crowd.rowOf(member);
            const Quad& upright = rows.quads()[row];
            const sf::Vector2f position = members.positions[member];
            const sf::Color color = members.colors[member];
            const bool isPlain = allPlain || (!crowd.isFlashing(member) && members.styles[member] == Style());
            if (sharesQuads && isPlain) {
                const sf::Vector2f from = upright.positions.front() + position;
                const sf::Vector2f to = upright.positions.back() + position;
                if (batch.area.meets({from.x, from.y, to.x, to.y}))
                    batch.addItem({position, firstQuad + row, color}, depthOf(member));
                continue;
            }
            const Placement& placement = members.placements[member];
            const Quad quad{placement.apply(upright.positions), upright.texCoords};
            if (isPlain && !blurs) {
                if (shows(batch, moved(quad.positions, position)))
                    batch.addItem({position, batch.addQuad(quad, sourceOf(row), placement.axes()), color},
                                  depthOf(member));
                continue;
            }
            const Style& style = members.styles[member];
            const Paint paint = Paint::of(color, style, members.flashes[member], crowd.clock());
            if (!shows(batch, moved(reachOf(quad, paint), position))) continue;
            const std::size_t firstItem = batch.itemCount();
            batch.addCoats(crowd.sheet, rows[row].page, quad, placement.axes(), position, paint, depthOf(member));
            batch.setLayerAndStep(firstItem, {style.layer});
            batch.makeRoom(nearby.size());
        }
    };
    const Bounds& ink = rows.reach();
    const Bounds withOutlines{ink.left - 1, ink.top - 1, ink.right + 1, ink.bottom + 1};
    scanAll<sf::Vector2f>(members.positions, scanWithin, batch.area.widenedBy(crowd.reachOf(withOutlines)), addNearby);
}

class IntoBatch final : public PieceSink {
public:
    explicit IntoBatch(Batch& batch) : PieceSink(batch.area), m_batch(batch) {}

    void add(const Sheet& sheet, const Piece& piece) override {
        if (!shows(m_batch, piece.quad.positions)) return;
        const Batch::Depth depth{piece.y, m_batch.takeRanks(1)};
        if (dataOf(sheet).textures().page(piece.page)->blursNeighbours()) {
            const Paint paint{piece.color, sf::Color::Transparent, sf::Color::Transparent};
            return m_batch.addCoats(sheet, piece.page, piece.quad, piece.axes, {}, paint, depth);
        }
        m_batch.makeRoom(1);
        m_batch.addItem({{}, m_batch.addQuad(piece.quad, m_batch.use(sheet, piece.page), piece.axes), piece.color},
                        depth);
    }

private:
    Batch& m_batch;
};

} // namespace
} // namespace detail

SpriteBatch::SpriteBatch() = default;

SpriteBatch::SpriteBatch(const SpriteBatch& other)
    : sf::Drawable(other), m_batch(std::make_unique<detail::Batch>(other.batch())) {}

SpriteBatch::SpriteBatch(SpriteBatch&& other) noexcept = default;

SpriteBatch& SpriteBatch::operator=(const SpriteBatch& other) {
    if (this != &other) batch() = other.batch();
    return *this;
}

SpriteBatch& SpriteBatch::operator=(SpriteBatch&& other) noexcept = default;

SpriteBatch::~SpriteBatch() = default;

detail::Batch& SpriteBatch::batch() const {
    if (!m_batch) m_batch = std::make_unique<detail::Batch>();
    return *m_batch;
}

void SpriteBatch::setVisibleArea(const sf::FloatRect& area) {
    const detail::Corners corners = detail::cornersOf(area);
    if (std::isnan(corners.back().x) || std::isnan(corners.back().y))
        throw Error("the visible area is not a number: check the view that it came from");
    batch().area = detail::Bounds::around(corners);
}

void SpriteBatch::setCamera(const sf::View& view) {
    setVisibleArea(view.getInverseTransform().transformRect({{-1, -1}, {2, 2}}));
}

void SpriteBatch::resetVisibleArea() {
    batch().area = detail::Bounds::everywhere();
}

void SpriteBatch::setOrder(DrawOrder order) {
    batch().setOrder(order);
}

void SpriteBatch::add(const AnimatedSprite& sprite) {
    if (!sprite.hasSheet()) return;
    detail::Batch& into = batch();
    const detail::SpriteCore& core = detail::Access::core(sprite);
    const detail::PosedFrame shown = core.shown();
    const detail::Quad quad = detail::placedQuad(quadOf(*shown.frame, shown.pose), sprite);
    const auto paint = detail::Paint::of(sprite.getColor(), core.looks.style, core.looks.flash, core.driver.now());
    if (!detail::shows(into, reachOf(quad, paint))) return;
    const std::size_t page = shown.frame->page;
    const detail::SortPlace place = sprite.sortPlace();
    const detail::Batch::Depth depth{place.y, into.takeRanks(1)};
    const detail::Axes axes = detail::axesOf(sprite.getTransform());
    const std::size_t firstItem = into.itemCount();
    if (paint.isPlain() && !detail::dataOf(*core.sheet).textures().page(page)->blursNeighbours()) {
        into.makeRoom(1);
        into.addItem({{}, into.addQuad(quad, into.use(*core.sheet, page), axes), paint.color}, depth);
    } else {
        into.addCoats(*core.sheet, page, quad, axes, {}, paint, depth);
    }
    into.setLayerAndStep(firstItem, place);
}

void SpriteBatch::add(const sf::Sprite& sprite, int layer) {
    const sf::Texture* texture = compat::textureOf(sprite);
    if (!texture) return;
    detail::Batch& into = batch();
    const detail::Quad upright{detail::cornersOf(sprite.getLocalBounds()),
                               detail::cornersOf(sf::FloatRect(sprite.getTextureRect()))};
    const detail::Quad quad = detail::placedQuad(upright, sprite);
    if (!detail::shows(into, quad.positions)) return;
    into.makeRoom(1);
    into.addItem({{}, into.addQuad(quad, into.use(*texture)), sprite.getColor()},
                 {sprite.getPosition().y, into.takeRanks(1)});
    into.setLayerAndStep(into.itemCount() - 1, {layer});
}

void SpriteBatch::add(const Crowd& crowd) {
    detail::addCrowd(batch(), crowd.state());
}

void SpriteBatch::add(const detail::Batchable& tiles, int layer) {
    const std::size_t firstItem = batch().itemCount();
    detail::IntoBatch sink(batch());
    tiles.addPiecesTo(sink);
    batch().setLayerAndStep(firstItem, {layer});
}

void SpriteBatch::clear() {
    batch().clear();
}

std::span<const sf::Vertex> SpriteBatch::vertices() const {
    return batch().vertices();
}

std::size_t SpriteBatch::drawCalls() const {
    return batch().drawCalls();
}

void SpriteBatch::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    batch().draw(target, states);
}

} // namespace flipbook
