// Edits to the names of clips, and to the rules that join them.
#include <flipbook/Error.hpp>

#include "edit/Draft.hpp"
#include "edit/Origin.hpp"
#include <support/Text.hpp>

#include <algorithm>
#include <map>

namespace flipbook::tool {
namespace {

/// The clip, or each of its directions. Throws Error if the source has one of them.
std::vector<std::string> clipsOfTheFile(const Draft& draft, const std::string& name, std::string_view verb) {
    static_cast<void>(draft.sheet.clip(name));
    std::vector<std::string> clips = draft.clipsOf({name, name});
    for (const std::string& clip : clips)
        if (isFromTheArt(draft.file.root, clip))
            throw Error(detail::text(detail::inQuotes(clip), " comes from the art: ", verb, " it there"));
    return clips;
}

constexpr std::array<std::string_view, 3> clipKeysOfRule{"from", "to", "via"};

} // namespace

void change(Draft& draft, const RenameClip& edit) {
    checkName(edit.newName);
    if (edit.name == edit.newName) return;
    std::map<std::string, std::string> newNames{{edit.name, edit.newName}};
    const std::vector<std::string> clips = clipsOfTheFile(draft, edit.name, "rename");
    if (clips.size() == 1) draft.handDownAll(edit.name);
    for (const std::string& clip : clips) {
        const std::size_t at = clip.find(edit.name);
        if (at == std::string::npos) throw Error("its directions are named in another way: rename each by itself");
        newNames[clip] = std::string(clip).replace(at, edit.name.size(), edit.newName);
    }
    for (const auto& [name, newName] : newNames) {
        if (draft.sheet.hasClip(newName))
            throw Error(detail::text("there is a clip ", detail::inQuotes(newName), " already: choose another name"));
        draft.file.root.find("clips")->rename(name, newName);
    }
    Json* rules = draft.file.root.find("transitions");
    for (std::size_t place = 0; rules && place < rules->size(); ++place)
        for (const std::string_view key : clipKeysOfRule)
            if (const Json* clip = rules->at(place).find(key); clip && newNames.contains(clip->asText()))
                rules->at(place).set(key, Json::text(newNames.at(clip->asText())));
}

void change(Draft& draft, const RemoveClip& edit) {
    std::vector<std::string> names = clipsOfTheFile(draft, edit.name, "remove");
    names.push_back(edit.name);
    for (const std::string& name : names) draft.file.root.find("clips")->erase(name);
    Json* rules = draft.file.root.find("transitions");
    for (std::size_t place = rules ? rules->size() : 0; place-- > 0;) {
        const auto namesIt = [&](std::string_view key) {
            const Json* clip = rules->at(place).find(key);
            return clip && std::ranges::count(names, clip->asText()) > 0;
        };
        if (std::ranges::any_of(clipKeysOfRule, namesIt)) rules->eraseAt(place);
    }
}

void change(Draft& draft, const SetRule& edit) {
    const auto isFor = [](const Transition& a, const Transition& b) { return a.from == b.from && a.to == b.to; };
    const std::optional<std::size_t> place = edit.old ? placeOfRule(draft.file.root, *edit.old) : std::nullopt;
    const bool keepsItsPair = edit.old && edit.rule && isFor(*edit.old, *edit.rule);
    if (edit.old && !place && !keepsItsPair)
        throw Error("this rule comes from the source: it can be changed here, but only removed there");
    for (const Transition& other : draft.sheet.transitions())
        if (edit.rule && !keepsItsPair && isFor(other, *edit.rule))
            throw Error(detail::text("there is a rule from ", other.from, " to ", other.to, " already: change that"));

    Json& rules = draft.file.root.ensureBlock("transitions", Json::list());
    if (!edit.rule) return rules.eraseAt(place.value());
    if (!place) rules.insertAt(rules.size(), {}, Json::object());
    Json& fields = rules.at(place.value_or(rules.size() - 1));
    const Transition old = place ? *edit.old : Transition();
    for (const auto& [key, field] : {std::pair("from", &Transition::from),
                                     {"to", &Transition::to},
                                     {"via", &Transition::via},
                                     {"window", &Transition::window}}) {
        if (!((*edit.rule).*field).empty()) fields.set(key, Json::text((*edit.rule).*field));
        else if (!(old.*field).empty()) fields.erase(key);
    }
    for (const auto& [key, field] : {std::pair("finishPass", &Transition::finishPass),
                                     {"keepPhase", &Transition::keepPhase},
                                     {"atOnce", &Transition::atOnce}}) {
        if ((*edit.rule).*field) fields.set(key, Json::flag(true));
        else if (old.*field) fields.erase(key);
    }
}

} // namespace flipbook::tool
