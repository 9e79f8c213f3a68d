// Seeded games of one sprite, with random rules, windows and holds, whose slots give commands and edit the sheet.
#include "support/RandomSheet.hpp"

namespace flipbook::test {
namespace {

/// What is done to the sprite at each command and at some events. None of them may change what comes after.
enum class Upset {
    None,
    Snapshot, ///< It takes a snapshot, plays something else while any edit is made, and restores the snapshot.
    Bytes,    ///< The same by way of bytes.
    Throwing  ///< Its slot throws, and the game gives it the time that was dropped.
};

struct Manner {
    unsigned subscription = hearAll;
    bool cutUp = false;
    bool polls = false; ///< Its log has the recorded events in place of those that its slot hears.
    Upset upset = Upset::None;
};

class SoloGame {
public:
    SoloGame(const Scenario& scenario, const Manner& manner)
        : m_manner(manner), m_reactions(scenario.reactions), m_skin(scenario.art, scenario.rules),
          m_otherSkin(scenario.art.again(99), scenario.rules) {
        log.push_back(m_skin.describe());
        subscribe(sprite, manner.subscription, [this](const Event& event) { hear(event); });
        try {
            for (const Throw& dice : scenario.commands) play(dice);
        } catch (...) {
            RC_LOG() << joined(log.begin(), log.end());
            throw;
        }
        m_reactions = Reactions({});
    }

private:
    struct Thrown {
        Duration offset;
    };

    void play(const Throw& dice) {
        act(dice);
        for (const Duration piece : m_manner.cutUp ? cut(timeFrom(dice), dice) : std::vector{timeFrom(dice)})
            pass(piece);
        log.push_back(stateOf(sprite) + looksOf(sprite));
        if (!sprite.hasClip()) return;
        RC_ASSERT(sprite.playtime() >= Duration());
        RC_ASSERT(sprite.position() >= Duration() && sprite.position() <= sprite.clip().length());
        RC_ASSERT(sprite.transition() >= 0 && sprite.transition() <= 1);
    }

    void act(const Throw& dice) {
        if (!isEdit(dice)) log.push_back(direct(sprite, dice));
        const SpriteSnapshot saved = sprite.snapshot();
        const bool rollsBack = m_manner.upset == Upset::Snapshot || m_manner.upset == Upset::Bytes;
        const std::vector<std::byte> bytes = rollsBack ? saved.toBytes() : std::vector<std::byte>();
        if (rollsBack) {
            sprite.restart("names", {.speed = 3});
            sprite.hold(1s);
            sprite.face({-1, -1});
            sprite.setFlipX(!sprite.isFlippedX());
            sprite.playOnce("a");
        }
        if (isEdit(dice)) changeArt(dice);
        if (m_manner.upset == Upset::Snapshot) sprite.restore(saved);
        if (m_manner.upset == Upset::Bytes)
            sprite.restore(SpriteSnapshot::fromBytes(bytes, sprite.sheet(), {everyOther}));
    }

    void changeArt(const Throw& dice) {
        const bool inFirst = sprite.sheet() == m_skin.sheet();
        if (dice.member % 6 != 0) {
            log.push_back((inFirst ? m_skin : m_otherSkin).edit(dice));
            return;
        }
        const RandomSheet& next = inFirst ? m_otherSkin : m_skin;
        sprite.setSheet(next.sheet());
        log.push_back("setSheet" + next.describe());
    }

    void pass(Duration time) {
        m_heard.clear();
        try {
            sprite.update(time);
        } catch (const Thrown& thrown) {
            noteMotion();
            m_now += thrown.offset;
            pass(time - thrown.offset);
            return;
        }
        noteMotion();
        if (m_manner.polls)
            for (const Event& event : sprite.events()) log.push_back(describe(event, m_now));
        if (m_manner.subscription == hearAll) pairs.compareWith(sprite);
        if (m_manner.subscription == hearAll && m_manner.upset == Upset::None) requireSame(m_heard, recorded());
        if (m_manner.polls) checkPlayed();
        m_now += time;
    }

    /// Without the flips, which apply as they are when one asks.
    void noteMotion() {
        const sf::Vector2f motion = sprite.motion();
        travelled += {sprite.isFlippedX() ? -motion.x : motion.x, sprite.isFlippedY() ? -motion.y : motion.y};
    }

    [[nodiscard]] Log recorded() const {
        Log events;
        for (const Event& event : sprite.events()) events.push_back(describe(event, m_now));
        return events;
    }

    void checkPlayed() const {
        const std::vector<std::size_t> played = sprite.played();
        std::size_t count = 0;
        for (const Event& event : sprite.events()) {
            if (event.kind != EventKind::Frame) continue;
            RC_ASSERT(count < played.size());
            if (event.clip != "w") RC_ASSERT(played[count] == sprite.sheet().clip(event.clip).value(event.frame));
            ++count;
        }
        RC_ASSERT(count == played.size());
    }

    void hear(const Event& event) {
        m_heard.push_back(describe(event, m_now));
        if (!m_manner.polls) log.push_back(m_heard.back());
        if (m_manner.subscription == hearAll) pairs.hear(event);
        const Throw* dice = m_reactions.next();
        if (!dice) return;
        act(*dice);
        if (m_manner.upset == Upset::Throwing) throw Thrown{event.offset};
    }

    Manner m_manner;
    Reactions m_reactions;
    RandomSheet m_skin;
    RandomSheet m_otherSkin;
    Duration m_now;
    Log m_heard; ///< In this update.

public:
    AnimatedSprite sprite{m_skin.sheet()};
    Pairs pairs;
    Log log;
    sf::Vector2f travelled;
};

void requireAlike(const SoloGame& expected, const SoloGame& actual) {
    requireSame(expected.log, actual.log);
    requireNear(expected.travelled, actual.travelled);
}

RC_GTEST_PROP(SpritePromise, AnyCutOfTimeGivesTheSameEventsAndState, ()) {
    const unsigned subscription = drawThrow().kind;
    const Scenario scenario;
    requireAlike(SoloGame(scenario, {subscription}), SoloGame(scenario, {subscription, true}));
}

RC_GTEST_PROP(SpritePromise, EventsPairUpAndAgreeWithTheQueries, ()) {
    SoloGame game(Scenario(), {.cutUp = true});
    game.sprite.stop();
    game.sprite.update({});
    RC_ASSERT_FALSE(game.pairs.isRunning());
}

RC_GTEST_PROP(SpritePromise, PollingGivesWhatASlotHearsWhoeverListens, ()) {
    const unsigned subscription = drawThrow().kind;
    Scenario scenario;
    scenario.reactions.clear();
    requireSame(SoloGame(scenario, {}).log, SoloGame(scenario, {subscription, true, true}).log);
}

RC_GTEST_PROP(SpritePromise, ASnapshotItsBytesOrAThrowChangeNothingEvenInASlotOrAcrossAnEdit, ()) {
    const Throw dice = drawThrow();
    const auto upset = choose<Upset>({Upset::Snapshot, Upset::Bytes, Upset::Bytes, Upset::Throwing}, dice.verb);
    const unsigned subscription = dice.amount % 2 == 0 ? hearAll : dice.kind;
    const Scenario scenario;
    RC_LOG() << "upset " << static_cast<int>(upset) << '\n';
    requireAlike(SoloGame(scenario, {subscription}), SoloGame(scenario, {subscription, true, false, upset}));
}

RC_GTEST_PROP(SpritePromise, NoWishStaysStuck, ()) {
    const Throw wish = drawThrow();
    Scenario scenario;
    // A run at a speed of zero is meant to stay where it is.
    for (std::vector<Throw>* script : {&scenario.commands, &scenario.reactions})
        std::erase_if(*script, [](const Throw& dice) { return optionsFrom(dice).speed == 0; });
    SoloGame game(scenario, {.subscription = wish.amount % 2 == 0 ? hearAll : hearNothing});
    AnimatedSprite& sprite = game.sprite;
    RC_LOG() << joined(game.log.begin(), game.log.end());
    const std::string clip = clipNameFrom(wish.clip);
    RC_LOG() << "wants " << clip << '\n';
    sprite.resume();
    sprite.setSpeed(1);
    const auto playUntil = [&](auto done) {
        for (int second = 0; second < 1000 && !done(); ++second) sprite.update(1s);
        // This mode may step over the window for ever.
        const bool forWindow = sprite.waiting().value_or(Waiting()).until == WaitsFor::Window;
        RC_PRE(done() || sprite.mode() != everyOther || !forWindow);
        RC_ASSERT(done());
    };
    const auto nothingWaits = [&] { return !sprite.waiting(); };
    if (wish.verb % 3 == 0) {
        sprite.playOnce(clip);
        bool shown = sprite.clip().name() == clip;
        const boost::signals2::scoped_connection begins =
            sprite.onBegin([&](const Event& event) { shown = shown || event.clip == clip; });
        playUntil([&] { return shown; });
    }
    // Selecting the main clip leaves the queue alone, so that is played first.
    const auto queues = [](const std::string& line) { return line.starts_with("queue"); };
    if (std::ranges::any_of(game.log, queues)) playUntil(nothingWaits);
    sprite.select(clip);
    playUntil(nothingWaits);
    RC_ASSERT(sprite.clip().name() == clip);
}

RC_GTEST_PROP(Rollback, ReplayingFromAnySnapshotGivesTheSameEvents, ()) {
    const Scenario scenario;
    const RandomSheet art(scenario.art, scenario.rules);
    const std::vector<Throw>& script = scenario.commands;
    SpriteAnimation sprite(art.sheet());
    Log heard;
    Duration now;
    sprite.onEvent([&](const Event& event) { heard.push_back(describe(event, now)); });
    std::vector<Duration> times{{}};
    const auto advance = [&](std::size_t step) {
        now = times[step];
        sprite.advanceTo(times[step + 1]);
        heard.push_back(stateOf(sprite) + printed(sprite.current(), sprite.isFlippedX()));
        return std::exchange(heard, {});
    };

    // Snapshots are taken between a command and its update, when most is undelivered.
    std::vector<SpriteSnapshot> snapshots;
    std::vector<Log> history;
    for (const Throw& dice : script) {
        direct(sprite, dice);
        snapshots.push_back(sprite.snapshot());
        times.push_back(times.back() + timeFrom(dice));
        history.push_back(advance(history.size()));
    }
    for (std::size_t rewinds = 0; rewinds < std::min<std::size_t>(3, script.size()); ++rewinds) {
        const std::size_t from = script[rewinds].member % script.size();
        const SpriteSnapshot& saved = snapshots[from];
        sprite.restore(rewinds == 0 ? saved : SpriteSnapshot::fromBytes(saved.toBytes(), art.sheet(), {everyOther}));
        RC_ASSERT(sprite.snapshot() == saved);
        for (std::size_t i = from; i < script.size(); ++i) {
            if (i > from) direct(sprite, script[i]);
            requireSame(history[i], advance(i));
        }
    }
}

} // namespace
} // namespace flipbook::test
