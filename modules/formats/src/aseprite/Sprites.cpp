#include "aseprite/Sprites.hpp"

#include "Names.hpp"

#include <algorithm>
#include <cctype>
#include <limits>

namespace flipbook::formats::aseprite {
namespace {

/// Frames in a row whose names differ only by a number: a sprite, or one of its layers or tags.
struct Run {
    std::string_view stem;
    std::size_t first = 0;
    std::size_t count = 0;
    bool isUneven = false; ///< The numbers have gaps or are out of order.
};

using Offsets = std::vector<std::optional<std::ptrdiff_t>>; ///< To add to each tag, where known.

std::vector<Run> runsOf(const std::vector<SheetFrame>& frames) {
    std::vector<Run> runs;
    NumberedName first;
    for (std::size_t frame = 0; frame < frames.size(); ++frame) {
        const NumberedName name = splitName(frames[frame].name);
        if (runs.empty() || name.stem != first.stem || (name.number && name.number == first.number)) {
            runs.push_back({name.stem, frame});
            first = name;
        } else if (name.number && first.number && *name.number != *first.number + runs.back().count) {
            runs.back().isUneven = true;
        }
        ++runs.back().count;
    }
    return runs;
}

/// Whether the text starts or ends with the whole word.
bool mentions(std::string_view text, std::string_view word) {
    const auto isBreak = [&](std::size_t at) { return !std::isalnum(static_cast<unsigned char>(text[at])); };
    if (word.empty() || text.size() <= word.size()) return text == word;
    return (text.starts_with(word) && isBreak(word.size())) ||
           (text.ends_with(word) && isBreak(text.size() - word.size() - 1));
}

/// For frames that are named after their tags.
Offsets byName(const std::vector<Tag>& tags, const std::vector<Run>& runs) {
    Offsets offsets;
    std::vector<bool> taken(runs.size());
    for (const Tag& tag : tags) {
        std::optional<std::size_t> best;
        for (std::size_t run = 0; run < runs.size(); ++run)
            if (!taken[run] && runs[run].count == tag.to - tag.from + 1 && mentions(runs[run].stem, tag.name) &&
                (!best || runs[run].first == tag.from))
                best = run;
        offsets.emplace_back();
        if (!best) continue;
        taken[*best] = true;
        offsets.back() = static_cast<std::ptrdiff_t>(runs[*best].first) - static_cast<std::ptrdiff_t>(tag.from);
    }
    return offsets;
}

/// With Split Layers, "hero (hat)" follows "hero (body)" and shares its tags.
std::vector<Run> withoutLaterLayers(std::vector<Run> runs) {
    const auto title = [](const Run& run) { return run.stem.substr(0, run.stem.find(" (")); };
    const auto sameSprite = [&](const Run& a, const Run& b) { return b.stem.ends_with(')') && title(a) == title(b); };
    runs.erase(std::unique(runs.begin(), runs.end(), sameSprite), runs.end());
    return runs;
}

constexpr int impossible = std::numeric_limits<int>::min();

/// The best way to deal out the tags so far that gives the last of them to one sprite.
struct Choice {
    int score = impossible;
    std::size_t previous = 0; ///< The sprite of the tag before.

    [[nodiscard]] Choice plus(int points) const {
        return score == impossible ? *this : Choice{score + points, previous};
    }
};

/// For each sprite. `before` holds those of the tag before, which is null for the first.
std::vector<Choice> choicesFor(const Tag& tag, const Tag* tagBefore, const std::vector<Choice>& before,
                               const std::vector<Run>& sprites) {
    std::vector<Choice> choices(sprites.size());
    Choice earlier{tagBefore ? impossible : 0};
    for (std::size_t sprite = 0; sprite < sprites.size(); ++sprite) {
        Choice best = earlier.plus(tag.from > 0 ? -2 : 0);
        if (tagBefore) {
            const Choice here{before[sprite].score, sprite};
            const Choice staying = here.plus(tag.from > tagBefore->to ? 1 : -1);
            if (tag.from >= tagBefore->from && staying.score > best.score) best = staying;
            if (here.score > earlier.score) earlier = here;
        }
        const Run& run = sprites[sprite];
        if (tag.to < run.count)
            choices[sprite] = best.plus((tag.to + 1 == run.count ? 2 : 0) + (mentions(tag.name, run.stem) ? 8 : 0));
    }
    return choices;
}

/// Tags are listed sprite by sprite, each sprite's by first frame. Of the ways to deal them out in that order, this
/// finds the one where most tags name their sprite or cover it, and fewest overlap. Empty if there is no way.
Offsets byFit(const std::vector<Tag>& tags, const std::vector<Run>& sprites) {
    std::vector<std::vector<Choice>> choices{choicesFor(tags.front(), nullptr, {}, sprites)};
    for (std::size_t index = 1; index < tags.size(); ++index)
        choices.push_back(choicesFor(tags[index], &tags[index - 1], choices.back(), sprites));

    const auto last = std::ranges::max_element(choices.back(), {}, &Choice::score);
    if (last->score == impossible) return {};
    Offsets offsets(tags.size());
    auto sprite = static_cast<std::size_t>(last - choices.back().begin());
    for (std::size_t index = tags.size(); index-- > 0; sprite = choices[index][sprite].previous)
        offsets[index] = static_cast<std::ptrdiff_t>(sprites[sprite].first);
    return offsets;
}

} // namespace

bool placeTags(SheetBuilder& sheet, std::vector<Tag>& tags) {
    const std::vector<Run> runs = runsOf(sheet.frames);
    if (tags.empty()) return runs.size() > 1;
    if (std::ranges::any_of(runs, &Run::isUneven))
        sheet.load.warn("the frames' numbers have gaps or are out of order, so tags may show the wrong frames: export "
                        "without Ignore Empty, and do not sort the keys of the JSON");
    if (runs.size() < 2) return false;
    constexpr std::size_t mostPairs = 1'000'000;
    if (tags.size() > mostPairs / runs.size()) {
        sheet.load.warn("there are too many tags to match to the frames' names: they count from the first frame");
        return false;
    }

    Offsets offsets = byName(tags, runs);
    bool guessed = false;
    if (!std::ranges::all_of(offsets, [](const auto& offset) { return offset.has_value(); })) {
        Offsets fitted = byFit(tags, withoutLaterLayers(runs));
        guessed = !fitted.empty();
        if (guessed) offsets = std::move(fitted);
    }

    // A tag that holds others comes before them, and no frame is named after it.
    std::ptrdiff_t offset = 0;
    bool moved = false;
    for (std::size_t index = tags.size(); index-- > 0;) {
        offset = offsets[index].value_or(offset);
        const std::ptrdiff_t from = static_cast<std::ptrdiff_t>(tags[index].from) + offset;
        if (offset == 0 || from < 0) continue;
        tags[index].to += static_cast<std::size_t>(from) - tags[index].from;
        tags[index].from = static_cast<std::size_t>(from);
        moved = true;
    }
    if (guessed)
        sheet.load.warn("the sheet holds several sprites or layers, and which of them each tag belongs to is a guess: "
                        "to make it certain, export with the item filename {title}_{tag}_{tagframe}");
    return guessed || moved;
}

} // namespace flipbook::formats::aseprite
