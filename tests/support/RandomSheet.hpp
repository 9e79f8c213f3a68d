// Random sheets, with directions, windows and rules, and random changes to them.
#pragma once

#include "Dice.hpp"
#include "Sheets.hpp"

#include <cmath>

namespace flipbook::test {

/// "w" is directional, and each of its directions has its own frames, timing, markers and windows.
inline std::string clipNameFrom(unsigned number) {
    return choose<const char*>({"a", "b", "c", "d", "w"}, number);
}

/// In half of all art, most pictures have a move. Each picture has its own box "tag" and point "hand". The clip "names"
/// is never played, and keeps the windows known.
inline detail::SheetDescription artFrom(const Throw& dice) {
    static const auto page = std::make_shared<const sf::Image>(patternImage({64, 4}));
    detail::SheetDescription art;
    art.pages = {page};
    for (int i = 0; i < 16; ++i) {
        const auto width = static_cast<float>(i + 1);
        art.pictures.push_back({{.rect = {{4 * i, 0}, {4, 4}},
                                 .size = {4, 4},
                                 .boxes = {{"tag", {{1, 0}, {width, 1}}}},
                                 .points = {{"hand", {width, 1}}}}});
    }
    for (std::size_t i = 4; i < 16 && dice.member % 2 == 0; ++i) art.pictures[i].move = {static_cast<float>(i), -2};
    for (const char* name : {"a", "b", "c", "d", "w_down", "w_right", "w_up"})
        art.clips.push_back({clipFrom(name, dice.again(art.clips.size()))});
    art.clips.push_back({SheetClip({{0, 1s}}, {.name = "names", .windows = {{"x"}, {"y"}}})});
    return art;
}

inline std::string describe(const SheetClip& clip) {
    std::string words = printed(clip.name(), clip.mode(), clip.passes(), clip.holdEnds());
    for (std::size_t i = 0; i < clip.frameCount(); ++i)
        words += printed(clip.duration(i).asSeconds()) + std::string(clip.markers(i).size(), '*');
    for (const auto& [name, first, last] : clip.windows()) words += printed(name, first, last);
    return words;
}

/// All that is drawn for a game: its art and rules, what it does between updates, and what its slots do.
struct Scenario {
    Throw art = drawThrow();
    std::vector<Throw> rules = drawThrows(12);
    std::vector<Throw> commands = drawThrows(25);
    std::vector<Throw> reactions = drawThrows(25);
};

/// A sheet that can be changed in every way, reloads included. Each function returns what it did in words.
class RandomSheet {
public:
    RandomSheet(const Throw& art, const std::vector<Throw>& rules) : m_studio(artFrom(art)) {
        for (const Throw& dice : rules) m_rules += "\n    " + addRule(dice);
    }

    [[nodiscard]] const Sheet& sheet() const { return m_sheet; }

    [[nodiscard]] std::string describe() const {
        std::string words;
        for (unsigned i = 0; i < 5; ++i) words += "\n    " + test::describe(m_sheet.clip(clipNameFrom(i)));
        return words + m_rules;
    }

    std::string edit(const Throw& dice) {
        // A change to a directional clip has to fit each direction, so it is made to one of them.
        const std::string name = dice.clip % 5 == 4 ? choose<const char*>({"w_down", "w_right", "w_up"}, dice.clip / 5)
                                                    : clipNameFrom(dice.clip);
        const std::size_t count = m_sheet.clip(name).frameCount();
        const ClipWindow window = windowFrom(dice, count);
        const std::size_t newCount = 1 + dice.length % 5;
        switch (dice.verb % 8) {
        case 0: m_sheet.changeClip(name, {.durations = durationsFrom(dice, count)}); break;
        case 1: m_sheet.changeClip(name, {.mode = modeFrom(dice.mode), .passes = dice.passes % 3}); break;
        case 2: m_sheet.addMarker(name, dice.frame % count, dice.amount % 2 == 0 ? "m" : "o"); break;
        case 3: m_sheet.addWindow(name, window.first, window.last, window.name); break;
        case 4:
            m_sheet.addClip(name, m_sheet.range(dice.frame % 8, dice.frame % 8 + newCount - 1),
                            {.durations = durationsFrom(dice, newCount), .mode = modeFrom(dice.mode)});
            break;
        case 5: return addRule(dice);
        default:
            m_studio.save(artFrom(dice));
            RC_ASSERT(m_sheet.reloadIfChanged({}).reloaded);
            return "reload" + describe();
        }
        return "edit " + test::describe(m_sheet.clip(name));
    }

private:
    std::string addRule(const Throw& dice) {
        const auto nameOrAny = [](unsigned number) { return number % 3 == 0 ? "*" : clipNameFrom(number / 3); };
        Transition rule{nameOrAny(dice.clip), nameOrAny(dice.again(0).clip)};
        if (dice.kind % 2 == 0) rule.via = clipNameFrom(dice.again(1).clip);
        rule.finishPass = dice.passes % 4 == 0;
        rule.atOnce = dice.passes % 8 == 2;
        rule.keepPhase = dice.phase % 4 == 0;
        if (dice.passes % 2 == 1) {
            const SheetClip from = m_sheet.clip(rule.from == "*" ? "names" : rule.from);
            if (!from.windows().empty()) rule.window = from.windows()[dice.frame % from.windows().size()].name;
        }
        m_sheet.addTransition(rule);
        return "rule " +
               printed(rule.from, rule.to, rule.via, rule.window, rule.finishPass, rule.keepPhase, rule.atOnce);
    }

    Studio m_studio;
    Sheet m_sheet = m_studio.load();
    std::string m_rules;
};

inline bool isEdit(const Throw& dice) {
    return dice.kind % 8 == 0;
}

/// Commands a sprite, or a member that is dressed as one, or turns or flips it.
template <class Actor> std::string direct(Actor& actor, const Throw& dice) {
    if (dice.kind % 8 != 1) return command(actor, dice, clipNameFrom(dice.clip));
    const auto along = [](unsigned number) { return choose<float>({-1, 0, 1, 1.1F, -3}, number); };
    if (dice.verb % 4 == 0) return actor.setFlipX(dice.amount % 2 == 0), "setFlipX";
    if (dice.verb % 8 == 1) return actor.setFlipY(dice.amount % 2 == 0), "setFlipY";
    if (dice.verb % 8 == 5) {
        if constexpr (requires { actor.flash({}, {}); }) actor.flash(sf::Color::Red, 50ms * (dice.amount % 9));
        return "flash";
    }
    actor.face({along(dice.amount), along(dice.length)});
    return "face " + printed(along(dice.amount), along(dice.length));
}

/// The answers to the queries that sprites and members share.
template <class Actor> std::string looksOf(const Actor& actor) {
    if (!actor.hasClip()) return "no clip";
    const sf::FloatRect box = actor.box("tag").value();
    const sf::Vector2f hand = actor.point("hand").value();
    return printed(actor.clip().name(), actor.frameIndex(), actor.isPaused(), actor.isFinished(), actor.speed(),
                   actor.inWindow("x"), actor.inWindow("y"), actor.waiting(), compat::corner(box).x,
                   compat::corner(box).y, compat::extent(box).x, hand.x, hand.y, actor.holdLeft(),
                   actor.shownDirection().value_or(ShownDirection()).towards.x);
}

/// Sums of motion depend a little on how they are cut, so they are compared apart from the logs.
inline void requireNear(sf::Vector2f expected, sf::Vector2f actual) {
    const float tolerance = 0.01F + 1e-5F * std::hypot(expected.x, expected.y);
    RC_ASSERT(std::hypot(expected.x - actual.x, expected.y - actual.y) <= tolerance);
}

inline std::string hexOf(std::span<const std::byte> bytes) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text;
    for (const std::byte byte : bytes)
        text += {digits[std::to_integer<unsigned>(byte) / 16], digits[std::to_integer<unsigned>(byte) % 16]};
    return text;
}

} // namespace flipbook::test
