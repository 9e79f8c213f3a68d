// Random art in random poses, against a picture that is worked out pixel by pixel.
#include "support/Dice.hpp"
#include "support/Screen.hpp"

#include <flipbook/Crowds.hpp>
#include <flipbook/Sprite.hpp>

#include <SFML/Window/Context.hpp>

#include <array>
#include <cmath>
#include <random>

namespace flipbook::test {
namespace {

constexpr unsigned screenSide = 48;
const sf::Color backdrop(40, 200, 120);

using Channels = std::array<float, 4>;

Channels channelsOf(sf::Color color) {
    return {static_cast<float>(color.r), static_cast<float>(color.g), static_cast<float>(color.b),
            static_cast<float>(color.a)};
}

/// The middle one of nine cells, each of which has other colours.
struct Scene {
    explicit Scene(std::uint32_t seed) : random(seed) {
        cell = {1 + below(6), 1 + below(6)};
        art = compat::makeImage(sf::Vector2u(cell * 3));
        const sf::Vector2i from(below(2), below(2));
        const sf::Vector2i to = cell - sf::Vector2i(below(3), below(3));
        const int alphas = 1 + below(3);
        for (int y = 0; y < 3 * cell.y; ++y) {
            for (int x = 0; x < 3 * cell.x; ++x) {
                const sf::Vector2i at = sf::Vector2i(x, y) - cell;
                const bool isMiddle = x / cell.x == 1 && y / cell.y == 1;
                const bool isMargin = at.x < from.x || at.y < from.y || at.x >= to.x || at.y >= to.y;
                const int alpha = std::array{255, 0, below(256)}[static_cast<std::size_t>(below(alphas))];
                compat::setPixel(art, sf::Vector2u(sf::Vector2i(x, y)), anyColor(isMiddle && isMargin ? 0 : alpha));
            }
        }
        smooth = below(3) == 0;
        ownTexture = below(3) == 0;
        repack = below(2) == 0;
        flipX = below(2) == 0;
        flipY = below(2) == 0;
        if (below(2) == 0) pivot = sf::Vector2f(sf::Vector2i(below(7), below(7))) / 2.F;
        if (below(3) == 0) tint = anyColor(below(2) == 0 ? 255 : below(256));
        if (below(2) == 0) flash = anyColor(below(2) == 0 ? 255 : below(256));

        isWholeZoom = below(3) > 0;
        const auto anyScale = [&] { return (isWholeZoom ? fraction(2, 1) + 1 : fraction(2, 100) + 0.6F) * anySign(); };
        if (below(3) > 0) scale = {anyScale(), anyScale()};
        if (below(2) == 0) degrees = isWholeZoom ? 90 * fraction(4, 1) : fraction(360, 10);
        viewZoom = isWholeZoom ? 1 + fraction(3, 1) : 1 + fraction(1, 100);
        const auto anyPlace = [&] { return fraction(2, below(2) == 0 ? 2 : 1001) / viewZoom; };
        position = {anyPlace(), anyPlace()};
    }

    int below(int end) { return static_cast<int>(random() % static_cast<unsigned>(end)); }
    float fraction(int end, int steps) { return static_cast<float>(below(end * steps)) / static_cast<float>(steps); }
    float anySign() { return below(4) == 0 ? -1 : 1; }
    sf::Color anyColor(int alpha) {
        return sf::Color((static_cast<std::uint32_t>(random()) & ~255U) | static_cast<std::uint32_t>(alpha));
    }

    void place(sf::Transformable& object) const {
        object.setPosition(position);
        object.setScale(scale);
        compat::setRotation(object, degrees);
    }

    /// The frame's own edge stands for all that lies outside it.
    [[nodiscard]] sf::Color drawnAt(sf::Vector2i at) const {
        at = {std::clamp(at.x, 0, cell.x - 1), std::clamp(at.y, 0, cell.y - 1)};
        return compat::getPixel(art, sf::Vector2u(cell + at));
    }

    /// A clear texel has the mean colour of the ink beside it, unless the game owns it.
    [[nodiscard]] Channels texelAt(sf::Vector2i at) const {
        at = {std::clamp(at.x, 0, cell.x - 1), std::clamp(at.y, 0, cell.y - 1)};
        if (drawnAt(at).a > 0 || ownTexture) return channelsOf(drawnAt(at));
        Channels sum{};
        for (int y = std::max(at.y - 1, 0); y < std::min(at.y + 2, cell.y); ++y) {
            for (int x = std::max(at.x - 1, 0); x < std::min(at.x + 2, cell.x); ++x) {
                const Channels other = channelsOf(drawnAt({x, y}));
                for (std::size_t i = 0; i < 4; ++i) sum[i] += other[3] * (i < 3 ? other[i] : 1);
            }
        }
        const float weight = std::max(sum[3], 1.F);
        return {sum[0] / weight, sum[1] / weight, sum[2] / weight, 0};
    }

    [[nodiscard]] Channels sampleAt(sf::Vector2f at) const {
        if (at.x < 0 || at.y < 0 || at.x >= sf::Vector2f(cell).x || at.y >= sf::Vector2f(cell).y) return {};
        if (!smooth) return texelAt(sf::Vector2i(at));
        const sf::Vector2i next(at + sf::Vector2f(0.5F, 0.5F));
        Channels sum{};
        for (const sf::Vector2i back : {sf::Vector2i(0, 0), {0, 1}, {1, 0}, {1, 1}}) {
            const sf::Vector2f away = at - sf::Vector2f(next - back) - sf::Vector2f(0.5F, 0.5F);
            const Channels texel = texelAt(next - back);
            for (std::size_t i = 0; i < 4; ++i) sum[i] += texel[i] * (1 - std::abs(away.x)) * (1 - std::abs(away.y));
        }
        return sum;
    }

    /// What each pixel shows if it is sampled `nudge` away from its centre.
    [[nodiscard]] std::vector<Channels> reference(sf::Vector2f nudge, sf::Color flashing) const {
        sf::Transformable placed;
        place(placed);
        const sf::Transform toSprite = placed.getInverseTransform();
        const sf::Vector2f middle(screenSide / 2.F - 0.5F, screenSide / 2.F - 0.5F);
        const Channels under = channelsOf(backdrop);
        const Channels over = channelsOf(flashing);
        const Channels color = channelsOf(tint);
        std::vector<Channels> pixels(std::size_t{screenSide} * screenSide, under);
        for (unsigned index = 0; index < pixels.size(); ++index) {
            const sf::Vector2f pixel(sf::Vector2u(index % screenSide, index / screenSide));
            const sf::Vector2f local = toSprite.transformPoint((pixel + nudge - middle) / viewZoom);
            const sf::Vector2f plain = pivot.value_or(sf::Vector2f()) + local;
            const sf::Vector2f mirrored = pivot.value_or(sf::Vector2f(cell)) - local;
            const Channels texel = sampleAt({flipX ? mirrored.x : plain.x, flipY ? mirrored.y : plain.y});
            for (std::size_t i = 0; i < 3 && texel[3] > 0; ++i)
                pixels[index][i] = std::lerp(under[i], std::lerp(texel[i] * color[i] / 255, over[i], over[3] / 255),
                                             texel[3] / 255 * color[3] / 255);
        }
        return pixels;
    }

    std::mt19937 random;
    sf::Image art;
    sf::Vector2i cell;
    bool smooth = false;
    bool ownTexture = false;
    bool repack = false;
    bool flipX = false;
    bool flipY = false;
    std::optional<sf::Vector2f> pivot;
    sf::Color tint = sf::Color::White;
    sf::Color flash = sf::Color::Transparent;
    bool isWholeZoom = false;
    sf::Vector2f position;
    sf::Vector2f scale{1, 1};
    float degrees = 0;
    float viewZoom = 1;
};

/// A card may take a pixel whose centre is on a texel's edge for either side, so there is a reference for each choice.
class References {
public:
    References(const Scene& scene, sf::Color flash) : m_viewZoom(scene.viewZoom) {
        constexpr float by = 1.F / 200;
        for (const sf::Vector2f nudge : {sf::Vector2f(by, -by), {by, by}, {-by, by}, {-by, -by}})
            m_pictures.push_back(scene.reference(scene.isWholeZoom ? nudge : nudge * 2.F, flash));
    }

    /// If `oneChoice`, all the pixels have to agree with the same reference, so that no row is doubled or lost.
    [[nodiscard]] int wrongPixelsOf(const sf::Drawable& drawable, bool oneChoice) const {
        const sf::Image seen = capture({screenSide, screenSide}, [&](sf::RenderTarget& target) {
            target.setView(sf::View({0, 0}, sf::Vector2f(screenSide, screenSide) / m_viewZoom));
            target.clear(backdrop);
            target.draw(drawable);
        });
        std::array<int, 4> unlikeOne{};
        const int unlikeAll = countPixels(seen, [&](sf::Color color, unsigned x, unsigned y) {
            const Channels got = channelsOf(color);
            bool isWrong = true;
            for (std::size_t i = 0; i < m_pictures.size(); ++i) {
                const Channels& wanted = m_pictures[i][y * screenSide + x];
                const bool isLike = got == wanted || std::ranges::equal(got, wanted, [](float a, float b) {
                                        return std::abs(a - b) < 6;
                                    });
                unlikeOne[i] += isLike ? 0 : 1;
                isWrong = isWrong && !isLike;
            }
            return isWrong;
        });
        return oneChoice ? std::ranges::min(unlikeOne) : unlikeAll;
    }

private:
    float m_viewZoom;
    std::vector<std::vector<Channels>> m_pictures;
};

RC_GTEST_PROP(ExactPixels, SpritesBatchesAndCrowdsShowTheirOwnTexelsAndNothingElse, ()) {
    static const sf::Context context; // Without one that lasts, each case would connect to the display anew.
    const Scene scene(drawThrow().seed);
    sf::Texture texture;
    RC_ASSERT(texture.loadFromImage(scene.art));
    texture.setSmooth(scene.smooth);
    Sheet sheet = scene.ownTexture ? Sheet::fromGrid(texture, {scene.cell})
                                   : Sheet::fromGrid(scene.art, {scene.cell}, {.repack = scene.repack});
    sheet.setSmooth(scene.smooth);
    sheet.addClip("middle", {4});
    if (scene.pivot) sheet.setPivot(*scene.pivot);
    const auto pose = [&](auto& player) {
        player.play("middle");
        player.setFlipX(scene.flipX);
        player.setFlipY(scene.flipY);
    };

    AnimatedSprite sprite(sheet);
    pose(sprite);
    scene.place(sprite);
    sprite.setColor(scene.tint);
    Crowd crowd(sheet);
    for (int i = 0; i < 3; ++i) crowd.add("middle", {1000, 0});
    const CrowdId id = crowd.add("middle", scene.position);
    crowd.setFlipX(id, scene.flipX);
    crowd.setFlipY(id, scene.flipY);
    crowd.setColor(id, scene.tint);
    if (scene.scale != sf::Vector2f(1, 1)) crowd.setScale(id, scene.scale);
    if (scene.degrees != 0) crowd.setRotation(id, scene.degrees);
    if (scene.flash.a > 0) {
        sprite.flash(scene.flash, 1s);
        crowd.flash(id, scene.flash, 1s);
    }
    SpriteBatch ofSprite;
    ofSprite.add(sprite);
    SpriteBatch ofCrowd;
    ofCrowd.add(crowd);

    const References references(scene, scene.flash);
    RC_ASSERT(references.wrongPixelsOf(sprite, scene.isWholeZoom) == 0);
    RC_ASSERT(references.wrongPixelsOf(crowd, scene.isWholeZoom) == 0);
    RC_ASSERT(references.wrongPixelsOf(ofSprite, scene.isWholeZoom) == 0);
    RC_ASSERT(references.wrongPixelsOf(ofCrowd, scene.isWholeZoom) == 0);
    if (scene.ownTexture || scene.flash.a > 0) return;

    SpriteAnimation animation(sheet);
    pose(animation);
    sf::Sprite gamesOwn(sheet.texture());
    scene.place(gamesOwn);
    gamesOwn.setColor(scene.tint);
    animation.update(1ms, gamesOwn);
    RC_ASSERT(references.wrongPixelsOf(gamesOwn, false) == 0);
}

} // namespace
} // namespace flipbook::test
