#include "support/Playing.hpp"

#include <flipbook/Framework.hpp>

#include <SFML/Config.hpp>
#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Window/Event.hpp>

#include <algorithm>
#include <functional>
#include <map>

namespace flipbook::test {
namespace {

sf::Event keyPress() {
#if SFML_VERSION_MAJOR >= 3
    return sf::Event::KeyPressed{};
#else
    return {.type = sf::Event::KeyPressed, .key = {}};
#endif
}

/// Notes each call of a hook, and then runs what the test has set for it.
class Probe : public Module {
public:
    Probe(std::string& log, std::string name, std::vector<std::string> needs = {}, int drawOrder = 0)
        : Module(std::move(name), std::move(needs), drawOrder), m_log(log) {}

    void start(Context& given) override {
        context = &given;
        note("start");
    }
    bool handleEvent(const sf::Event& /*event*/) override {
        note("event");
        return consumes;
    }
    void fixedUpdate(Duration step) override {
        gameTime += step;
        note("fixed");
    }
    void update(Duration elapsed) override {
        realTime += elapsed;
        note("update");
    }
    void draw(sf::RenderTarget& /*target*/, float given) override {
        fraction = given;
        note("draw");
    }
    void stop() override { note("stop"); }

    std::map<std::string, std::function<void()>> on;
    Context* context = nullptr;
    bool consumes = false;
    Duration gameTime;
    Duration realTime;
    float fraction = -1;

private:
    void note(const std::string& hook) {
        m_log += hook + ':' + name() + ' ';
        if (on.contains(hook)) on[hook]();
    }

    std::string& m_log;
};

class Nowhere : public sf::RenderTarget {
public:
    [[nodiscard]] sf::Vector2u getSize() const override { return {1, 1}; }
};

class Hosting : public testing::Test {
public:
    Probe& add(std::string name, std::vector<std::string> needs = {}, int drawOrder = 0) {
        return host.add<Probe>(log, std::move(name), std::move(needs), drawOrder);
    }
    std::string take() { return std::exchange(log, {}); }

    std::string log;
    Host host;
    Nowhere target;
};

TEST_F(Hosting, ModulesStartAfterWhatTheyNeedAndStopInReverse) {
    add("game", {"audio"});
    add("menu");
    add("audio");
    host.start();
    EXPECT_EQ(take(), "start:menu start:audio start:game ");
    host.stop();
    EXPECT_EQ(take(), "stop:game stop:audio stop:menu ");
}

TEST_F(Hosting, AFailedStartIsRolledBackAndCanBeTriedAgain) {
    add("a");
    Probe& b = add("b");
    add("c");
    b.on["start"] = [] { throw std::logic_error("no device"); };
    EXPECT_THROW(host.start(), std::logic_error);
    EXPECT_EQ(take(), "start:a start:b stop:a ");
    EXPECT_FALSE(host.isRunning());
    b.on.clear();
    host.start();
    EXPECT_EQ(take(), "start:a start:b start:c ");
}

TEST_F(Hosting, AMissingDoubledOrCircularModuleIsNamed) {
    add("a", {"b"});
    EXPECT_THAT([&] { host.start(); }, refuses("\"a\" needs \"b\"", "missing"));
    EXPECT_THAT([&] { add("a"); }, refuses("two modules named \"a\""));
    add("b", {"c"});
    add("c", {"b"});
    EXPECT_THAT([&] { host.start(); }, refuses("circular", R"("b" needs "c" needs "b")"));
    EXPECT_EQ(take(), "");
}

TEST_F(Hosting, AModuleGetsOnlyWhatItNeeds) {
    Probe& audio = add("audio");
    const Probe& game = add("game", {"audio"});
    host.start();
    EXPECT_EQ(&game.context->get<Probe>(), &audio);
    EXPECT_EQ(&game.context->host(), &host);
    EXPECT_THAT([&] { (void)audio.context->get<Probe>(); }, refuses("\"audio\"", "does not need"));
}

TEST_F(Hosting, DrawingGoesUpTheLayersAndEventsComeDownUntilConsumed) {
    add("hud", {}, 10);
    add("sky", {}, -1);
    add("world").consumes = true;
    host.start();
    take();
    host.draw(target);
    EXPECT_EQ(take(), "draw:sky draw:world draw:hud ");
    EXPECT_TRUE(host.handleEvent(keyPress()));
    EXPECT_EQ(take(), "event:hud event:world ");
}

TEST_F(Hosting, KeptConnectionsAreCutBeforeTheModuleStops) {
    Player<char> player;
    Probe& probe = add("a");
    host.start();
    const auto connection = player.onEnd([] {});
    probe.context->keep(connection);
    for (int i = 0; i < 100; ++i) probe.context->keep(Player<char>().onEnd([] {}));
    bool connectedAtStop = true;
    probe.on["stop"] = [&] { connectedAtStop = connection.connected(); };
    EXPECT_TRUE(connection.connected());
    host.stop();
    EXPECT_FALSE(connectedAtStop);
}

TEST_F(Hosting, TheFixedStepLosesNoTimeAndDrawGetsTheRest) {
    const Probe& probe = add("a");
    host.start();
    for (int i = 0; i < 1000; ++i) host.advance(7ms);
    EXPECT_EQ(probe.gameTime, Duration(7s));
    host.advance(fps(240));
    host.draw(target);
    EXPECT_EQ(probe.fraction, 0.25F);
}

TEST_F(Hosting, ALongFrameCountsAsAQuarterOfASecond) {
    const Probe& probe = add("a");
    host.start();
    host.advance(10s);
    EXPECT_EQ(probe.gameTime, Duration(250ms));
    EXPECT_EQ(probe.realTime, Duration(10s));
}

TEST_F(Hosting, PauseAndSpeedTouchOnlyGameTime) {
    const Probe& probe = add("a");
    host.start();
    host.pause();
    host.advance(100ms);
    EXPECT_EQ(probe.gameTime, Duration());
    host.resume();
    host.setSpeed(0.5);
    host.advance(100ms);
    EXPECT_EQ(probe.gameTime, Duration(50ms));
    EXPECT_EQ(probe.realTime, Duration(200ms));
}

TEST_F(Hosting, StopFromAHookWaitsForThatHookToReturn) {
    add("a").on["fixed"] = [&] {
        host.stop();
        log += "still-here ";
    };
    add("b");
    host.start();
    take();
    host.advance(100ms);
    EXPECT_EQ(take(), "fixed:a still-here stop:b stop:a ");
    host.advance(100ms);
    EXPECT_EQ(take(), "");
}

TEST_F(Hosting, EveryModuleStopsThoughOneThrows) {
    add("a");
    add("b").on["stop"] = [] { throw std::logic_error("stuck"); };
    host.start();
    take();
    EXPECT_THROW(host.stop(), std::logic_error);
    EXPECT_EQ(take(), "stop:b stop:a ");
}

TEST_F(Hosting, TwoHostsKnowNothingOfEachOther) {
    const Probe& mine = add("a");
    {
        Host other(fps(10));
        const Probe& theirs = other.add<Probe>(log, "a");
        host.start();
        other.start();
        other.advance(150ms);
        EXPECT_EQ(theirs.gameTime, Duration(100ms));
        take();
    }
    EXPECT_EQ(take(), "stop:a ");
    EXPECT_EQ(mine.gameTime, Duration());
    EXPECT_TRUE(host.isRunning());
}

TEST_F(Hosting, MisuseIsRefused) {
    Probe& probe = add("a");
    EXPECT_THAT([] { const Host still{Duration()}; }, refuses("must be positive"));
    EXPECT_THAT([&] { host.advance(1ms); }, refuses("before start()"));
    host.start();
    EXPECT_THAT([&] { add("late"); }, refuses("\"late\"", "before start()"));
    EXPECT_THAT([&] { host.advance(-1ms); }, refuses("negative"));
    EXPECT_THAT([&] { host.setSpeed(-1); }, refuses("negative"));
    probe.on["update"] = [&] { host.advance(1ms); };
    EXPECT_THAT([&] { host.advance(1ms); }, refuses("within a module's hook"));
    EXPECT_TRUE(host.isRunning());
}

TEST_F(Hosting, TenThousandModulesStartInTheOrderThatTheyNeed) {
    constexpr int count = 10'000;
    struct Link : Module {
        Link(int number, std::vector<int>& started)
            : Module(std::to_string(number), std::vector(number > 0 ? 2U : 0U, std::to_string(number - 1))),
              m_number(number), m_started(started) {}
        void start(Context& /*context*/) override { m_started.push_back(m_number); }
        int m_number;
        std::vector<int>& m_started;
    };
    std::vector<int> started;
    for (int number = count; number-- > 0;) host.add<Link>(number, started);
    host.start();
    EXPECT_EQ(started.size(), std::size_t{count});
    EXPECT_TRUE(std::ranges::is_sorted(started));
}

} // namespace
} // namespace flipbook::test
