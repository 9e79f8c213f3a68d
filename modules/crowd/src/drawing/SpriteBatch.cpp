// Decides what of each sprite and crowd goes into a batch.
#include <flipbook/AnimatedSprite.hpp>
#include <flipbook/Crowd.hpp>
#include <flipbook/Error.hpp>
#include <flipbook/SpriteBatch.hpp>
#include <flipbook/detail/Batchable.hpp>

#include "Batch.hpp"
#include "CrowdState.hpp"

#include <crowd/Pieces.hpp>
#include <sprite/ShownFrame.hpp>

#include <SFML/Graphics/View.hpp>

#include <cmath>

namespace flipbook {
namespace detail {
namespace {

/// Apart from the usual case, which it would slow down.
FLIPBOOK_NOINLINE void addAnySprite(Batch& batch, const AnimatedSprite& sprite, SortPlace place) {
    const SpriteCore& core = Access::core(sprite);
    const PosedFrame shown = shownBy(core);
    const auto [axes, position] = placingOf(sprite);
    batch.addPicture(*core.sheet, shown.frame->page, transformed(quadOf(*shown.frame, shown.pose), axes), axes,
                     position, Paint::of(sprite.getColor(), core), place, batch.takeRanks(1));
}

class IntoBatch final : public PieceSink {
public:
    explicit IntoBatch(Batch& batch) : PieceSink(batch.area), m_batch(batch) {}

    void add(const Sheet& sheet, const Piece& piece) override {
        m_batch.addPicture(sheet, piece.page, piece.quad, piece.axes, {}, {piece.color}, {0, piece.y},
                           m_batch.takeRanks(1));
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

FLIPBOOK_NOINLINE detail::Batch& SpriteBatch::makeBatch() const {
    m_batch = std::make_unique<detail::Batch>();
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
    if (compat::degreesOf(sprite) == 0 && (!core.extras || sprite.isPlain())) {
        const sf::Vector2f scale = sprite.getScale();
        const sf::Vector2f position = sprite.getPosition();
        if (into.addUpright(*core.sheet, pictureOf(core), core.flipX != core.side().mirrored, core.flipY, scale,
                            detail::translationOf(position, sprite.getOrigin(), scale), sprite.getColor(), position.y))
            return;
    }
    detail::addAnySprite(into, sprite, sprite.sortPlace());
}

void SpriteBatch::add(const sf::Sprite& sprite, int layer) {
    const sf::Texture* texture = compat::textureOf(sprite);
    if (!texture) return;
    detail::Batch& into = batch();
    const detail::Quad upright{detail::cornersOf(sprite.getLocalBounds()),
                               detail::cornersOf(sf::FloatRect(sprite.getTextureRect()))};
    const detail::Placing placing = detail::placingOf(sprite);
    const detail::Quad quad = transformed(upright, placing.axes);
    if (!into.shows(detail::moved(quad.positions, placing.position))) return;
    into.addItem({placing.position, into.addQuad(quad, into.use(*texture)), sprite.getColor()},
                 {sprite.getPosition().y, into.takeRanks(1)});
    into.setLayerAndStep(into.itemCount() - 1, {layer});
}

void SpriteBatch::add(const Crowd& crowd) {
    crowd.state().refreshAll();
    crowd.state().drawing.addTo(batch(), crowd.state());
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
