// All of a game's animation for one frame, from the positions to the sorted vertices. "speed" is a multiple of the
// speed of the same frame written by hand.
#include "Race.hpp"
#include "Workload.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace flipbook::bench {
namespace {

constexpr float screenWidth = 1920;
constexpr float screenHeight = 1080;

/// One sprite's playback, as a game would write it for itself.
struct HandTimer {
    explicit HandTimer(const Part& part)
        : clip(part.clip), frame(part.phaseMs / part.frameMs()), length(static_cast<float>(part.frameMs()) / 1000),
          used(static_cast<float>(part.phaseMs % part.frameMs()) / 1000) {}

    /// Returns whether the frame has changed.
    bool tick(const Work& footstep) {
        used += 1 / 60.F;
        if (used < length) return false;
        used -= length;
        frame = (frame + 1) % frameCount;
        if (footstep && (frame == 1 || frame == 5)) footstep();
        return true;
    }

    int clip;
    int frame;
    float length;
    float used;
};

struct HandPicture {
    sf::FloatRect bounds;
    sf::IntRect rect;
};

Sheet standingSheet() {
    Sheet sheet = makeSheet(true);
    sheet.setAnchor({0.5F, 1});
    return sheet;
}

std::vector<HandPicture> picturesOf(const Sheet& sheet) {
    std::vector<HandPicture> pictures;
    for (const SheetFrame& frame : sheet.frames())
        pictures.push_back(
            {{sf::Vector2f(frame.offset) - *frame.pivot, sf::Vector2f(compat::extent(frame.rect))}, frame.rect});
    return pictures;
}

const HandPicture& pictureOf(const std::vector<HandPicture>& pictures, const HandTimer& timer) {
    return pictures[static_cast<std::size_t>(timer.clip) * frameCount + static_cast<std::size_t>(timer.frame)];
}

/// Each hero is told its clip by name and its flip every tick, changes clip every two seconds, and has footsteps.
void heroes(benchmark::State& state) {
    const Sheet sheet = standingSheet();
    std::vector<std::string> names;
    names.reserve(clipCount);
    for (int clip = 0; clip < clipCount; ++clip) names.push_back(Part{clip, 0}.name());
    const std::vector<HandPicture> pictures = picturesOf(sheet);
    const auto count = static_cast<std::size_t>(state.range(0));
    const auto clipAt = [](std::size_t hero, std::size_t now) { return (hero * 11 + now) / 120 % clipCount; };
    std::size_t steps = 0;

    struct HandHero {
        sf::Sprite sprite;
        HandTimer timer;
        Work footstep;
    };
    std::vector<HandHero> byHand(count, {sf::Sprite(sheet.texture()), HandTimer({0, 0}), [&] { ++steps; }});
    const auto handFrame = [&, now = std::size_t{0}]() mutable {
        ++now;
        for (std::size_t i = 0; i < count; ++i) {
            auto& [sprite, timer, footstep] = byHand[i];
            const auto clip = static_cast<int>(clipAt(i, now));
            const bool restarts = clip != timer.clip;
            if (restarts) timer = HandTimer({clip, 0});
            if (!timer.tick(footstep) && !restarts) continue;
            const auto& [bounds, rect] = pictureOf(pictures, timer);
            const sf::Vector2i size = compat::extent(rect);
            const sf::Vector2f corner = compat::corner(bounds);
            const bool flip = clip % 2 == 1;
            sprite.setTextureRect(flip ? sf::IntRect(compat::corner(rect) + sf::Vector2i(size.x, 0), {-size.x, size.y})
                                       : rect);
            sprite.setOrigin({flip ? corner.x + static_cast<float>(size.x) : -corner.x, -corner.y});
        }
    };

    std::vector<AnimatedSprite> sprites(count, AnimatedSprite(sheet));
    for (AnimatedSprite& sprite : sprites) sprite.onMarker("step", [&] { ++steps; });
    const auto ourFrame = [&, now = std::size_t{0}]() mutable {
        ++now;
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t clip = clipAt(i, now);
            sprites[i].select(names[clip]);
            sprites[i].setFlipX(clip % 2 == 1);
            sprites[i].update(tick);
        }
    };
    race(state, 480, handFrame, ourFrame);
}

struct HordeCase {
    float screens = 1; ///< The world's width and height.
    bool footsteps = false;
    bool spinning = false; ///< Every member is scaled, rotated and turned in every frame.
};

/// The game's side of a horde: where everybody is. Both contenders are given the same.
struct Horde {
    Horde(std::int64_t count, float screens) : parts(castParts(count)) {
        std::mt19937 random(3);
        std::uniform_real_distribution<float> along(0, screens);
        for (std::size_t i = 0; i < parts.size(); ++i)
            positions.emplace_back(along(random) * screenWidth, along(random) * screenHeight);
    }

    static float scaleOf(std::size_t member, std::size_t now) {
        return 0.75F + static_cast<float>((member + now) % 32) / 64;
    }
    static float degreesOf(std::size_t member, std::size_t now) { return static_cast<float>((member + now) % 360); }
    static bool isFlipped(std::size_t member, std::size_t now) { return (member + now) / 30 % 2 == 1; }

    std::vector<Part> parts;
    std::vector<sf::Vector2f> positions;
};

/// Timers for all; then those in view are sorted with std::sort and written out.
class HandHorde {
public:
    HandHorde(const Sheet& sheet, const Horde& horde, bool spinning, Work footstep)
        : m_horde(horde), m_pictures(picturesOf(sheet)), m_timers(horde.parts.begin(), horde.parts.end()),
          m_footstep(std::move(footstep)), m_spinning(spinning), m_vertices(horde.parts.size() * 6) {}

    void operator()() {
        ++m_now;
        m_inView.clear();
        const float margin = m_spinning ? 24 : cell;
        for (std::uint32_t i = 0; i < m_timers.size(); ++i) {
            m_timers[i].tick(m_footstep);
            const sf::Vector2f at = m_horde.positions[i];
            if (at.x > -margin && at.x < screenWidth + margin && at.y > -margin && at.y < screenHeight + margin)
                m_inView.emplace_back(at.y, i);
        }
        std::ranges::sort(m_inView);
        for (std::size_t i = 0; i < m_inView.size(); ++i) write(&m_vertices[i * 6], m_inView[i].second);
        benchmark::DoNotOptimize(m_vertices.data());
    }

private:
    void write(sf::Vertex* vertex, std::size_t member) const {
        const auto& [bounds, rect] = pictureOf(m_pictures, m_timers[member]);
        const sf::Vector2f size = compat::extent(bounds);
        sf::Vector2f xAxis(1, 0);
        sf::Vector2f yAxis(0, 1);
        if (m_spinning) {
            const float angle = Horde::degreesOf(member, m_now) * std::numbers::pi_v<float> / 180;
            xAxis = sf::Vector2f(std::cos(angle), std::sin(angle)) * Horde::scaleOf(member, m_now);
            yAxis = {-xAxis.y, xAxis.x};
            if (Horde::isFlipped(member, m_now)) xAxis = -xAxis;
        }
        const std::array<sf::Vector2f, 6> corners{{{0, 0}, {0, size.y}, {size.x, 0}, {size.x, 0}, {0, size.y}, size}};
        const sf::Vector2f position = m_horde.positions[member];
        const sf::Vector2f onTexture(compat::corner(rect));
        const sf::Vector2f offset = compat::corner(bounds);
        for (const sf::Vector2f corner : corners) {
            const sf::Vector2f local = offset + corner;
            vertex->position = position + (m_spinning ? xAxis * local.x + yAxis * local.y : local);
            vertex++->texCoords = onTexture + corner;
        }
    }

    const Horde& m_horde;
    std::vector<HandPicture> m_pictures;
    std::vector<HandTimer> m_timers;
    Work m_footstep;
    bool m_spinning;
    std::size_t m_now = 0;
    std::vector<std::pair<float, std::uint32_t>> m_inView;
    std::vector<sf::Vertex> m_vertices;
};

void horde(benchmark::State& state, HordeCase kind) {
    const Sheet sheet = standingSheet();
    Horde world(state.range(0), kind.screens);
    std::size_t steps = 0;
    const Work footstep = kind.footsteps ? Work([&] { ++steps; }) : Work();

    Crowd crowd(sheet);
    for (const Part& part : world.parts) crowd.add(part.name(), {}, {.offset = part.offset()});
    crowd.update({});
    if (footstep) crowd.onMarker("step", footstep);
    SpriteBatch batch;
    batch.setVisibleArea({{0, 0}, {screenWidth, screenHeight}});
    batch.setOrder(DrawOrder::ByY);
    const auto ourFrame = [&, now = std::size_t{0}]() mutable {
        ++now;
        crowd.setPositions(world.positions);
        for (std::size_t i = 0; kind.spinning && i < world.parts.size(); ++i) {
            const CrowdId id = crowd.ids()[i];
            crowd.setScale(id, {Horde::scaleOf(i, now), Horde::scaleOf(i, now)});
            crowd.setRotation(id, Horde::degreesOf(i, now));
            crowd.setFlipX(id, Horde::isFlipped(i, now));
        }
        crowd.update(tick);
        batch.clear();
        batch.add(crowd);
        benchmark::DoNotOptimize(batch.vertices());
    };

    // Everybody moves before each frame, or the processor would learn the outcome of the sort. That is not timed.
    const auto move = [&, random = std::minstd_rand(4)]() mutable {
        for (sf::Vector2f& at : world.positions) at.y += static_cast<float>(random() % 201) / 200 - 0.5F;
    };
    raceFrames(state, std::max(6, static_cast<int>(600'000 / state.range(0))), move,
               HandHorde(sheet, world, kind.spinning, footstep), ourFrame);
}

BENCHMARK(heroes)->Apply(inRounds)->Arg(1'000);
BENCHMARK_CAPTURE(horde, allInView, HordeCase{})->Apply(inRounds)->Arg(100'000);
BENCHMARK_CAPTURE(horde, quarterInViewWithFootsteps, HordeCase{2, true})->Apply(inRounds)->Arg(10'000)->Arg(100'000);
BENCHMARK_CAPTURE(horde, hundredthInView, HordeCase{10})->Apply(inRounds)->Arg(1'000'000);
BENCHMARK_CAPTURE(horde, spinningInView, HordeCase{1, false, true})->Apply(inRounds)->Arg(100'000);

} // namespace
} // namespace flipbook::bench
