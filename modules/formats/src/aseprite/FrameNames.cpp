#include "aseprite/FrameNames.hpp"

#include <algorithm>
#include <functional>

namespace flipbook::formats::aseprite {
namespace {

constexpr std::string_view decimalDigits = "0123456789";
constexpr std::uint64_t highestNumber = 1 << 20; ///< Anything higher is a date or the like.

bool isLetterOrDigit(char each) {
    return (each & 0x80) != 0 || isDigit(each) || ((each | 0x20) >= 'a' && (each | 0x20) <= 'z');
}

NumberedName numberedNameOf(std::string_view name, const NameSet& tags) {
    // A tag of one frame gets no number, so any digits are the tag's own.
    const std::string_view title = asStem(name.substr(0, name.rfind('.')));
    if (isSplitByTag(title, tags)) return {title, {}};
    const NumberedName split = splitName(name);
    return {asStem(split.stem), split.number.value_or(0) > highestNumber ? std::nullopt : split.number};
}

/// "{tag}{frame}" makes "hit20" of frame 0 of the tag "hit2". Returns the name split so, if there is such a tag.
std::optional<NumberedName> splitAfterTag(std::string_view name, const NumberedName& plain, const NameSet& tags) {
    constexpr std::size_t mostTagDigits = 3;
    const std::size_t start = name.find_first_of(decimalDigits, plain.stem.size());
    const std::string_view digits = name.substr(start, name.find_first_not_of(decimalDigits, start) - start);
    for (std::size_t count = std::min(digits.size() - 1, mostTagDigits); count > 0; --count) {
        const std::string_view stem = name.substr(0, start + count);
        const Mentions mentions = mentionsIn(stem, tags);
        const std::optional<Mention>& tag = mentions[WholeStem] ? mentions[WholeStem] : mentions[EndOfStem];
        if (tag && tag->name.size() > count) return NumberedName{stem, splitName(digits.substr(count)).number};
    }
    return {};
}

bool rises(const NumberedFrames& frames) {
    return std::ranges::adjacent_find(frames, std::greater_equal(), &NumberedFrame::number) == frames.end();
}

/// A tool that sorts the keys of JSON puts "run 10" before "run 2", which can be undone.
void putInOrder(Series& series, bool namesAreSorted) {
    if (series.isNumbered && !rises(series.frames)) {
        NumberedFrames sorted = series.frames;
        std::ranges::sort(sorted);
        series.isOutOfOrder = !namesAreSorted || !rises(sorted);
        if (series.isOutOfOrder) series.isNumbered = false;
        else series.frames = std::move(sorted);
    }
    if (!series.isNumbered)
        for (std::size_t position = 0; position < series.frames.size(); ++position)
            series.frames[position].number = position;
}

void markThoseWithNoTag(std::vector<Series>& all, const std::vector<detail::Picture>& frames, const NameSet& tags) {
    // That which ends the name of a tag does not count.
    const auto punctuationAfterStem = [&](const Series& series) {
        constexpr std::size_t mostInATag = 8;
        if (!series.isNumbered) return std::string_view::npos;
        const std::string_view name = frames[series.frames.front().index].name;
        const std::size_t count = name.substr(series.stem.size()).find_first_not_of(namePunctuation);
        for (std::size_t own = std::min(count, mostInATag); own > 0; --own) {
            const Mentions mentions = mentionsIn(name.substr(0, series.stem.size() + own), tags);
            if (mentions[WholeStem] || mentions[EndOfStem]) return count - own;
        }
        return count;
    };
    std::size_t least = std::string_view::npos;
    bool splitByTag = false;
    for (const Series& series : all) {
        least = std::min(least, punctuationAfterStem(series));
        splitByTag = splitByTag || isSplitByTag(series.stem, tags);
    }
    for (Series& series : all)
        series.hasNoTag =
            splitByTag ? !isSplitByTag(series.stem, tags) : series.isNumbered && punctuationAfterStem(series) > least;
}

/// The first number in each name that is not the same in all.
std::optional<NumberedFrames> firstVaryingNumbers(const std::vector<detail::Picture>& frames) {
    std::string_view start = frames.front().name;
    for (const SheetFrame& frame : frames)
        start = start.substr(0, static_cast<std::size_t>(std::ranges::mismatch(start, frame.name).in1 - start.begin()));
    const std::size_t at = start.find_last_not_of(decimalDigits) + 1;

    NumberedFrames numbered;
    for (const SheetFrame& frame : frames) {
        const std::string_view rest = std::string_view(frame.name).substr(at);
        const std::optional<double> number = parseNumber(rest.substr(0, rest.find_first_not_of(decimalDigits)));
        if (!number || *number > static_cast<double>(highestNumber)) return {};
        numbered.push_back({static_cast<std::size_t>(*number), numbered.size()});
    }
    return numbered;
}

} // namespace

bool hasDefaultName(const SheetFrame& frame) {
    const std::string_view name = frame.name;
    if (!name.ends_with(".aseprite") && !name.ends_with(".ase")) return false;
    const std::string_view title = name.substr(0, name.rfind('.'));
    const std::size_t last = title.find_last_not_of(decimalDigits);
    return last != std::string_view::npos && last + 1 < title.size() && title[last] == ' ';
}

bool isSplitByTag(std::string_view stem, const NameSet& tags) {
    const std::size_t mark = stem.rfind(" #");
    return mark != std::string_view::npos && tags.contains(stem.substr(mark + 2));
}

std::vector<Series> seriesOf(const std::vector<detail::Picture>& frames, const NameSet& tags) {
    std::vector<Series> all;
    const bool digitsEndTags =
        std::ranges::any_of(tags, [](std::string_view tag) { return splitName(tag).number.has_value(); });
    NumberedName first;
    for (std::size_t index = 0; index < frames.size(); ++index) {
        NumberedName name = numberedNameOf(frames[index].name, tags);
        const bool countsOn =
            !all.empty() && name.stem == first.stem && name.number == all.back().frames.back().number + 1;
        if (digitsEndTags && name.number && !countsOn && !hasDefaultName(frames[index]))
            name = splitAfterTag(frames[index].name, name, tags).value_or(name);
        if (all.empty() || name.stem != first.stem || (name.number && name.number == first.number)) {
            all.push_back({name.stem});
            first = name;
        }
        all.back().frames.push_back({static_cast<std::size_t>(name.number.value_or(0)), index});
        if (!name.number) all.back().isNumbered = false;
    }
    const bool namesAreSorted = std::ranges::is_sorted(frames, {}, &SheetFrame::name);
    for (Series& series : all) putInOrder(series, namesAreSorted);
    markThoseWithNoTag(all, frames, tags);
    return all;
}

std::optional<Series> asOneSeries(const std::vector<detail::Picture>& frames, const std::vector<Series>& series) {
    Series one{series.front().stem};
    for (const Series& each : series)
        if (each.isNumbered) one.frames.insert(one.frames.end(), each.frames.begin(), each.frames.end());
    if (one.frames.size() < frames.size() || !rises(one.frames))
        one.frames = firstVaryingNumbers(frames).value_or(NumberedFrames());
    return !one.frames.empty() && rises(one.frames) ? std::optional(std::move(one)) : std::nullopt;
}

Mentions mentionsIn(std::string_view stem, const NameSet& names) {
    constexpr std::size_t mostBreaks = 32; // Every pair of them is tried.
    std::vector<std::size_t> starts{0};
    std::vector<std::size_t> ends{stem.size()};
    for (std::size_t at = stem.size(); at-- > 0 && starts.size() <= mostBreaks;)
        if (!isLetterOrDigit(stem[at])) {
            starts.push_back(at + 1);
            ends.push_back(at);
        }

    Mentions mentions;
    for (const std::size_t start : starts)
        for (const std::size_t end : ends) {
            if (start >= end || !names.contains(stem.substr(start, end - start))) continue;
            const std::size_t form =
                end == stem.size() ? (start > 0 ? EndOfStem : WholeStem) : (start == 0 ? StartOfStem : MiddleOfStem);
            if (mentions[form] && mentions[form]->name.size() >= end - start) continue;
            const std::string rest = std::string(stem.substr(0, start)).append(stem.substr(end));
            mentions[form] = Mention{stem.substr(start, end - start), std::string(asStem(rest))};
        }
    return mentions;
}

} // namespace flipbook::formats::aseprite
