// The names that the second release added to players, sprites, crowds and batches. It only has to compile and link.
#include <flipbook/Flipbook.hpp>

#include <SFML/Graphics.hpp>

#include <type_traits>
#include <utility>

using namespace flipbook;
using namespace std::chrono_literals;

namespace {

template <class Expected, class Actual> void is(const Actual& /*value*/) {
    static_assert(std::is_same_v<Expected, Actual>);
}

template <class Subject> void useWindowSignals(Subject& subject) {
    is<boost::signals2::connection>(subject.onOpen([] {}));
    is<boost::signals2::connection>(subject.onOpen("combo", [](const Event&) {}));
    is<boost::signals2::connection>(subject.onClose([] {}));
    is<boost::signals2::connection>(subject.onClose("combo", [](const Event&) {}));
}

template <class Subject> void useHoldsAndWaits(Subject& subject) {
    useWindowSignals(subject);
    subject.hold(80ms);
    is<std::optional<Waiting>>(subject.waiting());
}

template <class Sprite> void useCharacter(const Sheet& sheet) {
    Sprite sprite;
    is<bool>(sprite.hasSheet());
    sprite.setSheet(sheet);
    useHoldsAndWaits(sprite);
    sprite.face({1, 0});
    is<sf::Vector2f>(sprite.facing());
    is<bool>(sprite.inWindow("combo"));
}

} // namespace

void usePlaybackNames(const Sheet& sheet, sf::RectangleShape& shape) {
    static_assert(static_cast<int>(EventKind::Open) == 6 && static_cast<int>(EventKind::Close) == 7);
    const ClipWindow window{.name = "combo", .first = 0, .last = 0};
    const Clip<int> clip({{1, 1s}}, {.windows = {window}});
    is<std::span<const ClipWindow>>(clip.windows());
    is<bool>(window == ClipWindow{"combo", 0, 0} && Transition{"a", "b", "c", "combo", false, true} == Transition());
    is<bool>(Waiting{.clip = "a", .until = WaitsFor::Window, .window = "combo"} == Waiting{"a", WaitsFor::PassEnd});
    is<WaitsFor>(WaitsFor::RunEnd);

    Player<int> player;
    useHoldsAndWaits(player);
    is<bool>(player.inWindow("combo"));
    Tween<float> tween({{0, 1s}, {1}});
    useHoldsAndWaits(tween);

    useCharacter<AnimatedSprite>(sheet);
    useCharacter<SpriteAnimation>(sheet);
    AnimatedSprite(sheet).flash(sf::Color::White, 80ms);
    SpriteAnimation animation(sheet);
    animation.update(1ms, shape);
    animation.advanceTo(2ms, shape);
    animation.applyToShape(shape);
}

void useCrowdNames(const Sheet& sheet) {
    Crowd crowd(sheet);
    useWindowSignals(crowd);
    const CrowdId id = CrowdId::fromInteger(crowd.add("a", {}).toInteger());
    is<std::uint64_t>(id.toInteger());
    crowd.select(id, "a");
    crowd.select(id, "a", {.keepPhase = true});
    crowd.playOnce(id, "a");
    crowd.playOnce(id, "a", {.speed = 2});
    crowd.queue(id, "a");
    crowd.queue(id, "a", {.removeOnEnd = true});
    crowd.stop(id);
    crowd.hold(id, 80ms);
    crowd.reverse(id);
    crowd.setMode(id, Mode::PingPong);
    crowd.seek(id, 1ms);
    crowd.seekFrame(id, 0);
    crowd.face(id, {1, 0});
    crowd.flash(id, sf::Color::White, 80ms);
    crowd.setPositions(std::vector<sf::Vector2f>(1));
    crowd.restore(id, crowd.snapshot(id));
    crowd.loadFromBytes(crowd.toBytes());
    crowd.loadFromBytes(crowd.toBytes(), {Mode::PingPong});

    const Crowd& asked = crowd;
    is<bool>(asked.inWindow(id, "combo"));
    is<std::optional<Waiting>>(asked.waiting(id));
    is<std::optional<sf::FloatRect>>(asked.box(id, "hit"));
    is<std::vector<sf::FloatRect>>(asked.playedBoxes(id, "hit"));
    is<std::optional<sf::Vector2f>>(asked.point(id, "hand"));
    is<std::vector<CrowdId>>(asked.overlapping("hurt", {{0, 0}, {1, 1}}));
    is<SpriteSnapshot>(asked.snapshot(id));
    is<std::vector<std::byte>>(asked.toBytes());
    is<std::span<const sf::Vector2f>>(asked.getPositions());
    is<sf::Vector2f>(asked.facing(id));

    SpriteBatch batch;
    batch.setVisibleArea({{0, 0}, {1, 1}});
    batch.resetVisibleArea();
    batch.setOrder(DrawOrder::ByY);
    batch.setOrder(DrawOrder::AsAdded);
    batch.add(asked);
    is<std::span<const sf::Vertex>>(std::as_const(batch).vertices());
}
