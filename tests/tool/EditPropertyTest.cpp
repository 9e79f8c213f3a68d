// Random edits of sheet files that are laid out in random ways.
#include "Editing.hpp"
#include "common/DirectionalClip.hpp"

#include <rapidcheck/gtest.h>

#include <random>

namespace flipbook::tool {
namespace {

constexpr std::array<std::string_view, 3> typedFiles{
    R"({"flipbook": 1, "source": "hero.png", "grid": {"cell": [2, 1]}, "anchor": [0.5, 1], "boxes": {"hit": [0, 0, 1, 1]},
        "clips": {"walk_up": {"row": 0, "boxes": {"hit": {"1-2": [1.50, 0, 1, 1]}}}, "walk_down": {"row": 1},
                  "walk": {"ms": [10, 20, 30, 40], "markers": {"step": [1, 3]}, "points": {"hand": {"0": [1, 1]}}},
                  "jab_left": {"frames": [8, 9], "data": {"damage": 3}}, "jab_right": {"range": [12, 15], "fps": 5},
                  "jab": {"windows": {"combo": [0, 1]}, "move": {"1": [2, 0]}, "mode": "ForwardOnce"}},
        "transitions": [{"from": "walk", "to": "jab", "finishPass": true}]})",
    R"({"flipbook": 1, "source": "fox.ase"})",
    R"({"flipbook": 1, "clips": {"a": {"source": "hero.png", "count": 4, "ticks": [1, 2, 3, 4]},
                                 "b": {"source": "fox.ase", "clip": "run"},
                                 "c": {"source": "hero.png", "rects": [[0, 0, 1, 1], [2, 0, 2, 2]], "anchor": [0, 1]}}})"};

constexpr std::array<const char*, 5> oddNames{"hit", "step", "combo", "a\"b\\c", "%s ## 火 // no"};

class EditDice {
public:
    explicit EditDice(std::uint32_t seed) : m_random(seed) {}

    std::size_t below(std::size_t count) { return m_random() % count; }
    template <class All> auto among(const All& all) { return all[below(std::size(all))]; }

    /// The same JSON with other blanks, line ends, trailing commas and numbered comments.
    std::string retype(std::string_view json) {
        const std::string lineEnd = among(std::array{"\n", "\r\n", "\r"});
        const std::size_t tidiness = among(std::array{6U, 20U, 60U});
        std::string typed = below(3) == 0 ? "\xEF\xBB\xBF" : "";
        const auto gap = [&] {
            const std::size_t kind = below(tidiness);
            if (kind == 0) typed += detail::text(" // note", ++comments, ": \"a\", {b] \xE9", lineEnd, '\t');
            if (kind == 1) typed += detail::text("/* note", ++comments, ':', below(2) == 0 ? lineEnd : "", " // */");
            if (kind == 2) typed += lineEnd + "    ";
            if (kind > 3) typed += ' ';
        };
        for (const char letter : json) {
            const bool isMark = std::string_view("{}[]:,").find(letter) != std::string_view::npos;
            if (isMark) gap();
            if ((letter == '}' || letter == ']') && below(4) == 0) typed += ',', gap();
            if (letter != ' ' && letter != '\n') typed += letter;
            if (isMark) gap();
        }
        return typed;
    }

    Edit edit(const Sheet& sheet) {
        const SheetClip clip = among(sheet.clips());
        const std::size_t count = clip.frameCount();
        const Target target{clip.name(), below(2) == 0 ? directionalAround(sheet, clip.name()) : ""};
        const auto kind = static_cast<SpanKind>(below(2));
        std::vector<std::size_t> frames(1 + below(3));
        for (std::size_t& frame : frames) frame = below(count);
        std::vector<Span> spans(below(3));
        for (Span& span : spans)
            span.first = below(count), span.last = kind == SpanKind::Marker ? span.first : count - 1;
        std::vector<Duration> durations = durationsOf(clip);
        durations[below(count)] = fps(20) * (1 + below(5));

        switch (below(14)) {
        case 0: return AddClips{{{among(oddNames), {below(3), below(3)}}}};
        case 1: return RenameClip{target.directional.empty() ? target.clip : target.directional, among(oddNames)};
        case 2: return RemoveClip{clip.name()};
        case 3:
        case 4: return SetFrames{target, frames};
        case 5: return SetTiming{target, durations, static_cast<TimeUnit>(below(3))};
        case 6: return SetMode{target, among(detail::clipModes()), static_cast<int>(below(3)), below(2) == 0};
        case 7:
        case 8: return SetSpans{target, kind, among(oddNames), spans};
        case 9: return rule(sheet);
        default: return item(target, frames);
        }
    }

    int comments = 0;

private:
    SetRule rule(const Sheet& sheet) {
        if (!sheet.transitions().empty() && below(2) == 0) return {among(sheet.transitions()), {}};
        return {{}, Transition{among(sheet.clips()).name(), among(sheet.clips()).name()}};
    }

    SetItem item(const Target& target, const std::vector<std::size_t>& frames) {
        const sf::Vector2f at(static_cast<float>(1 + below(3)), 0.1F);
        const std::array<std::pair<ItemKey, ItemValue>, 6> items{
            {{{ItemKind::Boxes, "hit"}, Boxes(1 + below(2), {at, at})},
             {{ItemKind::Point, "hand"}, Point{{}, at, 90, true}},
             {{ItemKind::Pivot}, at},
             {{ItemKind::Move}, at},
             {{ItemKind::Data, "damage"}, double{at.x}},
             {{ItemKind::Data, oddNames.back()}, std::string(among(oddNames))}}};
        const auto [key, value] = among(items);
        const bool removes = key.kind != ItemKind::Pivot && below(3) == 0;
        return {target, static_cast<Scope>(below(3)), frames, key, removes ? ItemValue() : value};
    }

    std::minstd_rand m_random;
};

/// A clip's points and pivot also go to the other frames that show its pictures.
bool reachesOtherClips(const Edit& edit) {
    const auto* item = std::get_if<SetItem>(&edit);
    if (item)
        return item->scope == Scope::Sheet || item->key.kind == ItemKind::Point || item->key.kind == ItemKind::Pivot;
    return std::holds_alternative<SetFrames>(edit) || std::holds_alternative<RemoveClip>(edit);
}

/// Holds an edit to what it says that it does.
struct Outcome {
    const Sheet& before;
    const Sheet& after;

    void operator()(const SetItem& edit) const {
        const SheetClip clip = after.clip(edit.target.clip);
        for (const std::size_t frame : edit.frames) {
            const bool mayBeShared = edit.scope == Scope::Sheet && reachesOtherClips(SetItem{{}, {}, {}, edit.key, {}});
            const bool mayBeTheSources = edit.scope == Scope::Sheet && edit.key.kind == ItemKind::Move;
            RC_ASSERT(mayBeShared || mayBeTheSources ||
                      valueOf(after.frames()[clip.value(frame)], edit.key) == edit.value);
        }
    }
    void operator()(const SetTiming& edit) const {
        // Milliseconds are written to three decimals.
        for (std::size_t frame = 0; frame < edit.durations.size(); ++frame)
            RC_ASSERT(std::abs((after.clip(edit.target.clip).duration(frame) - edit.durations[frame]).asSeconds()) <
                      1e-6);
    }
    void operator()(const SetSpans& edit) const {
        const std::set wanted(edit.spans.begin(), edit.spans.end());
        RC_ASSERT(std::ranges::equal(spansOf(after.clip(edit.target.clip), edit.kind, edit.name), wanted));
    }
    void operator()(const SetMode& edit) const {
        const SheetClip clip = after.clip(edit.target.clip);
        RC_ASSERT(clip.mode() == edit.mode && ownPassesOf(clip) == edit.passes && clip.holdEnds() == edit.holdEnds);
    }
    void operator()(const SetFrames& edit) const {
        const SheetClip old = before.clip(edit.target.clip);
        const SheetClip now = after.clip(edit.target.clip);
        RC_ASSERT(now.frameCount() == edit.order.size() && now.mode() == old.mode());
        for (std::size_t frame = 0; frame < edit.order.size(); ++frame) {
            const std::size_t was = edit.order[frame];
            RC_ASSERT(makers::spell(after.frameImage(now.value(frame))) ==
                      makers::spell(before.frameImage(old.value(was))));
            RC_ASSERT(std::abs((now.duration(frame) - old.duration(was)).asSeconds()) < 1e-6);
            for (const ItemKey& key :
                 {ItemKey{ItemKind::Boxes, "hit"}, ItemKey{ItemKind::Move}, ItemKey{ItemKind::Data, "damage"}})
                RC_ASSERT(valueOf(after.frames()[now.value(frame)], key) ==
                          valueOf(before.frames()[old.value(was)], key));
        }
    }
    void operator()(const auto& /*edit*/) const {}
};

void checkOtherClips(const Sheet& before, const Sheet& after, const Edit& edit) {
    Target target;
    std::visit(
        [&](const auto& each) {
            if constexpr (requires { each.target; }) target = each.target;
        },
        edit);
    // Where the file had replaced a clip of the art, that one is back.
    if (const auto* renaming = std::get_if<RenameClip>(&edit)) target.clip = renaming->name;
    for (const SheetClip& clip : before.clips()) {
        const bool isTarget =
            clip.name() == target.clip ||
            (!target.directional.empty() && directionalAround(before, clip.name()) == target.directional);
        if (!isTarget && !reachesOtherClips(edit) && after.hasClip(clip.name()))
            RC_ASSERT(factsOf(after, after.clip(clip.name())) == factsOf(before, clip));
    }
}

RC_GTEST_PROP(RandomEdits, DoWhatTheySayKeepEveryCommentAndUndoToTheVeryBytes, (std::uint32_t seed)) {
    static const ArtFolder folder;
    EditDice dice(seed);
    const std::string typed = dice.retype(dice.among(typedFiles));
    Document document(folder.write("typed.flipbook", typed));
    RC_ASSERT(JsonFile(typed).text() == typed);

    for (int step = 0; step < 4; ++step) {
        const Sheet before = document.sheet();
        const std::string bytes = document.bytes();
        const Edit edit = dice.edit(before);
        RC_LOG() << bytes << "\nedit of kind " << edit.index() << '\n';
        try {
            document.apply(edit);
        } catch (const Error& error) {
            RC_LOG() << error.what() << '\n';
            RC_ASSERT(document.bytes() == bytes);
            using testing::HasSubstr;
            RC_ASSERT(testing::Value(error.what(), testing::AnyOf(HasSubstr("already"), HasSubstr("has no clip"),
                                                                  HasSubstr("comes from"), HasSubstr("no frames"),
                                                                  HasSubstr("take frames from"))));
            continue;
        }
        RC_LOG() << document.bytes() << '\n';
        std::visit(Outcome{before, document.sheet()}, edit);
        checkOtherClips(before, document.sheet(), edit);
    }
    for (int comment = 1; comment <= dice.comments; ++comment)
        RC_ASSERT(document.bytes().find(detail::text("note", comment, ':')) != std::string::npos);
    if (typed.find("\r\n") != std::string::npos)
        RC_ASSERT(std::ranges::count(document.bytes(), '\r') == std::ranges::count(document.bytes(), '\n'));

    document.save();
    RC_ASSERT(factsOf(loadSheet(document.path())) == factsOf(document.sheet()));
    while (document.canUndo()) document.undo();
    document.save();
    RC_ASSERT(bytesOf(document.path()) == typed);
}

} // namespace
} // namespace flipbook::tool
