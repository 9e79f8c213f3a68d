#include "sheetfile/Changes.hpp"

#include "sheetfile/Keys.hpp"
#include "sheetfile/Shapes.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

namespace flipbook::formats::sheetfile {
namespace {

using detail::Change;
using detail::Compiler;
using detail::Datum;

Mode modeOf(const Entry& entry) {
    const auto modes = detail::clipModes();
    std::vector<std::string_view> names(modes.size());
    std::ranges::transform(modes, names.begin(), &Mode::name);
    return modes[entry.oneOf(names)];
}

Duration durationOf(const Entry& entry) {
    if (entry.number() < 0) entry.refuseAs("0 or more");
    return std::chrono::duration<double, std::milli>(entry.number());
}

ClipSettings settingsOf(Load& load, const Object& clip, std::size_t frameCount, Duration tick) {
    ClipSettings settings{
        .fps = rateOf(clip, "fps"), .passes = clip.integerAt("passes", 0), .holdEnds = clip.flagAt("holdEnds")};
    if (const auto mode = clip.find("mode")) settings.mode = modeOf(*mode);
    const auto timing = clip.atMostOneOf({"fps", "ms", "ticks"});
    if (!timing || settings.fps) return settings;
    const bool isInTicks = timing->name() == "ticks";
    for (const Entry& time : timing->oneOrMore())
        settings.durations.push_back(isInTicks ? time.blame([&, ticks = time.integer(0)] { return ticks * tick; })
                                               : durationOf(time));
    if (!isInTicks && std::ranges::max(settings.durations) < std::chrono::milliseconds(1))
        load.warn(timing->place(), ": no frame lasts even a millisecond: for a tenth of a second, \"ms\" is 100");
    if (!timing->isList()) settings.durations.resize(frameCount, settings.durations.front());
    return settings;
}

std::vector<std::size_t> framesOf(const Compiler& sheet, const Entry& pick, std::optional<std::size_t> count) {
    if (pick.name() == "row") return pick.blame([&, row = pick.index()] { return sheet.row(row, count); });
    if (pick.name() == "column") return pick.blame([&, column = pick.index()] { return sheet.column(column, count); });
    if (pick.name() == "range")
        return pick.blame([&, range = rangeOf(pick)] { return sheet.range(range.first, range.last); });
    if (pick.name() == "count") return pick.blame([&] { return sheet.range(0, *count - 1); });
    std::vector<std::size_t> frames;
    for (const Entry& frame : pick.list()) frames.push_back(frame.index());
    return frames;
}

std::string nameOf(const Entry& member) {
    if (member.name().empty()) member.refuse("a name is empty: give one");
    return std::string(member.name());
}

/// As items, since each frame gets a copy.
std::size_t weightOf(const Entry& value) {
    constexpr std::size_t lettersPerItem = 64;
    const bool isListOfLists = value.isList() && !value.list().empty() && value.list().front().isList();
    return isListOfLists ? value.list().size() : 1 + value.value().content.size() / lettersPerItem;
}

using GiveDatum = std::function<void(FrameRange frames, const Datum& datum)>;

/// The keys that give frames their data, for so many frames.
void readFrameData(Load& load, const Object& entry, std::size_t frameCount, const GiveDatum& give) {
    const auto giveEach = [&](const Entry& member, const std::string& name, const auto& valueOf) {
        for (const ValueForFrames& each : valuesByFrame(member, frameCount))
            each.value.blame([&, datum = Datum{name, valueOf(each.value)}] {
                load.spendItems((each.frames.last - each.frames.first + 1) * weightOf(each.value), name);
                give(each.frames, datum);
            });
    };
    if (const auto pivot = entry.find("pivot"))
        giveEach(*pivot, {}, [](const Entry& value) { return detail::Pivot{pointOf(value)}; });
    for (const Entry& box : entry.membersAt("boxes")) giveEach(box, nameOf(box), boxesOf);
    for (const Entry& point : entry.membersAt("points")) giveEach(point, nameOf(point), namedPointOf);
    for (const Entry& datum : entry.membersAt("data")) giveEach(datum, nameOf(datum), numberOrTextOf);
    if (const auto move = entry.find("move"))
        giveEach(*move, {}, [](const Entry& value) { return detail::Move{pointOf(value)}; });
}

/// Single frames may have pivots of their own beside it.
std::optional<sf::Vector2f> anchorOf(Load& load, const Object& entry) {
    const auto anchor = entry.find("anchor");
    if (!anchor) return {};
    if (const auto pivot = entry.find("pivot"); pivot && !pivot->isObject())
        static_cast<void>(entry.atMostOneOf({"anchor", "pivot"}));
    const sf::Vector2f fractions = pointOf(*anchor);
    if (std::max(std::abs(fractions.x), std::abs(fractions.y)) > 2)
        load.warn(anchor->place(),
                  ": \"anchor\" lies far outside the frame: it is in fractions, and \"pivot\" in pixels");
    return fractions;
}

void addWindows(Load& load, Compiler& sheet, const std::string& clip, const Entry& window) {
    const std::vector<Entry> entries = window.oneOrMore();
    for (const Entry& entry : entries.front().isList() ? entries : std::vector{window}) {
        const FrameRange range = rangeOf(entry);
        entry.blame([&] {
            load.spendItems(1, window.name());
            sheet.add(Change{ClipWindow{std::string(window.name()), range.first, range.last}, clip});
        });
    }
}

} // namespace

std::optional<double> rateOf(const Object& entry, std::string_view key) {
    const auto rate = entry.find(key);
    if (!rate) return {};
    rate->blame([number = rate->number()] { static_cast<void>(fps(number)); });
    return rate->number();
}

void addFirstReleaseClip(Compiler& sheet, const std::string& name) {
    if (name.empty() || name == detail::anyClip || sheet.lists(name) || sheet.directionsOf(name)) return;
    const std::optional<SheetClip> clip = detail::firstReleaseClip(sheet.update(), name);
    if (!clip) return;
    detail::ClipRecipe recipe{*clip};
    for (std::size_t entry = 0; entry < sheet.entryCount(); ++entry) recipe.pictures.push_back(sheet.idAtEntry(entry));
    sheet.add(recipe);
}

bool pickFrames(Load& load, Compiler& sheet, const Object& clip, double fps) {
    auto pick = clip.atMostOneOf({"row", "column", "frames", "range", "rects", "clip"});
    const auto count = clip.find("count");
    // By itself, the count of a strip has cut it already.
    if (!pick && clip.find("grid")) pick = count;
    if (count && !clip.find("row") && !clip.find("column") &&
        (!clip.find("source") || (pick && clip.find("grid") && pick->name() != "count")))
        count->refuse("\"count\" goes with a \"row\" or \"column\", or cuts a \"source\" that is a strip: add one, or "
                      "leave it out");
    if (!pick || pick->name() == "clip") return false;

    const std::string name(clip.name());
    if (pick->name() == "rects") {
        const std::vector<sf::IntRect> rects = rectsOf(*pick);
        pick->blame([&] {
            load.spendItems(rects.size());
            load.checkFrameCount(sheet.entryCount() + rects.size());
            sheet.add(sheet.clipOf(name, rects, {.fps = fps}));
        });
        return true;
    }
    const std::vector<std::size_t> frames = framesOf(sheet, *pick, clip.integerAt("count", 1));
    pick->blame([&] {
        load.spendItems(frames.size());
        sheet.add(sheet.clipOf(name, frames, {.fps = fps}));
    });
    return true;
}

void changeClip(Load& load, Compiler& sheet, const Object& clip, Duration tick) {
    const std::string name(clip.name());
    addFirstReleaseClip(sheet, name);
    const std::size_t frameCount = clip.blame([&] {
        const auto find = [&] { return sheet.frameCountOf(name); };
        return within(find, Quoted{name}, " names no frames, so it has to be a clip of the source");
    });
    const ClipSettings settings = settingsOf(load, clip, frameCount, tick);
    clip.atMostOneOf({"ms", "ticks"}).value_or(clip).blame([&] { sheet.add(Change{settings, name}); });

    for (const Entry& marker : clip.membersAt("markers"))
        for (const Entry& frame : marker.oneOrMore())
            frame.blame([&, index = frame.index(), markerName = nameOf(marker)] {
                load.spendItems(1, markerName);
                sheet.add(Change{detail::FrameMarker{index, markerName}, name});
            });
    for (const Entry& window : clip.membersAt("windows")) addWindows(load, sheet, name, window);

    const auto give = [&](FrameRange frames, Datum datum) {
        const bool isPoint = std::holds_alternative<std::optional<Point>>(datum.value) && !datum.isNothing();
        datum.clipOnly = !isPoint && !std::holds_alternative<detail::Pivot>(datum.value);
        sheet.add(Change{detail::ClipDatum{frames.first, frames.last, std::move(datum)}, name});
    };
    if (const auto anchor = anchorOf(load, clip)) give({0, frameCount - 1}, {{}, detail::Pivot{.fraction = *anchor}});
    readFrameData(load, clip, frameCount, give);
}

void markFrames(Load& load, Compiler& sheet, const Object& entry) {
    if (const auto anchor = anchorOf(load, entry)) sheet.add(Change{detail::Pivot{.fraction = *anchor}});
    // Frames that code adds later get this pivot too.
    if (const auto pivot = entry.find("pivot"); pivot && !pivot->isObject())
        sheet.add(Change{detail::Pivot{pointOf(*pivot)}});
    readFrameData(load, entry, sheet.entryCount(), [&](FrameRange frames, const Datum& datum) {
        for (std::size_t frame = frames.first; frame <= frames.last; ++frame)
            sheet.add(Change{detail::PictureDatum{sheet.idAtEntry(frame), datum}});
    });
}

void addTransition(Compiler& sheet, const Entry& rule) {
    const Object fields(rule, {keys::transition});
    const Transition transition{.from = fields["from"].string(),
                                .to = fields["to"].string(),
                                .via = fields.stringAt("via"),
                                .window = fields.stringAt("window"),
                                .finishPass = fields.flagAt("finishPass").value_or(false),
                                .keepPhase = fields.flagAt("keepPhase").value_or(false),
                                .atOnce = fields.flagAt("atOnce").value_or(false)};
    for (const std::string& name : {transition.from, transition.to, transition.via}) addFirstReleaseClip(sheet, name);
    rule.blame([&] { sheet.add(detail::Rule{transition}); });
}

} // namespace flipbook::formats::sheetfile
