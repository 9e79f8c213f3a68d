// How a Compiler takes each step of a recipe.
#include <sheet/Compiler.hpp>

#include <flipbook/Error.hpp>

#include <sheet/DirectionNames.hpp>
#include <support/Graphics.hpp>
#include <support/Text.hpp>

#include <cmath>
#include <numeric>

namespace flipbook::detail {
namespace {

ClipRecipe clipOfPictures(const std::string& name, std::vector<PictureId> pictures, const ClipSettings& settings) {
    ClipDraft draft(name);
    for (std::size_t i = 0; i < pictures.size(); ++i) draft.frames.push_back({i, fps(12)});
    draft.apply(settings);
    return {draft.finish(), {}, std::move(pictures)};
}

/// Moves a change to the clip `name` of `from` frames to the same fractions of one of `to` frames.
void moveFrames(Change& change, const std::string& name, std::size_t from, std::size_t to) {
    const auto move = [&](std::size_t& first, std::size_t& last) {
        if (std::max(first, last) >= from)
            throw Error(text("clip ", inQuotes(name), " has no frame ", std::max(first, last), ": its frames are 0 to ",
                             from - 1));
        if (first > last) return;
        first = frameAtFraction(first, from, to);
        last = lastAtFraction(last, from, to);
    };
    if (auto* settings = std::get_if<ClipSettings>(&change.what); settings && from != to) settings->durations.clear();
    if (auto* window = std::get_if<ClipWindow>(&change.what)) move(window->first, window->last);
    if (auto* data = std::get_if<ClipDatum>(&change.what)) move(data->first, data->last);
    if (auto* marker = std::get_if<FrameMarker>(&change.what)) {
        std::size_t last = marker->frame;
        move(marker->frame, last);
    }
}

std::vector<std::size_t> cellsAlong(const Art& art, bool isRow, std::size_t index, std::optional<std::size_t> count) {
    const std::string_view line = isRow ? "row" : "column";
    const auto [lines, length] = isRow ? std::pair(art.rows, art.columns) : std::pair(art.columns, art.rows);
    if (lines == 0)
        throw Error(text(art.title, " is not a grid, so it has no ", line, "s: use range() or a list of frames"));
    if (index >= lines)
        throw Error(text(art.title, " has no ", line, ' ', index, ": its ", line, "s are 0 to ", lines - 1));
    if (count == 0 || count > length)
        throw Error(text("a ", line, " of ", art.title, " has 1 to ", length, " frames to give, not ", *count,
                         ". A cell that does not fit whole is left out: check the cell size, margin and spacing"));
    std::vector<std::size_t> cells(count.value_or(length));
    for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = isRow ? index * art.columns + i : i * art.columns + index;
    return cells;
}

} // namespace

Compiler::Compiler(SheetDescription description)
    : m_frames(std::move(static_cast<Art&>(description))), m_behind(std::move(description.behind)) {
    m_compiled.title = art().title;
    for (const ClipRecipe& clip : description.clips) {
        if (lists(clip.name())) throw Error("the sheet has two clips named " + inQuotes(clip.name()));
        add(clip);
    }
    for (const Change& change : description.changes) add(change);
    update();
    for (const Rule& rule : description.rules) {
        m_compiled.checkClipsOf(rule);
        m_compiled.rules.put(rule);
    }
}

std::vector<std::string> Compiler::follow(const Recipe& recipe, Compiler* before) {
    std::vector<std::string> unfit;
    const auto attempt = [&](const auto& step) {
        try {
            step();
        } catch (const Error& error) {
            unfit.push_back(text("a change made in code no longer fits the file: ", error.what()));
        }
    };
    for (const ClipRecipe& clip : recipe.clips) attempt([&] { add(clip); });
    for (const Change& change : recipe.changes) attempt([&] { add(change); });
    if (before)
        for (std::string& loss : standInFor(*before)) unfit.push_back(std::move(loss));
    update();
    // A rule whose window has gone waits for the end of the run, as it does when code replaces the clip.
    for (const Rule& rule : recipe.rules)
        attempt([&] {
            m_compiled.checkClipsOf(rule);
            m_compiled.rules.put(rule);
            m_compiled.checkWindowOf(rule);
        });
    return unfit;
}

ClipRecipe Compiler::clipOf(const std::string& name, const std::vector<std::size_t>& entries,
                            const ClipSettings& settings) {
    std::vector<PictureId> pictures;
    pictures.reserve(entries.size());
    for (const std::size_t entry : entries) {
        if (entry >= entryCount())
            throw Error(text("clip ", inQuotes(name), " uses frame ", entry, ", but the frames of ", art().title,
                             " are 0 to ", entryCount() - 1));
        pictures.push_back(idAtEntry(entry));
    }
    return clipOfPictures(name, std::move(pictures), settings);
}

ClipRecipe Compiler::clipOf(const std::string& name, const std::vector<sf::IntRect>& rects,
                            const ClipSettings& settings) {
    std::vector<PictureId> pictures;
    pictures.reserve(rects.size());
    const std::string title = "clip " + inQuotes(name);
    for (const sf::IntRect& rect : rects) {
        pictures.emplace_back(
            std::array{compat::corner(rect).x, compat::corner(rect).y, compat::extent(rect).x, compat::extent(rect).y});
        m_frames.check(pictures.back(), title, pictures.size() - 1);
    }
    return clipOfPictures(name, std::move(pictures), settings);
}

void Compiler::add(const ClipRecipe& clip) {
    SheetClip numbered = static_cast<const SheetClip&>(clip);
    if (!clip.pictures.empty()) {
        const std::string title = Access::core(clip)->title();
        for (std::size_t i = 0; i < clip.pictures.size(); ++i) m_frames.check(clip.pictures[i], title, i);
        ClipDraft draft(clip);
        for (auto& frame : draft.frames) frame.value = m_frames.pictureFor(clip.pictures[frame.value]);
        numbered = draft.finish();
    }
    for (std::size_t i = 0; i < numbered.frameCount(); ++i)
        if (numbered.value(i) >= art().pictures.size())
            throw Error(text(Access::core(clip)->title(), " uses frame ", numbered.value(i), ", which is not there"));

    const auto [entry, isNew] = m_listed.emplace(clip.name(), m_listed.size());
    const std::size_t number = entry->second;
    m_clips.insert_or_assign(number, WorkingClip{numbered});
    m_changedClips.insert(number);
    m_frames.forget(number);
    for (const auto& [frame, own] : clip.ownFrames) {
        for (const Datum& datum : own.data) m_frames.give({number, frame}, numbered.value(frame), datum);
        if (own.variant) m_frames.vary({number, frame}, numbered.value(frame), own.variant, true);
    }
    if (!isNew) return;
    // A new direction may change what its siblings are, and a new name hides a directional clip.
    for (const DirectedName& reading : readDirections(clip.name()))
        for (const DirectionalClips::Member& sibling : m_directional.candidates(reading.clip))
            m_changedClips.insert(sibling.clip);
    m_directional.add(clip.name(), number);
    if (m_directional.find(clip.name())) m_changedDirectional.insert(clip.name());
}

std::size_t Compiler::numberOf(const std::string& name) {
    if (const auto listed = m_listed.find(name); listed != m_listed.end()) return listed->second;
    if (const auto* directions = directionsOf(name)) return directions->front().clip;
    if (!m_standIns.contains(name)) static_cast<void>(update().clip(name));
    return m_standIns.at(name);
}

std::size_t Compiler::frameCountOf(const std::string& name) {
    return m_clips.at(numberOf(name)).clip.frameCount();
}

PictureId Compiler::idAtFrame(const std::string& clip, std::size_t frame) {
    return m_frames.idOf(m_clips.at(numberOf(clip)).clip.value(frame));
}

std::vector<Change> Compiler::byDirection(const Change& change) {
    if (!change.clip) return {change};
    const std::size_t first = numberOf(*change.clip);
    const DirectionalClips::Members* directions = directionsOf(*change.clip);
    std::vector<Change> changes;
    for (const DirectionalClips::Member& member : directions ? *directions : DirectionalClips::Members{{first}}) {
        const SheetClip& clip = m_clips.at(member.clip).clip;
        changes.push_back({change.what, clip.name()});
        moveFrames(changes.back(), *change.clip, m_clips.at(first).clip.frameCount(), clip.frameCount());
    }
    return changes;
}

Compiler::OpenClip::OpenClip(const SheetClip& clip) : draft(clip) {
    for (std::size_t frame = 0; frame < clip.frameCount(); ++frame)
        for (const std::string& marker : clip.markers(frame)) markers.emplace(frame, marker);
    for (const auto& [name, first, last] : clip.windows()) {
        windows.emplace(first, last, name);
        windowNames.insert(name);
    }
}

Compiler::OpenClip& Compiler::open(std::size_t number) {
    WorkingClip& working = m_clips.at(number);
    if (!working.open) working.open = std::make_unique<OpenClip>(working.clip);
    return *working.open;
}

/// Only a clip can tell whether it can be played, so a change that may spoil one is tried on a copy.
void Compiler::checkChange(std::size_t number, const Change& change) {
    const auto* settings = std::get_if<ClipSettings>(&change.what);
    const auto* window = std::get_if<ClipWindow>(&change.what);
    if (!settings && (!window || (window->first <= window->last && open(number).windowNames.contains(window->name))))
        return;
    ClipDraft trial = open(number).draft;
    if (settings) trial.apply(*settings);
    else trial.options.windows.push_back(*window);
    static_cast<void>(trial.finish());
}

void Compiler::makeChange(std::size_t number, const Change& change) {
    if (!std::holds_alternative<ClipDatum>(change.what)) m_changedClips.insert(number);
    if (const auto* settings = std::get_if<ClipSettings>(&change.what)) {
        open(number).draft.apply(*settings);
    } else if (const auto* marker = std::get_if<FrameMarker>(&change.what)) {
        OpenClip& clip = open(number);
        if (clip.markers.emplace(marker->frame, marker->name).second)
            clip.draft.frames[marker->frame].markers.push_back(marker->name);
    } else if (const auto* window = std::get_if<ClipWindow>(&change.what)) {
        OpenClip& clip = open(number);
        clip.windowNames.insert(window->name);
        if (clip.windows.emplace(window->first, window->last, window->name).second)
            clip.draft.options.windows.push_back(*window);
    } else {
        const auto& [first, last, datum] = std::get<ClipDatum>(change.what);
        const SheetClip& clip = m_clips.at(number).clip;
        for (std::size_t frame = first; frame <= last; ++frame) {
            m_frames.give({number, frame}, clip.value(frame), datum);
            if (!datum.clipOnly && lists(clip.name())) m_frames.give(clip.value(frame), datum);
        }
    }
}

void Compiler::add(const Change& change) {
    if (const auto* pivot = std::get_if<Pivot>(&change.what)) {
        if (!std::isfinite(pivot->fraction.x) || !std::isfinite(pivot->fraction.y))
            throw Error("the anchor is not a finite number: give fractions of a frame's size, such as 0.5 and 1");
        return m_frames.giveAll(*pivot);
    }
    if (const auto* given = std::get_if<PictureDatum>(&change.what)) {
        m_frames.check(given->picture, "a box, point or pivot", 0);
        return m_frames.give(m_frames.pictureFor(given->picture), given->datum);
    }
    const std::vector<Change> changes = byDirection(change);
    for (const Change& each : changes) checkChange(numberOf(each.clip.value()), each);
    for (const Change& each : changes) makeChange(numberOf(each.clip.value()), each);
}

void Compiler::add(const Rule& rule) {
    update().checkClipsOf(rule);
    m_compiled.checkWindowOf(rule);
    m_compiled.rules.put(rule);
}

std::vector<std::size_t> Compiler::row(std::size_t index, std::optional<std::size_t> count) const {
    return cellsAlong(art(), true, index, count);
}

std::vector<std::size_t> Compiler::column(std::size_t index, std::optional<std::size_t> count) const {
    return cellsAlong(art(), false, index, count);
}

std::vector<std::size_t> Compiler::range(std::size_t first, std::size_t last) const {
    if (first > last)
        throw Error(text("the range ", first, " to ", last, " runs backwards: swap them and use a reverse mode"));
    if (last >= entryCount())
        throw Error(text(art().title, " has no frame ", last, ": its frames are 0 to ", entryCount() - 1));
    std::vector<std::size_t> entries(last - first + 1);
    std::iota(entries.begin(), entries.end(), first);
    return entries;
}

} // namespace flipbook::detail
