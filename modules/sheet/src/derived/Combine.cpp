#include <sheet/Derive.hpp>

#include <flipbook/Error.hpp>

#include <sheet/ClipDraft.hpp>
#include <sheet/Packer.hpp>
#include <sheet/RuleIndex.hpp>
#include <support/Text.hpp>

namespace flipbook::detail {
namespace {

/// What a clip of the part is called in the whole.
std::string nameInWhole(const DescribedPart& part, const std::string& clip) {
    if (part.name.empty()) return clip;
    return clip == "default" && hasOnlyDefaultClip(part.sheet) ? part.name : part.name + '/' + clip;
}

void addFramesAndClips(SheetDescription& whole, const DescribedPart& part) {
    const std::size_t firstFrame = whole.frames.size();
    for (SheetFrame frame : part.sheet.frames) {
        frame.page += whole.pages.size();
        if (!part.name.empty()) frame.name = part.name + '/' + frame.name;
        whole.frames.push_back(std::move(frame));
    }
    whole.pages.insert(whole.pages.end(), part.sheet.pages.begin(), part.sheet.pages.end());
    for (const auto& [frame, copy] : part.sheet.extras.copies)
        whole.extras.copies[firstFrame + frame] = {firstFrame + copy.original, copy.ownBoxes};

    const auto moved = [&](const SheetClip& clip) {
        ClipDraft draft(clip);
        draft.options.name = nameInWhole(part, clip.name());
        for (auto& frame : draft.frames) frame.value += firstFrame;
        return draft.finish();
    };
    for (const SheetClip& clip : part.sheet.clips) whole.clips.push_back(moved(clip));
    for (const SheetClip& clip : part.sheet.unlistedClips) whole.unlistedClips.push_back(moved(clip));
}

/// A "*" goes on standing for the clips that it stood for in the part.
void addRules(SheetDescription& whole, const DescribedPart& part) {
    std::map<const NameSet*, std::shared_ptr<const NameSet>> scopes; // By the part's own; null is all of the part.
    for (std::size_t i = 0; i < part.sheet.transitions.size(); ++i) {
        Transition rule = part.sheet.transitions[i];
        if (rule.from == anyClip || rule.to == anyClip) {
            const auto found = part.sheet.extras.ruleScopes.find(i);
            const NameSet* before = found == part.sheet.extras.ruleScopes.end() ? nullptr : found->second.get();
            std::shared_ptr<const NameSet>& scope = scopes[before];
            if (!scope) {
                NameSet names;
                for (const std::string& name : before ? *before : clipNamesOf(part.sheet))
                    names.insert(nameInWhole(part, name));
                scope = std::make_shared<const NameSet>(std::move(names));
            }
            whole.extras.ruleScopes[whole.transitions.size()] = scope;
        }
        for (std::string* name : {&rule.from, &rule.to, &rule.via})
            if (!name->empty() && *name != anyClip) *name = nameInWhole(part, *name);
        whole.transitions.push_back(std::move(rule));
    }
}

} // namespace

SheetDescription combine(const std::vector<DescribedPart>& parts) {
    if (parts.empty()) throw Error("there are no sheets to combine: give at least one");
    SheetDescription whole;
    whole.title = "the combined sheet";
    NameSet names;
    for (const DescribedPart& part : parts) {
        for (const SheetClip& clip : part.sheet.clips)
            if (const std::string name = nameInWhole(part, clip.name()); !names.insert(name).second)
                throw Error(text("two of the sheets to combine would have a clip named ", inQuotes(name),
                                 ": give the parts different names"));
        addFramesAndClips(whole, part);
        addRules(whole, part);
        passOnMessages(part.sheet, part.name.empty() ? part.sheet.title : part.name, whole);
    }
    repack(whole);
    return whole;
}

} // namespace flipbook::detail
