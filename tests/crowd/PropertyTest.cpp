// Seeded games of a whole crowd, whose slots add, remove, command and look at members, and edit the sheet.
#include "Member.hpp"

namespace flipbook::test {
namespace {

/// What the game does besides, after each command. None of it may change what comes after.
enum class Besides {
    Nothing,
    Looking, ///< At every member.
    Saving,  ///< And loading. In a slot that ends the update, and the game gives the rest of its time again.
    Throwing ///< From the slot, after which the game does the same.
};

class CrowdGame {
public:
    CrowdGame(const Scenario& scenario, unsigned subscription, bool cutUp, Besides besides = Besides::Nothing)
        : m_besides(besides), m_reactions(scenario.reactions), m_art(scenario.art, scenario.rules) {
        log.push_back(m_art.describe() + "\n    subscription " + printed(subscription % 10));
        subscribe(m_crowd, subscription, [this](CrowdId id, const Event& event) { hear(id, event); });
        try {
            for (const Throw& dice : scenario.commands) {
                act(dice);
                for (const Duration piece : cutUp ? cut(timeFrom(dice), dice) : std::vector{timeFrom(dice)})
                    pass(piece);
                if (dice.patience % 3 == 0) noteAll();
            }
        } catch (...) {
            RC_LOG() << joined(log.begin(), log.end());
            throw;
        }
        noteAll();
    }

    Log log;

private:
    struct Thrown {};

    void noteAll() {
        for (const CrowdId id : m_crowd.ids()) {
            const Member member{m_crowd, id};
            log.push_back(printed(id.index()) + looksOf(member) + playbackOf(member, m_art.sheet()));
        }
    }

    void act(const Throw& dice) {
        Member member{m_crowd, {}, dice.hasOptions && dice.amount % 4 == 0, dice.hasOptions && dice.length % 5 == 0};
        if (m_crowd.size() > 0) member.id = m_crowd.ids()[dice.member % m_crowd.size()];
        const unsigned kind = dice.kind / 8 % 12;
        std::string words;
        if (m_crowd.size() < 2 || kind == 0) {
            member.id = m_crowd.add(clipNameFrom(dice.clip), {}, member.convert(optionsFrom(dice)));
            words = "add " + looksOf(Member{m_crowd, member.id});
        } else if (kind == 1) {
            m_crowd.remove(member.id);
            words = "remove";
        } else if (kind == 2) {
            words = "look " + looksOf(member);
        } else {
            words = isEdit(dice) ? m_art.edit(dice) : direct(member, dice);
        }
        log.push_back(printed(member.id.index(), member.removeOnEnd) + words);
        if (m_besides == Besides::Saving) m_crowd.loadFromBytes(m_crowd.toBytes(), {everyOther});
        if (m_besides != Besides::Looking) return;
        for (const CrowdId id : m_crowd.ids()) (void)looksOf(Member{m_crowd, id});
        RC_ASSERT(m_crowd.vertices().size() == 6 * m_crowd.size());
    }

    void pass(Duration time) {
        for (bool done = false; !done;) {
            try {
                m_crowd.update(time);
            } catch (const Thrown&) {
                RC_ASSERT(m_stoppedAt.has_value());
            }
            done = !m_stoppedAt;
            const Duration used = std::exchange(m_stoppedAt, std::nullopt).value_or(time);
            m_now += used;
            time -= used;
        }
    }

    void hear(CrowdId id, const Event& event) {
        log.push_back(printed(id.index()) + describe(event, m_now));
        RC_ASSERT(m_now + event.offset >= std::exchange(m_lastMoment, m_now + event.offset));
        const Throw* dice = m_reactions.next();
        if (!dice) return;
        act(*dice);
        if (m_besides == Besides::Saving || m_besides == Besides::Throwing) m_stoppedAt = event.offset;
        if (m_besides == Besides::Throwing) throw Thrown();
    }

    Besides m_besides;
    Reactions m_reactions;
    RandomSheet m_art;
    Crowd m_crowd{m_art.sheet()};
    Duration m_now;
    Duration m_lastMoment;
    std::optional<Duration> m_stoppedAt;
};

void requireNoChangeFrom(Besides besides) {
    const unsigned subscription = drawThrow().kind;
    const Scenario scenario;
    requireSame(CrowdGame(scenario, subscription, false).log, CrowdGame(scenario, subscription, true, besides).log);
}

RC_GTEST_PROP(CrowdPromise, AnyCutOfTimeGivesTheSameEventsInOneOrder, ()) {
    requireNoChangeFrom(Besides::Nothing);
}

RC_GTEST_PROP(CrowdPromise, LookingAtMembersChangesNothing, ()) {
    requireNoChangeFrom(Besides::Looking);
}

RC_GTEST_PROP(CrowdPromise, ACrowdThatIsSavedAndLoadedEvenInASlotPlaysOnAlike, ()) {
    requireNoChangeFrom(Besides::Saving);
}

RC_GTEST_PROP(CrowdPromise, ASlotThatThrowsLosesAndRepeatsNoEvent, ()) {
    requireNoChangeFrom(Besides::Throwing);
}

} // namespace
} // namespace flipbook::test
