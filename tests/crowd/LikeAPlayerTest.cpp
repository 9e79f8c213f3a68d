// Holds members to sprites, under every command and edit and whatever is subscribed.
#include "Member.hpp"
#include "Texels.hpp"

#include <cmath>
#include <deque>
#include <map>

namespace flipbook::test {
namespace {

/// One member or sprite, with what it was told and what it heard.
struct Track {
    Reactions reactions;
    Log log{};
    std::uint64_t cycles = 0;
    std::uint64_t ends = 0;
};

/// A crowd, and for each member a sprite that is told the same. Each side has its own copy of the sheet.
class Twins {
public:
    /// Slots edit the sheet only if there is one member, as sprites do not keep in step within an update.
    Twins(const Scenario& scenario, unsigned subscription, std::size_t count)
        : m_ourArt(scenario.art, scenario.rules), m_theirArt(scenario.art, scenario.rules) {
        RC_LOG() << m_ourArt.describe() << "\nsubscription " << subscription % 10 << '\n';
        std::vector<Throw> reactions = scenario.reactions;
        if (count > 1) std::erase_if(reactions, isEdit);
        subscribe(m_crowd, subscription, [this](CrowdId id, const Event& event) {
            Member member{m_crowd, id};
            hear(member, m_ours[id.index()], m_ourArt, event);
        });
        for (std::size_t i = 0; i < count; ++i) {
            const Throw dice = scenario.art.again(50 + i);
            m_crowd.add(clipNameFrom(dice.clip), {}, forCrowd(optionsFrom(dice)));
            m_sprites.emplace_back(m_theirArt.sheet()).play(clipNameFrom(dice.clip), optionsFrom(dice));
            subscribe(m_sprites.back(), subscription, [this, i](AnimatedSprite& self, const Event& event) {
                hear(self, m_theirs[i], m_theirArt, event);
            });
            m_ours.push_back({Reactions(reactions)});
            m_theirs.push_back({Reactions(reactions)});
        }
    }

    void give(const Throw& dice) {
        const std::size_t i = dice.member % m_sprites.size();
        Member member{m_crowd, m_crowd.ids()[i]};
        act(member, m_ours[i], m_ourArt, dice);
        act(m_sprites[i], m_theirs[i], m_theirArt, dice);
    }

    void update(Duration elapsed) {
        m_crowd.update(elapsed);
        for (AnimatedSprite& sprite : m_sprites) sprite.update(elapsed);
        m_now += elapsed;
        // Not every time, since asking brings a member up to date.
        if (++m_updates % 3 == 0) return;
        for (std::size_t i = 0; i < m_sprites.size(); ++i)
            requireNear(m_sprites[i].motion(), m_crowd.motion(m_crowd.ids()[i]));
    }

    /// A long update may skip passes, each side in its own way.
    void updateLong(Duration elapsed) {
        m_logsEvents = false;
        update(elapsed);
        m_logsEvents = true;
    }

    void comparePlayedBoxes() {
        const auto widthsOf = [](const auto& actor) {
            std::string widths = "played ";
            for (const sf::FloatRect& box : actor.playedBoxes("tag")) widths += printed(compat::extent(box).x);
            return widths;
        };
        for (std::size_t i = 0; i < m_sprites.size(); ++i) {
            m_ours[i].log.push_back(widthsOf(Member{m_crowd, m_crowd.ids()[i]}));
            m_theirs[i].log.push_back(widthsOf(m_sprites[i]));
        }
    }

    void compare(bool vertices) {
        for (std::size_t i = 0; i < m_sprites.size(); ++i) {
            note(Member{m_crowd, m_crowd.ids()[i]}, m_ours[i]);
            note(m_sprites[i], m_theirs[i]);
            requireSame(m_theirs[i].log, m_ours[i].log);
            if (!vertices) continue;
            RC_ASSERT(texelsOf(m_crowd.vertices(), i) == m_sprites[i].sheet().frames()[m_sprites[i].current()].rect);
        }
    }

private:
    template <class Actor> static void act(Actor& actor, Track& track, RandomSheet& art, const Throw& dice) {
        track.log.push_back(isEdit(dice) ? art.edit(dice) : direct(actor, dice));
    }

    template <class Actor> void hear(Actor& actor, Track& track, RandomSheet& art, const Event& event) {
        if (m_logsEvents) track.log.push_back(describe(event, m_now));
        track.cycles += event.kind == EventKind::Cycle ? event.count : 0;
        track.ends += event.kind == EventKind::End ? 1 : 0;
        const Throw* dice = track.reactions.next();
        if (!dice) return;
        if (dice->member % 2 == 0) track.log.push_back(looksOf(actor));
        act(actor, track, art, *dice);
    }

    template <class Actor> void note(const Actor& actor, Track& track) const {
        track.log.push_back(looksOf(actor) + printed(track.cycles, track.ends));
        track.log.push_back(playbackOf(actor, m_theirArt.sheet()));
    }

    RandomSheet m_ourArt;
    RandomSheet m_theirArt;
    Crowd m_crowd{m_ourArt.sheet()};
    std::deque<AnimatedSprite> m_sprites;
    std::vector<Track> m_ours;
    std::vector<Track> m_theirs;
    Duration m_now;
    int m_updates = 0;
    bool m_logsEvents = true;
};

RC_GTEST_PROP(LikeAPlayer, AMemberDoesWhatASpriteDoesUnderEveryCommandAndEdit, ()) {
    const Throw setup = drawThrow();
    const Scenario scenario;
    Twins twins(scenario, setup.kind, choose<std::size_t>({1, 1, 2, 3}, setup.member));
    for (const Throw& dice : scenario.commands) {
        twins.give(dice);
        if (dice.patience % 4 == 0) twins.compare(setup.hasOptions);
        for (const Duration piece : dice.length % 2 == 0 ? cut(timeFrom(dice), dice) : std::vector{timeFrom(dice)}) {
            twins.update(piece);
            twins.comparePlayedBoxes();
        }
        if (dice.patience % 4 < 2) twins.compare(setup.hasOptions);
    }
    twins.compare(true);
}

RC_GTEST_PROP(LikeAPlayer, LongUpdatesEndInTheSameStateWithTheSameTotals, ()) {
    const Throw setup = drawThrow();
    Scenario scenario;
    scenario.reactions.clear();
    Twins twins(scenario, setup.kind, 1 + setup.member % 2);
    for (int longOnes = 0; const Throw& dice : scenario.commands) {
        twins.give(dice);
        if (dice.patience % 4 != 0 || ++longOnes > 2) continue;
        twins.updateLong(choose<Duration>({5h + 33min, 200s, year, 12 * year}, dice.time) + 1us * dice.amount);
        twins.compare(setup.hasOptions);
        twins.update(fps(60) * (dice.length % 9));
        twins.compare(setup.hasOptions);
    }
}

TEST(LikeAPlayer, ADayOfShortUpdatesLosesNotOneUnit) {
    Sheet sheet = characterSheet();
    sheet.addClip("odd", {0, 1, 2}, {.durations = {333'337us, fps(7), 13h}});
    sheet.addClip("quick", {0, 1, 2}, {.durations = {503'337us, fps(1.7), 599ms}});
    Crowd crowd(sheet);
    std::vector<SpriteAnimation> players;
    for (const auto& [clip, speed] : {std::pair("odd", 1.0), {"quick", 1.0}, {"quick", 0.987}}) {
        crowd.add(clip, {}, {.speed = speed});
        players.emplace_back(sheet).play(clip, {.speed = speed});
    }
    for (Duration time; time < 24h; time += 500'009us) crowd.update(500'009us);
    std::map<std::size_t, Duration> ours;
    crowd.onFrame([&](CrowdId id, const Event& event) { ours.emplace(id.index(), event.offset); });
    crowd.update(3h);

    for (std::size_t i = 0; i < players.size(); ++i) {
        players[i].update(500'009us * (24h / 500'009us + 1));
        players[i].setRecording(true);
        players[i].update(3h);
        EXPECT_EQ(ours.at(i), players[i].events().front().offset) << i;
    }
}

TEST(LikeAPlayer, FramesThatAnEditOrAReloadTookAwayAreNoLongerAmongThosePlayed) {
    for (const bool reloads : {false, true}) {
        Studio studio(trimmedArt(8));
        Sheet sheet = studio.load();
        sheet.addBox("all", 1, "hit", {{0, 0}, {1, 1}});
        AnimatedSprite hero(sheet);
        Crowd crowd(sheet);
        hero.play("all");
        const CrowdId id = crowd.add("all", {});
        hero.update(650ms);
        crowd.update(650ms);
        studio.save(trimmedArt(2));
        if (reloads) ASSERT_TRUE(sheet.reloadIfChanged({}).reloaded);
        else sheet.addClip("all", {0, 1});
        EXPECT_THAT(hero.played(), testing::ElementsAre(0, 1));
        EXPECT_EQ(hero.playedBoxes("hit").size(), 1U);
        EXPECT_EQ(crowd.playedBoxes(id, "hit").size(), 1U);
    }
}

TEST(LikeAPlayer, AMembersPlayedBoxesAreASpritesOverManyFramesAndPasses) {
    Sheet sheet = fighterSheet();
    for (const char* clip : {"cut", "sway"}) sheet.addBox(clip, 1, "tag", {{0, 0}, {1, 1}});
    for (const unsigned subscription : {0U, 1U, 4U, 6U}) {
        for (const char* clip : {"walk", "sway", "cut"}) {
            for (const Duration time : std::vector<Duration>{3s, 45s, year}) {
                const Mode mode = clip == std::string_view("sway") ? Mode::PingPong : Mode::ForwardLoop;
                Crowd crowd(sheet);
                AnimatedSprite hero(sheet);
                subscribe(crowd, subscription, [] {});
                const CrowdId id = crowd.add(clip, {}, {.mode = mode, .passes = 0});
                hero.play(clip, {.mode = mode, .passes = 0});
                crowd.update(time);
                hero.update(time);
                const std::size_t count = crowd.playedBoxes(id, "tag").size();
                if (time == year) EXPECT_THAT(count, testing::AllOf(testing::Ge(256U), testing::Lt(1100U)));
                else EXPECT_EQ(count, hero.playedBoxes("tag").size()) << clip << ' ' << subscription;
            }
        }
    }
}

} // namespace
} // namespace flipbook::test
