#include "sheetfile/Changes.hpp"

#include "sheetfile/Keys.hpp"
#include "sheetfile/Shapes.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

namespace flipbook::formats::sheetfile {
namespace {

using detail::PictureMark;
using detail::SheetContents;

Mode modeOf(const Entry& entry) {
    const std::array modes{Mode::ForwardLoop, Mode::ForwardOnce, Mode::ReverseLoop,
                           Mode::ReverseOnce, Mode::PingPong,    Mode::PingPongReverse};
    std::array<std::string_view, modes.size()> names;
    std::ranges::transform(modes, names.begin(), &Mode::name);
    return modes.at(entry.oneOf(names));
}

Duration durationOf(const Entry& entry) {
    if (entry.number() < 0) entry.refuseAs("0 or more");
    return std::chrono::duration<double, std::milli>(entry.number());
}

ClipSettings settingsOf(Load& load, const Object& clip, std::size_t frameCount) {
    ClipSettings settings{
        .fps = fpsOf(clip), .passes = clip.integerAt("passes", 0), .holdEnds = clip.flagAt("holdEnds")};
    if (const auto mode = clip.find("mode")) settings.mode = modeOf(*mode);
    const auto timing = clip.atMostOneOf({"fps", "ms"});
    if (!timing || settings.fps) return settings;
    for (const Entry& time : timing->oneOrMore()) settings.durations.push_back(durationOf(time));
    if (std::ranges::max(settings.durations) < std::chrono::milliseconds(1))
        load.warn(timing->place(), ": no frame lasts even a millisecond: for a tenth of a second, \"ms\" is 100");
    if (!timing->isList()) settings.durations.resize(frameCount, settings.durations.front());
    return settings;
}

std::vector<std::size_t> framesOf(const SheetContents& sheet, const Entry& pick, std::optional<std::size_t> count) {
    if (pick.name() == "row") return pick.blame([&, row = pick.index()] { return sheet.row(row, count); });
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

using PutMark = std::function<void(std::size_t frame, const PictureMark& mark)>;

/// The keys "pivot", "boxes" and "points", for so many frames.
void readMarks(Load& load, const Object& entry, std::size_t frameCount, const PutMark& put) {
    const auto putEach = [&](const Entry& member, const auto& markOf) {
        for (const FrameValue& each : valuesByFrame(member, frameCount)) {
            const PictureMark mark = markOf(each.value);
            each.value.blame([&] {
                load.spendItems(each.frames.last - each.frames.first + 1, member.name());
                for (std::size_t frame = each.frames.first; frame <= each.frames.last; ++frame) put(frame, mark);
            });
        }
    };
    if (const auto pivot = entry.find("pivot")) putEach(*pivot, pointOf);
    for (const Entry& box : entry.membersAt("boxes"))
        putEach(box, [&](const Entry& value) { return Box{nameOf(box), boxOf(value)}; });
    for (const Entry& point : entry.membersAt("points"))
        putEach(point, [&](const Entry& value) { return Point{nameOf(point), pointOf(value)}; });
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

void anchorClip(SheetContents& sheet, const std::string& name, sf::Vector2f anchor) {
    for (const SheetContents::Target& target : sheet.targetsOf(name))
        for (std::size_t frame = 0; frame < target.frameCount; ++frame) {
            const sf::Vector2f size(sheet.description().frames[sheet.clip(target.name).value(frame)].size);
            sheet.setFramePivot(target.name, frame, {anchor.x * size.x, anchor.y * size.y});
        }
}

/// For a change that makes the clip anew.
void spendOnRemaking(Load& load, const SheetClip& clip) {
    constexpr std::size_t framesPerItem = 64;
    load.spendItems(1 + (clip.frameCount() + clip.windows().size()) / framesPerItem);
}

void addWindows(Load& load, SheetContents& sheet, const std::string& clip, const Entry& window) {
    const std::vector<Entry> entries = window.oneOrMore();
    for (const Entry& entry : entries.front().isList() ? entries : std::vector{window}) {
        const FrameRange range = rangeOf(entry);
        entry.blame([&] {
            spendOnRemaking(load, sheet.clip(clip));
            sheet.addWindow(clip, {std::string(window.name()), range.first, range.last});
        });
    }
}

} // namespace

std::optional<double> fpsOf(const Object& entry) {
    const auto rate = entry.find("fps");
    if (!rate) return {};
    rate->blame([number = rate->number()] { static_cast<void>(fps(number)); });
    return rate->number();
}

bool pickFrames(Load& load, SheetContents& sheet, const Object& clip, double fps) {
    auto pick = clip.atMostOneOf({"row", "frames", "range", "rects", "clip"});
    const auto count = clip.find("count");
    // By itself, the count of a strip has cut it already.
    if (!pick && clip.find("grid")) pick = count;
    if (count && !clip.find("row") && (!clip.find("source") || (pick && clip.find("grid") && pick->name() != "count")))
        count->refuse("\"count\" goes with a \"row\", or cuts a \"source\" that is a strip: add one, or leave it out");
    if (!pick || pick->name() == "clip") return false;

    const std::string name(clip.name());
    if (pick->name() == "rects") {
        const std::vector<sf::IntRect> rects = rectsOf(*pick);
        pick->blame([&] {
            load.spendItems(rects.size());
            load.checkFrameCount(sheet.description().frames.size() + rects.size());
            sheet.addClipFromRects(name, rects, {.fps = fps});
        });
        return true;
    }
    const std::vector<std::size_t> frames = framesOf(sheet, *pick, clip.integerAt("count", 1));
    pick->blame([&] {
        load.spendItems(frames.size());
        sheet.addClip(name, frames, {.fps = fps});
    });
    return true;
}

void changeClip(Load& load, SheetContents& sheet, const Object& clip) {
    const std::string name(clip.name());
    const std::size_t frameCount = clip.blame([&] {
        const auto find = [&] { return sheet.clip(name).frameCount(); };
        return within(find, Quoted{name}, " names no frames, so it has to be a clip of the source");
    });
    const ClipSettings settings = settingsOf(load, clip, frameCount);
    clip.find("ms").value_or(clip).blame([&] { sheet.changeClip(name, settings); });

    for (const Entry& marker : clip.membersAt("markers"))
        for (const Entry& frame : marker.oneOrMore())
            frame.blame([&, index = frame.index(), markerName = nameOf(marker)] {
                load.spendItems(1, markerName);
                sheet.addMarker(name, index, markerName);
            });
    for (const Entry& window : clip.membersAt("windows")) addWindows(load, sheet, name, window);

    if (const auto anchor = anchorOf(load, clip)) anchorClip(sheet, name, *anchor);
    readMarks(load, clip, frameCount, [&](std::size_t frame, const PictureMark& mark) {
        const Box* box = std::get_if<Box>(&mark);
        if (!box) return sheet.markPicture(name, frame, mark);
        spendOnRemaking(load, sheet.clip(name));
        sheet.addBoxForClip(name, frame, *box);
        load.checkFrameCount(sheet.description().frames.size());
    });
}

void markFrames(Load& load, SheetContents& sheet, const Object& entry) {
    if (const auto anchor = anchorOf(load, entry)) sheet.setAnchor(*anchor);
    // Frames that code adds later get this pivot too.
    if (const auto pivot = entry.find("pivot"); pivot && !pivot->isObject()) sheet.setPivot(pointOf(*pivot));
    readMarks(load, entry, sheet.description().frames.size(),
              [&](std::size_t frame, const PictureMark& mark) { sheet.markFrame(sheet.keyOf(frame), mark); });
}

void addTransition(SheetContents& sheet, const Entry& rule) {
    const Object fields(rule, {keys::transition});
    const Transition transition{.from = fields["from"].string(),
                                .to = fields["to"].string(),
                                .via = fields.stringAt("via"),
                                .window = fields.stringAt("window"),
                                .finishPass = fields.flagAt("finishPass").value_or(false),
                                .keepPhase = fields.flagAt("keepPhase").value_or(false)};
    rule.blame([&] { sheet.addTransition(transition); });
}

} // namespace flipbook::formats::sheetfile
