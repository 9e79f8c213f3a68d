#include <sheet/Derive.hpp>

#include <flipbook/Error.hpp>

#include <sheet/ClipDraft.hpp>
#include <sheet/DirectionNames.hpp>
#include <sheet/Packer.hpp>
#include <support/Text.hpp>

namespace flipbook::detail {
namespace {

/// What a clip of the part is called in the whole.
std::string nameInWhole(const DescribedSource& part, const std::string& clip) {
    if (part.name.empty()) return clip;
    return clip == "default" && part.sheet.clips.size() == 1 ? part.name : part.name + '/' + clip;
}

void addArt(SheetDescription& whole, const DescribedSource& part, const std::string& label) {
    for (Picture picture : part.sheet.pictures) {
        picture.id = label + '/' + (picture.id.empty() ? picture.name : picture.id);
        if (!part.name.empty()) picture.name = part.name + '/' + picture.name;
        picture.page += whole.pages.size();
        for (auto& [look, occasion] : picture.variants) {
            look.page += whole.pages.size();
            if (occasion && !occasion->clip.empty()) occasion->clip = nameInWhole(part, occasion->clip);
        }
        whole.pictures.push_back(std::move(picture));
    }
    whole.pages.insert(whole.pages.end(), part.sheet.pages.begin(), part.sheet.pages.end());
    for (const std::string& warning : part.sheet.warnings) warn(whole, text(label, ": ", warning));
    for (const auto& [layer, name, mayBeDirection] : part.sheet.behind)
        whole.behind.push_back({layer, mayBeDirection ? name : nameInWhole(part, name), mayBeDirection});
}

/// Every name that may find a clip of the sheet, directional ones too.
NameSet clipNamesOf(const SheetDescription& sheet) {
    NameSet names;
    for (const SheetClip& clip : sheet.clips) {
        names.insert(clip.name());
        for (DirectedName& reading : readDirections(clip.name())) names.insert(std::move(reading.clip));
    }
    return names;
}

/// A "*" goes on standing for the clips that it stood for in the part.
void addRules(SheetDescription& whole, const DescribedSource& part) {
    std::map<const NameSet*, std::shared_ptr<const NameSet>> scopes; // By the part's own; null is all of the part.
    for (Rule rule : part.sheet.rules) {
        if (rule.from == anyClip || rule.to == anyClip) {
            std::shared_ptr<const NameSet>& scope = scopes[rule.scope.get()];
            if (!scope) {
                NameSet names;
                for (const std::string& name : rule.scope ? *rule.scope : clipNamesOf(part.sheet))
                    names.insert(nameInWhole(part, name));
                scope = std::make_shared<const NameSet>(std::move(names));
            }
            rule.scope = scope;
        }
        for (std::string* name : {&rule.from, &rule.to, &rule.via})
            if (!name->empty() && *name != anyClip) *name = nameInWhole(part, *name);
        whole.rules.push_back(std::move(rule));
    }
}

} // namespace

SheetDescription combine(const std::vector<DescribedSource>& parts) {
    if (parts.empty()) throw Error("there are no sheets to combine: give at least one");
    SheetDescription whole;
    whole.title = "the combined sheet";
    NameSet names;
    for (const DescribedSource& part : parts) {
        for (const ClipRecipe& clip : part.sheet.clips) {
            ClipDraft draft(clip);
            draft.options.name = nameInWhole(part, clip.name());
            if (!names.insert(draft.options.name).second)
                throw Error(text("two of the sheets to combine would have a clip named ", inQuotes(draft.options.name),
                                 ": give the parts different names"));
            for (auto& frame : draft.frames) frame.value += whole.pictures.size();
            whole.clips.push_back({draft.finish(), clip.ownFrames});
        }
        addArt(whole, part, part.name.empty() ? part.sheet.title : part.name);
        addRules(whole, part);
    }
    repack(whole);
    return whole;
}

} // namespace flipbook::detail
