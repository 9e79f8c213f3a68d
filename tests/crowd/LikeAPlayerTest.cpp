#include "support/Dice.hpp"
#include "support/Sheets.hpp"

#include <flipbook/Crowd.hpp>

#include <map>

namespace flipbook::test {
namespace {

using Lines = std::vector<std::string>;

Sheet randomSheet() {
    static const sf::Image image = patternImage({32, 4});
    Sheet sheet = Sheet::fromGrid(image, {.cell = {4, 4}});
    const std::vector<Throw> clips = drawThrows(3, 3);
    for (std::size_t i = 0; i < clips.size(); ++i) {
        const Throw& dice = clips[i];
        const std::vector<Duration> durations = durationsFrom(dice);
        sheet.addClip(
            std::to_string(i), sheet.range(i, i + durations.size() - 1),
            {.durations = durations, .mode = modeFrom(dice[6]), .passes = dice[7] % 3, .holdEnds = dice[7] % 2 == 0});
        if (i > 0) sheet.addMarker(std::to_string(i), dice[5] % durations.size(), "m");
    }
    return sheet;
}

CrowdOptions crowdOptionsFrom(const Throw& dice) {
    const PlayOptions options = optionsFrom(dice);
    return {options.mode, options.passes, options.speed, options.offset};
}

void order(Crowd& crowd, CrowdId id, const Throw& dice) {
    switch (dice[0] % 6) {
    case 0: crowd.restart(id, std::to_string(dice[1] % 3), crowdOptionsFrom(dice)); break;
    case 1: crowd.play(id, std::to_string(dice[1] % 3), crowdOptionsFrom(dice)); break;
    case 2: crowd.pause(id); break;
    case 3: crowd.resume(id); break;
    case 4: crowd.setSpeed(id, speedFrom(dice[1])); break;
    default: crowd.setFlipY(id, dice[1] % 2 == 0); break;
    }
}

void order(SpriteAnimation& player, const Throw& dice) {
    switch (dice[0] % 6) {
    case 0: player.restart(std::to_string(dice[1] % 3), optionsFrom(dice)); break;
    case 1: player.play(std::to_string(dice[1] % 3), optionsFrom(dice)); break;
    case 2: player.pause(); break;
    case 3: player.resume(); break;
    case 4: player.setSpeed(speedFrom(dice[1])); break;
    default: break;
    }
}

/// Which events are heard decides which of the crowd's paths a member takes, so try every kind.
template <class Subject, class Slot> void subscribe(Subject& subject, unsigned choice, Slot slot) {
    if (choice == 1) subject.onEvent(slot);
    if (choice == 2) subject.onEdge(slot);
    if (choice == 3 || choice == 5) subject.onEnd(slot);
    if (choice == 4 || choice == 5) subject.onMarker(slot);
}

/// A crowd, and beside each member a player that is told the same.
class Twins {
public:
    struct Record {
        Lines events;
        std::uint64_t cycles = 0;
        std::uint64_t ends = 0;
        std::size_t heard = 0;
    };

    Twins(unsigned choice, std::vector<Throw> reactions) : m_reactions(std::move(reactions)) {
        subscribe(crowd, choice, [this](CrowdId id, const Event& event) {
            if (const Throw* dice = hear(ours[id.index()], event)) order(crowd, id, *dice);
        });
        for (const Throw& dice : drawThrows(1, 20)) {
            const std::string clip = std::to_string(dice[1] % 3);
            const std::size_t index = crowd.add(clip, {}, crowdOptionsFrom(dice)).index();
            players.emplace_back(crowd.sheet()).play(clip, optionsFrom(dice));
            subscribe(players.back(), choice, [this, index](SpriteAnimation& self, const Event& event) {
                if (const Throw* reaction = hear(theirs[index], event)) order(self, *reaction);
            });
        }
        ours.resize(players.size());
        theirs.resize(players.size());
    }

    void give(const Throw& dice) {
        const std::size_t index = dice[6] % players.size();
        order(crowd, crowd.ids()[index], dice);
        order(players[index], dice);
    }

    void update(Duration elapsed) {
        crowd.update(elapsed);
        for (SpriteAnimation& player : players) player.update(elapsed);
    }

    void compare(bool everyEvent) {
        for (std::size_t i = 0; i < players.size(); ++i) {
            const CrowdId id = crowd.ids()[i];
            const SpriteAnimation& player = players[i];
            const Lines events = std::exchange(ours[i].events, {});
            const Lines expected = std::exchange(theirs[i].events, {});
            if (everyEvent) RC_ASSERT(events == expected);
            RC_ASSERT(std::pair(ours[i].cycles, ours[i].ends) == std::pair(theirs[i].cycles, theirs[i].ends));
            RC_ASSERT(
                std::tuple(crowd.clip(id).name(), crowd.frameIndex(id), crowd.isPaused(id), crowd.isFinished(id)) ==
                std::tuple(player.clip().name(), player.frameIndex(), player.isPaused(), player.isFinished()));
            RC_ASSERT(crowd.vertices()[6 * i].texCoords.x == 4 * static_cast<float>(player.current()));
        }
    }

    Crowd crowd{randomSheet()};
    std::vector<SpriteAnimation> players;
    std::vector<Record> ours;
    std::vector<Record> theirs;

private:
    /// Returns the command that the slot is to give, if any.
    const Throw* hear(Record& record, const Event& event) {
        record.events.push_back(describe(event, {}));
        record.cycles += event.kind == EventKind::Cycle ? event.count : 0;
        record.ends += event.kind == EventKind::End ? 1 : 0;
        const std::size_t turn = record.heard++;
        return turn < m_reactions.size() && m_reactions[turn][7] % 3 == 0 ? &m_reactions[turn] : nullptr;
    }

    std::vector<Throw> m_reactions;
};

unsigned drawSubscription() {
    return drawThrows(1, 1)[0][0] % 6U;
}

RC_GTEST_PROP(LikeAPlayer, AMemberShowsTheSameFramesAndFiresTheSameEvents, ()) {
    const unsigned subscription = drawSubscription();
    Twins twins(subscription, drawThrows(0, 20));
    for (const Throw& dice : drawThrows(1, 12)) {
        twins.give(dice);
        twins.compare(true);
        for (const Duration piece : cut(10ms * (dice[7] % 150), dice)) twins.update(piece);
        twins.compare(true);
    }
}

RC_GTEST_PROP(LikeAPlayer, LongUpdatesEndInTheSameStateWithTheSameTotals, ()) {
    // A subscriber to markers hears hundreds of passes of each such update, and adds nothing here.
    Twins twins(choose<unsigned>({0, 0, 3, 3, 0, 3, 0, 3, 0, 2}, drawThrows(1, 1)[0][0]), {});
    for (const Throw& dice : drawThrows(1, 4)) {
        twins.give(dice);
        twins.update(choose<Duration>({5h + 33min, 11h + 5min, 200s, year, 12 * year}, dice[7]) + 1us * dice[6]);
        twins.compare(false);
        twins.update(fps(60) * (dice[5] % 9));
        twins.compare(true);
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

RC_GTEST_PROP(CrowdPromise, AnyCutOfTimeGivesOneOrderThoughSlotsAddRemoveAndCommandOthers, ()) {
    const Sheet sheet = randomSheet();
    const unsigned subscription = drawSubscription();
    const std::vector<Throw> script = drawThrows(1, 12);
    const std::vector<Throw> reactions = drawThrows(0, 60);
    const auto perform = [&](bool cutUp) {
        Crowd crowd(sheet);
        Lines lines;
        Duration now;
        const auto act = [&](const Throw& dice) {
            CrowdOptions options = crowdOptionsFrom(dice);
            options.removeOnEnd = dice[7] % 2 == 0;
            if (crowd.size() < 3 || dice[6] % 4 == 0) crowd.add(std::to_string(dice[1] % 3), {}, options);
            else if (dice[6] % 7 == 0) crowd.remove(crowd.ids()[dice[7] % crowd.size()]);
            else order(crowd, crowd.ids()[dice[7] % crowd.size()], dice);
        };
        std::size_t reacted = 0;
        subscribe(crowd, subscription, [&](CrowdId id, const Event& event) {
            lines.push_back(std::to_string(id.index()) + ' ' + describe(event, now));
            if (reacted < reactions.size()) act(reactions[reacted++]);
        });
        for (const Throw& dice : script) {
            act(dice);
            const Duration total = 10ms * (dice[7] % 150);
            for (const Duration piece : cutUp ? cut(total, dice) : std::vector{total}) {
                crowd.update(piece);
                now += piece;
            }
            for (const CrowdId id : crowd.ids())
                lines.push_back(std::to_string(id.index()) + " shows " + std::to_string(crowd.frameIndex(id)));
        }
        return lines;
    };
    RC_ASSERT(perform(false) == perform(true));
}

} // namespace
} // namespace flipbook::test
