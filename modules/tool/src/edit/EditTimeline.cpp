// Edits to a clip's timing, mode, markers and windows.
#include <flipbook/Error.hpp>

#include "edit/Spelling.hpp"
#include <sheet/DirectionalClips.hpp>
#include <support/Text.hpp>

#include <algorithm>
#include <numeric>

namespace flipbook::tool {
namespace {

/// The same spans in a clip that may have another number of frames.
std::vector<Span> spansIn(const Draft& draft, const SetSpans& edit, const std::string& clip) {
    const std::size_t from = draft.sheet.clip(edit.target.clip).frameCount();
    const std::size_t to = draft.sheet.clip(clip).frameCount();
    std::vector<Span> spans;
    for (const auto& [first, last] : edit.spans) {
        const std::size_t start = detail::frameAtFraction(first, from, to);
        spans.push_back({start, edit.kind == SpanKind::Marker ? start : detail::lastAtFraction(last, from, to)});
    }
    return spans;
}

/// A sheet file only adds to the source's markers and windows. To lose one, a clip has to be spelled out.
void spellOutWhereTheSourceHasMore(Draft& draft, const SetSpans& edit) {
    const std::vector<std::string> clips = draft.clipsOf(edit.target);
    const auto mayHaveMore = [&](const std::string& clip) {
        return !picksFrames(draft.findEntry(clip)) && !spansOf(draft.sheet.clip(clip), edit.kind, edit.name).empty();
    };
    if (std::ranges::none_of(clips, mayHaveMore)) return;

    Draft bare = draft;
    bare.file.root.erase("transitions");
    const Part part = partOf(edit.kind, edit.name);
    for (const std::string& entry : bare.entriesFor(edit.target, part)) bare.write(entry, part, nullptr);
    bare.reload();
    for (const std::string& clip : clips) {
        const std::vector<Span> wanted = spansIn(draft, edit, clip);
        const auto isWanted = [&](Span span) { return std::ranges::count(wanted, span) > 0; };
        if (std::ranges::all_of(spansOf(bare.sheet.clip(clip), edit.kind, edit.name), isWanted)) continue;
        std::vector<std::size_t> order(draft.sheet.clip(clip).frameCount());
        std::iota(order.begin(), order.end(), std::size_t{0});
        change(draft, SetFrames{{clip}, order});
        draft.reload();
    }
}

} // namespace

void change(Draft& draft, const SetTiming& edit) {
    const std::size_t count = draft.sheet.clip(edit.target.clip).frameCount();
    if (edit.durations.size() != count) throw Error("the clip has another number of frames by now");
    if (std::ranges::min(edit.durations) < Duration()) throw Error("a frame cannot last less than no time");
    const bool isEven = std::ranges::count(edit.durations, edit.durations.front()) == std::ssize(edit.durations);
    for (const std::string& entry : draft.entriesFor(edit.target, timingPart))
        if (isEven || draft.sheet.clip(entry).frameCount() == count)
            writeTiming(draft, entry, edit.durations, edit.unit);
}

void change(Draft& draft, const SetMode& edit) {
    for (const std::string& entry : draft.entriesFor(edit.target, modePart))
        writeMode(draft, entry, edit, draft.sheet.clip(entry == edit.target.directional ? edit.target.clip : entry));
}

void change(Draft& draft, const SetSpans& edit) {
    checkName(edit.name);
    spellOutWhereTheSourceHasMore(draft, edit);
    const Part part = partOf(edit.kind, edit.name);
    for (const std::string& entry : draft.entriesFor(edit.target, part))
        writeSpans(draft, entry, part, spansIn(draft, edit, entry));
}

void change(Draft& draft, const RenameSpans& edit) {
    checkName(edit.newName);
    if (edit.name == edit.newName) return;
    if (!spansOf(draft.sheet.clip(edit.target.clip), edit.kind, edit.newName).empty())
        throw Error(detail::text("the clip has ", detail::inQuotes(edit.newName), " already: choose another name"));
    spellOutWhereTheSourceHasMore(draft, {edit.target, edit.kind, edit.name, {}});
    const Part part = partOf(edit.kind, edit.name);
    for (const std::string& entry : draft.entriesFor(edit.target, part))
        if (part.in(draft.findEntry(entry))) draft.entry(entry).find(part.key)->rename(edit.name, edit.newName);

    Json* rules = edit.kind == SpanKind::Window ? draft.file.root.find("transitions") : nullptr;
    std::vector<std::string> names = draft.clipsOf(edit.target);
    names.push_back(edit.target.directional);
    for (std::size_t place = 0; rules && place < rules->size(); ++place) {
        Json& rule = rules->at(place);
        if (rule.find("window") && rule.find("window")->asText() == edit.name &&
            std::ranges::count(names, rule.find("from")->asText()) > 0)
            rule.set("window", Json::text(edit.newName));
    }
}

} // namespace flipbook::tool
