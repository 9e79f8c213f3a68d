// Decides what of each sprite and crowd goes into a batch.
#include <flipbook/AnimatedSprite.hpp>
#include <flipbook/Error.hpp>
#include <flipbook/SpriteBatch.hpp>

#include "Batch.hpp"
#include "CrowdState.hpp"

#include <crowd/Scan.hpp>

#include <cmath>

namespace flipbook {
namespace detail {
namespace {

/// Whether the corners are finite and some of what they span is in the area.
bool shows(const Batch& batch, const Corners& corners) {
    const auto [x, y] = corners[0] + corners[1] + corners[2] + corners[3];
    return !std::isnan(x + y) && batch.area.meets(Bounds::around(corners));
}

/// Nothing if it does not show.
std::optional<Quad> placedQuad(const Batch& batch, Quad quad, const sf::Transformable& sprite) {
    for (sf::Vector2f& corner : quad.positions) corner = sprite.getTransform().transformPoint(corner);
    return shows(batch, quad.positions) ? std::optional(quad) : std::nullopt;
}

/// For a crowd in which some members are scaled or rotated. Each gets a quad of its own.
bool addPlacedMember(Batch& batch, const CrowdState& crowd, std::size_t member, std::uint32_t texture) {
    const Members& members = crowd.members;
    const Quad& upright = crowd.rows.quads()[crowd.rowOf(member)];
    const Quad quad{members.placements[member].apply(upright.positions), upright.texCoords};
    const sf::Vector2f position = members.positions[member];
    if (!shows(batch, moved(quad.positions, position))) return false;
    batch.add({position, batch.addQuad(quad, texture), members.colors[member]}, position.y);
    return true;
}

/// `firstQuad` is where the quads of the crowd's rows are in the batch.
bool addUprightMember(Batch& batch, const CrowdState& crowd, std::size_t member, std::uint32_t firstQuad) {
    const std::uint32_t row = crowd.rowOf(member);
    const sf::Vector2f position = crowd.members.positions[member];
    const sf::Vector2f from = crowd.rows.quads()[row].positions.front() + position;
    const sf::Vector2f to = crowd.rows.quads()[row].positions.back() + position;
    if (!batch.area.meets({from.x, from.y, to.x, to.y})) return false;
    batch.add({position, firstQuad + row, crowd.members.colors[member]}, position.y);
    return true;
}

void addCrowd(Batch& batch, CrowdState& crowd) {
    crowd.refreshAll();
    const Members& members = crowd.members;
    const Rows& rows = crowd.rows;
    if (members.size() == 0) return;
    const std::uint32_t firstPage = batch.use(crowd.sheet, 0);
    const auto textureOf = [&](std::uint32_t row) {
        return rows[row].page == 0 ? firstPage : batch.use(crowd.sheet, rows[row].page);
    };

    std::uint32_t firstQuad = 0;
    if (!members.placements.isUsed())
        for (std::uint32_t row = 0; row < rows.quads().size(); ++row)
            firstQuad = batch.addQuad(rows.quads()[row], textureOf(row)) - row;

    const bool anyFlashes = crowd.lastFlashEnd > crowd.now;
    const auto addNearby = [&](std::size_t first, std::span<const std::uint16_t> nearby) {
        batch.makeRoom(nearby.size() * (anyFlashes ? 2 : 1));
        for (const std::uint16_t index : nearby) {
            const std::size_t member = first + index;
            const bool added = members.placements.isUsed()
                                   ? addPlacedMember(batch, crowd, member, textureOf(crowd.rowOf(member)))
                                   : addUprightMember(batch, crowd, member, firstQuad);
            if (added && anyFlashes && crowd.isFlashing(member))
                batch.addFlash(members.flashes[member].color, members.positions[member].y);
        }
    };
    scanAll<sf::Vector2f>(members.positions, scanWithin, batch.area.widenedBy(crowd.reachOf(rows.reach())), addNearby);
}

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
    const std::optional<detail::Quad> quad = detail::placedQuad(into, quadOf(*shown.frame, shown.pose), sprite);
    if (!quad) return;
    into.makeRoom(2);
    into.add({{}, into.addQuad(*quad, into.use(*core.sheet, shown.frame->page)), sprite.getColor()},
             sprite.getPosition().y);
    if (core.isFlashing()) into.addFlash(core.looks.flash.color, sprite.getPosition().y);
}

void SpriteBatch::add(const sf::Sprite& sprite) {
    const sf::Texture* texture = compat::textureOf(sprite);
    if (!texture) return;
    detail::Batch& into = batch();
    const detail::Quad upright{detail::cornersOf(sprite.getLocalBounds()),
                               detail::cornersOf(sf::FloatRect(sprite.getTextureRect()))};
    const std::optional<detail::Quad> quad = detail::placedQuad(into, upright, sprite);
    if (!quad) return;
    into.makeRoom(1);
    into.add({{}, into.addQuad(*quad, into.use(*texture)), sprite.getColor()}, sprite.getPosition().y);
}

void SpriteBatch::add(const Crowd& crowd) {
    detail::addCrowd(batch(), crowd.state());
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
