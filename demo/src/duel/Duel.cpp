#include "Duel.hpp"

#include <ui/Graphics.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace demo::duel {
namespace {

using flipbook::AnimatedSprite;

constexpr std::array<std::size_t, 2> sides{0, 1};

std::array<Fighter, 2> inTheirCorners(const Art& art) {
    return {Fighter(art.fighters[0], 110), Fighter(art.fighters[1], 210)};
}

} // namespace

Duel::Duel(const Art& art) : m_art(art), m_fighters(inTheirCorners(art)) {}

void Duel::step(const Inputs& inputs) {
    for (const std::size_t side : sides) m_fighters[side].step(inputs[side], m_fighters[1 - side]);
    pushApart();
    for (const std::size_t side : sides) m_fighters[side].settle(m_fighters[1 - side]);
    exchangeBlows();
    updateEffects();
    endRound();
    ++m_ticks;
}

void Duel::pushApart() {
    auto& [one, other] = m_fighters;
    const auto shared = flipbook::overlap(one.sprite(), "body", other.sprite(), "body");
    if (!shared) return;
    const float half = flipbook::ui::extent(*shared).x / (one.x() < other.x() ? 2.F : -2.F);
    one.shove(-half);
    other.shove(half);
}

// Both blows are read before either has an effect, so two that land in one tick both count.
void Duel::exchangeBlows() {
    const std::array blows{m_fighters[0].blowOn(m_fighters[1]), m_fighters[1].blowOn(m_fighters[0])};
    for (const std::size_t side : sides)
        if (const auto& blow = blows[side]) m_fighters[side].land(*blow);

    for (const std::size_t side : sides) {
        const auto& blow = blows[side];
        if (!blow) continue;
        m_fighters[1 - side].take(*blow, m_fighters[side]);
        ++(blow->blocked ? m_score.blocks : m_score.hits);

        AnimatedSprite& spark = m_sparks.emplace_back(m_art.sparks);
        spark.play(blow->blocked ? "blocked" : "hit");
        spark.setPosition(blow->place);
        spark.setLayer(1);
    }
}

void Duel::updateEffects() {
    for (AnimatedSprite& spark : m_sparks) spark.update(tick);
    std::erase_if(m_sparks, [](const AnimatedSprite& spark) { return spark.isFinished(); });

    // An afterimage is a copy of the fighter that is held on its frame, and fades as the hold runs out.
    for (const Fighter& fighter : m_fighters) {
        if (!fighter.sprite().number("afterimage") || fighter.sprite().motion().x == 0 || m_ticks % 2 != 0) continue;
        AnimatedSprite& image = m_afterimages.emplace_back(fighter.sprite());
        image.hold(fighter.ticks("afterimage"));
        image.setFill(sf::Color(127, 196, 238));
        image.setLayer(-1);
    }
    for (AnimatedSprite& image : m_afterimages) {
        image.update(tick);
        const double alpha = std::min(image.holdLeft().asSeconds() * 900, 200.0);
        image.setColor(sf::Color(255, 255, 255, static_cast<std::uint8_t>(alpha)));
    }
    std::erase_if(m_afterimages, [](const AnimatedSprite& image) { return image.holdLeft() < tick; });
}

// Once both have played "win" or "lose" to its end.
void Duel::endRound() {
    if (!std::ranges::all_of(m_fighters, [](const Fighter& fighter) { return fighter.sprite().isFinished(); })) return;
    for (const std::size_t side : sides)
        if (!m_fighters[side].hasLost()) ++m_score.rounds[side];
    m_fighters = inTheirCorners(m_art);
}

void Duel::gather(flipbook::SpriteBatch& batch) const {
    batch.clear();
    batch.setOrder(flipbook::DrawOrder::ByY);
    for (const Fighter& fighter : m_fighters) batch.add(fighter.sprite());
    for (const AnimatedSprite& image : m_afterimages) batch.add(image);
    for (const AnimatedSprite& spark : m_sparks) batch.add(spark);
}

} // namespace demo::duel
