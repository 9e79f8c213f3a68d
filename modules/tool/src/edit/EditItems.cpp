// Edits to boxes, points, pivots, moves and data.
#include <flipbook/Error.hpp>

#include "common/DirectionalClip.hpp"
#include "edit/Origin.hpp"
#include "edit/Spelling.hpp"
#include <sheet/DirectionalClips.hpp>
#include <support/Text.hpp>

#include <numeric>

namespace flipbook::tool {
namespace {

/// The edit's frames in a clip that may have another number of them.
std::vector<std::size_t> framesIn(const Draft& draft, const SetItem& edit, const std::string& clip) {
    const std::size_t from = draft.sheet.clip(edit.target.clip).frameCount();
    const std::size_t to = draft.sheet.clip(clip).frameCount();
    std::vector<std::size_t> frames(edit.scope == Scope::Clip ? to : 0);
    std::iota(frames.begin(), frames.end(), std::size_t{0});
    if (edit.scope == Scope::Clip) return frames;
    for (const std::size_t each : edit.frames) {
        if (each >= from) throw Error(detail::text("the clip has no frame ", each));
        for (std::size_t frame = detail::frameAtFraction(each, from, to);
             frame <= detail::lastAtFraction(each, from, to); ++frame)
            frames.push_back(frame);
    }
    return frames;
}

/// With no value, the entry says nothing more of these frames.
void say(Draft& draft, const std::string& entry, const ItemKey& key, const std::vector<std::size_t>& frames,
         const std::optional<Json>& value) {
    const Part part = partOf(key);
    const Json* old = part.in(draft.findEntry(entry));
    ByFrame all = readByFrame(old, draft.sheet.clip(entry).frameCount());
    for (const std::size_t frame : frames) all.at(frame) = value;
    const std::optional<Json> spelled = spellByFrame(all, frames.size() == all.size() ? nullptr : old);
    if (key.kind == ItemKind::Pivot && (spelled ? !isByFrame(*spelled) : frames.size() == all.size()))
        draft.write(entry, {"anchor"}, nullptr);
    draft.write(entry, part, spelled ? &*spelled : nullptr);
}

/// Where the sheet or the art still gives the item, says that the frame has none.
void hideWhatShowsThrough(Draft& draft, const SetItem& edit) {
    draft.reload();
    const auto showing = [&](const std::string& name) {
        std::vector<std::size_t> frames = framesIn(draft, edit, name);
        std::erase_if(frames, [&, clip = draft.sheet.clip(name)](std::size_t frame) {
            return isNothing(valueOf(draft.sheet.frames()[clip.value(frame)], edit.key));
        });
        return frames;
    };
    for (const std::string& clip : draft.clipsOf(edit.target)) {
        const std::vector<std::size_t> frames = showing(clip);
        if (frames.empty()) continue;
        draft.handDown(clip, partOf(edit.key));
        say(draft, clip, edit.key, frames, spellItem(edit.key.kind, {}));
    }
}

} // namespace

void change(Draft& draft, const SetItem& edit) {
    const bool isPivot = edit.key.kind == ItemKind::Pivot;
    if (!isPivot && edit.key.kind != ItemKind::Move) checkName(edit.key.name);
    const Part part = partOf(edit.key);
    const std::optional<Json> value =
        isNothing(edit.value) ? std::nullopt : std::optional(spellItem(edit.key.kind, edit.value));

    if (isPivot) draft.handDown(edit.target.clip, {"anchor"});
    if (edit.scope == Scope::Sheet) {
        Json& root = draft.file.root;
        if (isPivot && !root.find("pivot")) root.rename("anchor", "pivot");
        if (isPivot) root.erase("anchor");
        // What is for the whole sheet reads best above the clips.
        for (std::size_t place = 0; value && !root.find(part.key) && place < root.size(); ++place)
            if (root.keyAt(place) == "clips") root.insertAt(place, part.key, Json::object());
        part.write(root, value ? &*value : nullptr);
    }
    for (const std::string& entry : draft.entriesFor(edit.target, part)) {
        // An anchor is for the whole clip, and would hide the sheet's pivot.
        if (isPivot && edit.scope == Scope::Sheet) draft.write(entry, {"anchor"}, nullptr);
        say(draft, entry, edit.key, framesIn(draft, edit, entry), edit.scope == Scope::Sheet ? std::nullopt : value);
    }
    if (!value && !edit.reverts && !isPivot) hideWhatShowsThrough(draft, edit);
}

void change(Draft& draft, const RenameItem& edit) {
    checkName(edit.newName);
    if (edit.newName == edit.key.name) return;
    const Target target{edit.clip, directionalAround(draft.sheet, edit.clip)};
    const Origin origin = originOf(draft.file.root, draft.sheet, target, edit.frame, edit.key);
    if (origin.kind == Origin::Kind::Art)
        throw Error(detail::inQuotes(edit.key.name) + " comes from the art: rename it there");
    Json& names = *(origin.entry.empty() ? draft.file.root : draft.entry(origin.entry)).find(partOf(edit.key).key);
    if (names.find(edit.newName))
        throw Error(detail::text("there is a ", detail::inQuotes(edit.newName), " already: choose another name"));
    names.rename(edit.key.name, edit.newName);
}

} // namespace flipbook::tool
