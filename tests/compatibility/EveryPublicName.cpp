// A program as users may have written it, with every public name, argument order and result type.
// If a change breaks it, that change breaks them. Add to it; never edit what is here.
#include <flipbook/Animation.hpp>
#include <flipbook/Crowds.hpp>
#include <flipbook/Flipbook.hpp>
#include <flipbook/Formats.hpp>
#include <flipbook/Framework.hpp>
#include <flipbook/Sprite.hpp>

#include <SFML/Graphics.hpp>

#include <fstream>
#include <iostream>
#include <map>

using namespace flipbook;
using namespace std::chrono_literals;

namespace {

void expect(bool holds, const char* what) {
    if (!holds) throw std::logic_error(what);
}

/// Compiles only while the value converts to `T` without narrowing.
template <class T, class Value> void gives(Value&& value) {
    [[maybe_unused]] const T result{std::forward<Value>(value)};
}

class OwnAnimator final : public Animator {
public:
    [[nodiscard]] std::string_view name() const override { return "Own"; }
    [[nodiscard]] Mode mirror() const override { return Mode(*this); }
    [[nodiscard]] Step step(const Place& place) const override {
        return {.frame = (place.frame + 1) % place.frameCount, .state = Mode(*this), .edge = !place.holdEnds};
    }
    [[nodiscard]] bool isBackward() const override { return false; }
    [[nodiscard]] std::size_t firstFrame(std::size_t /*frameCount*/) const override { return 0; }
    [[nodiscard]] int passes() const override { return 0; }
    [[nodiscard]] int roundTrip() const override { return 1; }
};
constexpr OwnAnimator ownAnimator;
constexpr Mode ownMode(ownAnimator);

void useTime() {
    constexpr Duration second = Duration::fromUnits(Duration::unitsPerSecond);
    static_assert(second == 1s && fps(60) * 60 == second && second.units() == 3'528'000'000 && second.asSeconds() == 1);
    Duration time = sf::seconds(1);
    time += second / 2 + 2 * second - second * 0.5;
    time -= -second % 300ms;
    expect(time / second == 3 && time > Duration(), "Duration");
    static_assert(std::is_base_of_v<std::runtime_error, Error>);
}

template <class State> void useState(Mode mode) {
    expect(dynamic_cast<const State*>(&mode.animator()) != nullptr && !mode.name().empty(), "Mode");
}

template <class Subject, class Source> void useSignals(Source& source) {
    const auto full = [](Subject, const Event& event) {
        gives<Event>(Event{event.kind, event.clip, event.frame, event.marker, event.offset, event.count});
    };
    gives<boost::signals2::scoped_connection>(source.onEvent(full));
    source.onEdge([](const Event& event) { expect(event == event, "Event"); }); // NOLINT(misc-redundant-expression)
    source.onBegin([] {});
    source.onEnd(full);
    source.onCycle(full);
    source.onInterrupt(full);
    source.onFrame(full);
    source.onMarker(full);
    source.onMarker("step", full);
}

/// For one that has been started.
template <class P> void usePlayback(P& player) {
    useSignals<P&>(player);
    player.update(10ms);
    player.advanceTo(20ms);
    player.pause();
    player.resume();
    player.setSpeed(2);
    player.reverse();
    player.setMode(Mode::PingPong);
    player.seek(5ms);
    player.seekFrame(0);
    player.restore(player.snapshot());
    expect(player.hasClip() && player.isPlaying() && !player.isPaused() && !player.isFinished(), "Playback");
    gives<double>(player.speed());
    gives<Mode>(player.mode());
    gives<const Animator&>(player.animator());
    gives<std::size_t>(player.frameIndex());
    gives<float>(player.transition());
    gives<Duration>(player.position());
    gives<Duration>(player.playtime());
    gives<std::uint64_t>(player.pass());
    gives<std::span<const Event>>(player.events());
    P copy = player;
    player = std::move(copy);
    player.stop();
}

template <class Value, class P, class C> void useClipCommands(P& player, const C& clip) {
    player.restart(clip, PlayOptions{Mode::ForwardLoop, 2, 1.0, 10ms, false});
    player.play(clip, {.mode = ownMode, .passes = 2, .speed = 1, .offset = 10ms, .keepPhase = true});
    player.select(clip, {});
    player.playOnce(clip, {});
    player.queue(clip, {});
    player.restart(clip);
    player.play(clip);
    player.select(clip);
    player.playOnce(clip);
    player.queue(clip);
    gives<Clip<Value>>(player.clip());
    gives<Value>(player.current());
    gives<Value>(player.next());
    gives<std::vector<Value>>(player.played());
    usePlayback(player);
}

void useAnimation() {
    useState<ForwardOnceAnimator>(Mode::ForwardOnce);
    useState<ForwardLoopAnimator>(Mode::ForwardLoop);
    useState<ReverseOnceAnimator>(Mode::ReverseOnce);
    useState<ReverseLoopAnimator>(Mode::ReverseLoop);
    useState<PingPongAnimator>(Mode::PingPong);
    useState<PingPongReverseAnimator>(Mode::PingPongReverse);
    useState<StoppedAnimator>(Mode::Stopped);
    for (const EventKind kind : {EventKind::Begin, EventKind::Frame, EventKind::Marker, EventKind::Cycle,
                                 EventKind::End, EventKind::Interrupt})
        gives<std::string_view>(toString(kind));

    const Clip<int> clip({{10, 100ms}, Frame<int>{.value = 11, .duration = fps(12), .markers = {"step"}}},
                         ClipOptions{.name = "walk", .mode = Mode::PingPong, .passes = 2, .holdEnds = false});
    expect(clip.name() == "walk" && clip.mode() == Mode::PingPong && clip.passes() == 2 && !clip.holdEnds(), "options");
    expect(clip.frameCount() == 2 && clip.length() > clip.duration(0) && clip.at(0ms) == clip.value(0), "frames");
    expect(clip.markers(1)[0] == "step" && clip != Clip<int>({{1, 1s}}), "markers");
    Player<int> player;
    player.restore(Snapshot<int>());
    player.setRecording(true);
    useClipCommands<int>(player, clip);
}

void useTweens() {
    using namespace ease;
    for (const Easing easing :
         {linear,    hold,      inSine,     outSine,      inOutSine, inQuad,    outQuad,    inOutQuad,
          inCubic,   outCubic,  inOutCubic, inExpo,       outExpo,   inOutExpo, inBack,     outBack,
          inOutBack, inElastic, outElastic, inOutElastic, inBounce,  outBounce, inOutBounce})
        gives<float>(easing(0.5F));
    Tween<float> tween({Keyframe<float>{.value = 0, .duration = 1s, .easing = inQuad, .markers = {"step"}}, {1}},
                       TweenOptions{.name = "fade", .mode = Mode::ForwardLoop, .passes = 2});
    tween.play({.speed = 2});
    tween.restart({.speed = 2});
    tween.play();
    tween.restart();
    tween.setRecording(true);
    expect(tween.value() == 0 && tween.length() == 1s, "Tween");
    usePlayback(tween);
    const Tween<char>::Interpolation jump = [](const char& from, const char& to, float t) { return t < 1 ? from : to; };
    gives<char>(Tween<char>({{'a', 1s}, {'b'}}, {}, jump).value());
    gives<sf::Color>(Tween<sf::Color>({{sf::Color::Red, 1s}}).value());
    gives<sf::Vector2f>(Tween<sf::Vector2f>({{{1, 2}, 1s}}).value());
}

void useSheet(Sheet& loaded) {
    const sf::Image image = loaded.frameImage(0);
    expect(image.saveToFile("frame.png"), "frameImage");
    const Grid grid{.cell = {8, 8}, .margin = 0, .spacing = 0};
    gives<Sheet>(Sheet::fromGrid(image, grid));
    gives<Sheet>(Sheet::fromGrid(image, grid, GridOptions{.repack = true}));
    gives<Sheet>(Sheet::fromGrid("frame.png", grid, {true}));
    gives<Sheet>(Sheet::fromTexture(loaded.texture(loaded.pageCount() - 1), {sf::IntRect({0, 0}, {1, 1})}));

    Sheet sheet = Sheet::fromGrid("frame.png", grid);
    sheet.addClip("a", sheet.row(0));
    sheet.addClip("b", sheet.row(0, 2), {.durations = {1s, 2s}});
    sheet.addClip("c", sheet.range(0, 1),
                  ClipSettings{.fps = 10, .mode = Mode::PingPong, .passes = 1, .holdEnds = true});
    sheet.changeClip("a", {.fps = 5});
    sheet.addMarker("a", 0, "step");
    sheet.addBox("a", 0, "hit", sf::FloatRect({0, 0}, {1, 1}));
    sheet.addPoint("a", 0, "hand", {1, 1});
    sheet.setPivot({4, 8});
    sheet.setSmooth(true);
    expect(sheet.hasClip("default") && sheet.clips()[1] == sheet.clip("a") && sheet != loaded, "Sheet");
    gives<std::span<const SheetClip>>(sheet.clips());
    gives<std::span<const std::string>>(sheet.warnings());

    const SheetFrame& frame = sheet.frames()[0];
    gives<SheetFrame>(SheetFrame{frame.page,
                                 frame.rect,
                                 frame.offset,
                                 frame.size,
                                 frame.pivot,
                                 frame.name,
                                 {Box{frame.boxes[0].name, frame.boxes[0].rect}},
                                 {Point{frame.points[0].name, frame.points[0].position}}});
    const ReloadResult result = sheet.reloadIfChanged();
    expect(!result.reloaded && sheet.reloadIfChanged(1s).error.empty(), "reloadIfChanged");
}

void useLoading(const std::filesystem::path& hero) {
    const LoadLimits limits{
        .fileBytes = 1 << 20, .frames = 100, .side = 512, .pixelBytes = 1 << 24, .nesting = 8, .items = 1000};
    gives<Sheet>(loadSheet("frame.png", LoadOptions{.image = {},
                                                    .grid = Grid{{8, 8}},
                                                    .fps = 10,
                                                    .layers = {},
                                                    .hideLayers = {},
                                                    .repack = true,
                                                    .limits = limits}));
    std::ifstream file(hero, std::ios::binary);
    const std::string bytes(std::istreambuf_iterator<char>(file), {});
    const FileSource files{.name = "hero",
                           .read = [](const std::filesystem::path&) { return std::optional<std::string>(); }};
    gives<Sheet>(loadSheetFromMemory(bytes.data(), bytes.size()));
    gives<Sheet>(loadSheetFromMemory(bytes.data(), bytes.size(), files, {}));
    sf::FileInputStream stream;
    expect(stream.open(hero.string()), "stream");
    gives<Sheet>(loadSheetFromStream(stream));
    gives<Sheet>(loadSheetFromStream(stream, files, {}));
    gives<SheetLoader>(sheetLoader({.fps = 10}));
}

template <class S> void useSpritePlayback(S& sprite) {
    sprite.restore(SpriteSnapshot());
    useClipCommands<std::size_t>(sprite, "run");
    sprite.setFlipX(true);
    sprite.setFlipY(false);
    sprite.setPivot({1, 2});
    expect(sprite.isFlippedX() && !sprite.isFlippedY(), "flip");
    const std::vector<std::byte> bytes = sprite.snapshot().toBytes();
    sprite.restore(SpriteSnapshot::fromBytes(bytes, sprite.sheet()));
    sprite.restore(SpriteSnapshot::fromBytes(bytes, sprite.sheet(), {ownMode}));
}

void useSprites(const Sheet& sheet, sf::RenderTarget& target) {
    AnimatedSprite hero(sheet);
    useSpritePlayback(hero);
    hero.setPosition({1, 2});
    hero.setColor(hero.getColor());
    gives<sf::FloatRect>(hero.getLocalBounds());
    gives<sf::FloatRect>(hero.getGlobalBounds());
    gives<std::optional<sf::FloatRect>>(hero.box("hit"));
    gives<std::vector<sf::FloatRect>>(hero.playedBoxes("hit"));
    gives<std::optional<sf::Vector2f>>(hero.point("hand"));
    hero.drawBoxes(target);
    target.draw(hero);

    sf::Sprite sprite(sheet.texture());
    SpriteAnimation animation(sheet);
    animation.setRecording(true);
    useSpritePlayback(animation);
    animation.update(1ms, sprite);
    animation.advanceTo(1s, sprite);
    animation.applyTo(sprite);
    gives<std::optional<sf::FloatRect>>(animation.box("hit", sprite));
    gives<std::vector<sf::FloatRect>>(animation.playedBoxes("hit", sprite));
    gives<std::optional<sf::Vector2f>>(animation.point("hand", sprite));
    animation.drawBoxes(target, sprite);

    SpriteBatch batch;
    batch.clear();
    batch.add(hero);
    batch.add(sprite);
    expect(batch.drawCalls() == 1, "SpriteBatch");
    target.draw(batch);
}

void useCrowd(const Sheet& sheet, sf::RenderTarget& target) {
    Crowd crowd(sheet);
    useSignals<CrowdId>(crowd);
    const CrowdId id = crowd.add("run", {1, 2});
    const CrowdOptions options{
        .mode = ownMode, .passes = 2, .speed = 1, .offset = 1ms, .randomPhase = true, .removeOnEnd = true};
    expect(crowd.remove(crowd.add("run", {}, options)) && !crowd.contains(CrowdId()), "remove");
    crowd.restart(id, "run", options);
    crowd.play(id, "run", options);
    crowd.restart(id, "idle");
    crowd.play(id, "run");
    crowd.pause(id);
    crowd.resume(id);
    crowd.setSpeed(id, crowd.speed(id));
    crowd.setPosition(id, crowd.getPosition(id));
    crowd.setScale(id, crowd.getScale(id));
    crowd.setRotation(id, crowd.getRotation(id));
    crowd.setFlipX(id, crowd.isFlippedX(id));
    crowd.setFlipY(id, crowd.isFlippedY(id));
    crowd.setColor(id, crowd.getColor(id));
    crowd.update(1ms);
    expect(crowd.clip(id) == crowd.sheet().clip("run") && crowd.frameIndex(id) == 0, "clip");
    expect(!crowd.isPaused(id) && !crowd.isFinished(id) && crowd.size() == 1 && crowd.ids()[0] == id, "state");
    gives<std::span<const sf::Vertex>>(crowd.vertices());
    std::map<CrowdId, std::size_t>()[id] = id.index();
    target.draw(crowd);
    crowd = Crowd(crowd);
    crowd.clear();
}

class OwnModule final : public Module {
public:
    OwnModule() : Module("own", {"sprites"}, 1) {}

    void start(Context& context) override {
        m_host = &context.host();
        context.keep(context.get<SpriteModule>().onReload([](const std::filesystem::path&, const ReloadResult&) {}));
    }
    bool handleEvent(const sf::Event& /*event*/) override { return false; }
    void fixedUpdate(Duration /*step*/) override {}
    void update(Duration /*elapsed*/) override {}
    void draw(sf::RenderTarget& /*target*/, float /*fraction*/) override { m_host->stop(); }
    void stop() override {}

private:
    Host* m_host = nullptr;
};

void useFramework(const std::filesystem::path& hero, sf::RenderWindow& window) {
    Host().add<SpriteModule>();
    Host host(fps(50));
    const Module& own = host.add<OwnModule>();
    expect(own.name() == "own" && own.needs().size() == 1 && own.drawOrder() == 1, "Module");
    auto& sprites = host.add<SpriteModule>(sheetLoader());
    gives<std::shared_ptr<AnimatedSprite>>(sprites.add(AnimatedSprite(sprites.sheet(hero))));
    gives<std::shared_ptr<AnimatedSprite>>(sprites.add(AnimatedSprite(sprites.sheet(hero)), "world"));
    sprites.pause("world");
    sprites.resume("world");
    sprites.setSpeed("world", 2);
    host.start();
    host.pause();
    host.resume();
    host.setSpeed(host.speed());
    gives<std::function<bool(Host&, const sf::Event&)>>(&Host::handleEvent);
    host.advance(1ms);
    expect(host.isRunning() && !host.isPaused(), "Host");
    host.draw(window);
    host.run(window);
}

} // namespace

int main(int argc, char** argv) try {
    expect(argc == 2, "usage: every-public-name hero.aseprite");
    sf::RenderWindow window(sf::VideoMode({64, 64}), "Every public name");
    Sheet sheet = loadSheet(argv[1]);
    useTime();
    useAnimation();
    useTweens();
    useSheet(sheet);
    useLoading(argv[1]);
    useSprites(sheet, window);
    useCrowd(sheet, window);
    useFramework(argv[1], window);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
