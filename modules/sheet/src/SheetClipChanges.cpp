// The changes that SheetContents makes to clips and rules.
#include <sheet/SheetContents.hpp>

#include <flipbook/Error.hpp>

#include <sheet/ClipDraft.hpp>
#include <support/Graphics.hpp>
#include <support/Text.hpp>

#include <algorithm>

namespace flipbook::detail {
namespace {

void applySettings(ClipDraft& draft, const ClipSettings& settings) {
    auto& [frames, options] = draft;
    const auto refuse = [&](const auto&... parts) {
        throw Error(text("clip ", inQuotes(draft.options.name), parts...));
    };
    if (settings.fps && !settings.durations.empty()) refuse(" was given fps and durations: give one");
    if (!settings.durations.empty() && settings.durations.size() != frames.size())
        refuse(" has ", frames.size(), " frames but was given ", settings.durations.size(),
               " durations: give one for each");
    try {
        for (std::size_t i = 0; i < frames.size(); ++i) {
            if (settings.fps) frames[i].duration = fps(*settings.fps);
            else if (!settings.durations.empty()) frames[i].duration = settings.durations[i];
        }
    } catch (const Error& error) {
        refuse(": ", error.what());
    }
    options.passes = settings.passes.value_or(settings.mode ? 0 : options.passes);
    options.mode = settings.mode.value_or(options.mode);
    options.holdEnds = settings.holdEnds.value_or(options.holdEnds);
}

/// The clip with `change` made to it. Throws Error if the result cannot be played.
template <class Change> SheetClip changed(const SheetClip& clip, const Change& change) {
    ClipDraft draft(clip);
    change(draft);
    return draft.finish();
}

bool isHeldBySheetAlone(const SheetClip* clip) {
    return Access::core(*clip)->use_count() == 1;
}

} // namespace

std::size_t SheetContents::Target::map(std::size_t frame) const {
    return frameAtFraction(frame, namedFrameCount, frameCount);
}

ClipWindow SheetContents::Target::map(const ClipWindow& window) const {
    if (frameCount == namedFrameCount) return window;
    return {window.name, map(window.first), std::max(map(window.last) + 1, map(window.last + 1)) - 1};
}

ClipSettings SheetContents::Target::map(ClipSettings settings) const {
    if (frameCount != namedFrameCount) settings.durations.clear();
    return settings;
}

std::vector<SheetContents::Target> SheetContents::targetsOf(const std::string& name) const {
    const std::size_t count = clip(name).frameCount();
    const DirectionalClips::Group* group = findDirectional(name);
    if (!group) return {{name, count, count}};
    std::vector<Target> targets;
    targets.reserve(group->members.size());
    for (const DirectionalClips::Member& member : group->members) {
        const SheetClip& each = m_description.clips[member.position];
        targets.push_back({each.name(), each.frameCount(), count});
    }
    return targets;
}

void SheetContents::put(const SheetClip& clip) {
    noteNames(clip);
    if (const auto unlisted = m_unlistedIndex.find(clip.name()); unlisted != m_unlistedIndex.end()) {
        m_description.unlistedClips[unlisted->second] = clip;
        return;
    }
    std::vector<SheetClip>& clips = m_description.clips;
    const auto [entry, isNew] = m_clipIndex.emplace(clip.name(), clips.size());
    if (isNew) clips.push_back(clip);
    else clips[entry->second] = clip;
    m_directional.follow(clips, entry->second);
    gatherWarnings();
}

void SheetContents::addClip(const std::string& name, const std::vector<std::size_t>& frames,
                            const ClipSettings& settings) {
    std::vector<FrameKey> keys;
    keys.reserve(frames.size());
    for (const std::size_t frame : frames) keys.push_back(keyOf(frame));
    addClipFromKeys(name, keys, settings);
}

void SheetContents::addClipFromRects(const std::string& name, const std::vector<sf::IntRect>& rects,
                                     const ClipSettings& settings) {
    std::vector<FrameKey> keys;
    keys.reserve(rects.size());
    for (const sf::IntRect& rect : rects)
        keys.emplace_back(
            std::array{compat::corner(rect).x, compat::corner(rect).y, compat::extent(rect).x, compat::extent(rect).y});
    addClipFromKeys(name, keys, settings);
}

void SheetContents::addClipFromKeys(const std::string& name, const std::vector<FrameKey>& frames,
                                    const ClipSettings& settings) {
    ClipDraft draft(name);
    draft.frames.resize(frames.size(), {0, fps(12)});
    applySettings(draft, settings);
    static_cast<void>(ClipDraft(draft).finish()); // Throws, if it is going to, before any frame is added.
    for (const FrameKey& key : frames) checkKey(key, name);

    for (std::size_t i = 0; i < frames.size(); ++i) draft.frames[i].value = frameFor(frames[i]);
    if (const SheetClip* old = findDescribed(name)) releaseCopies(*old);
    m_markerIndex.erase(name);
    // A clip made in code is listed, even if it takes the name of one that is not.
    if (const auto unlisted = m_unlistedIndex.extract(name)) {
        std::vector<SheetClip>& clips = m_description.unlistedClips;
        clips[unlisted.mapped()] = clips.back();
        clips.pop_back();
        if (unlisted.mapped() < clips.size()) m_unlistedIndex[clips[unlisted.mapped()].name()] = unlisted.mapped();
    }
    put(draft.finish());
    forgetUnusedNames();
}

void SheetContents::changeClip(const std::string& name, const ClipSettings& settings) {
    std::vector<SheetClip> clips;
    for (const Target& target : targetsOf(name))
        clips.push_back(
            changed(clip(target.name), [&](ClipDraft& draft) { applySettings(draft, target.map(settings)); }));
    for (const SheetClip& each : clips) put(each);
}

void SheetContents::addMarker(const std::string& clipName, std::size_t frame, const std::string& name) {
    checkFrame(*Access::core(clip(clipName)), frame);
    for (const Target& target : targetsOf(clipName)) putMarker(target.name, target.map(frame), name);
}

void SheetContents::putMarker(const std::string& clipName, std::size_t frame, const std::string& name) {
    const SheetClip& old = clip(clipName);
    if (m_markerIndex[clipName][frame].find(old.markers(frame), name) < old.markers(frame).size()) return;

    // Making the clip anew for each of many markers would take quadratic time. Nothing that a timeline works out
    // depends on its markers, so it takes one in place while nobody else can see it.
    if (const auto listed = m_clipIndex.find(clipName); listed != m_clipIndex.end()) {
        std::vector<SheetClip*> clips = m_directional.ledBy(listed->second);
        clips.push_back(&m_description.clips[listed->second]);
        if (std::ranges::all_of(clips, isHeldBySheetAlone)) {
            for (const SheetClip* each : clips)
                const_cast<Timeline&>(*Access::core(*each)).markers[frame].push_back(name);
            m_markers.insert(name);
            m_directional.followMarker(m_description.clips, listed->second, name);
            gatherWarnings();
            return;
        }
    }
    put(changed(old, [&](ClipDraft& draft) { draft.frames[frame].markers.push_back(name); }));
}

void SheetContents::addWindow(const std::string& clipName, const ClipWindow& window) {
    checkFrame(*Access::core(clip(clipName)), std::max(window.first, window.last));
    std::vector<SheetClip> clips;
    for (const Target& target : targetsOf(clipName)) {
        const SheetClip& old = clip(target.name);
        const ClipWindow mapped = target.map(window);
        if (std::ranges::count(old.windows(), mapped) == 0)
            clips.push_back(changed(old, [&](ClipDraft& draft) { draft.options.windows.push_back(mapped); }));
    }
    for (const SheetClip& each : clips) put(each);
}

void SheetContents::addBoxForClip(const std::string& clipName, std::size_t frame, const Box& box) {
    checkFrame(*Access::core(clip(clipName)), frame);
    for (const Target& target : targetsOf(clipName)) {
        const std::size_t place = target.map(frame);
        std::size_t picture = clip(target.name).value(place);
        if (!m_description.extras.copies.contains(picture)) {
            picture = copyFrame(picture);
            put(changed(clip(target.name), [&](ClipDraft& draft) { draft.frames[place].value = picture; }));
        }
        m_description.extras.copies.at(picture).ownBoxes.insert(box.name);
        putMark(picture, box);
    }
}

void SheetContents::addTransition(const Transition& rule) {
    checkRule(rule);
    m_rules.put(m_description, rule);
}

} // namespace flipbook::detail
