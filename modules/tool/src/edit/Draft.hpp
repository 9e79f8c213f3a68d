#pragma once

#include "edit/Edit.hpp"
#include "edit/Json.hpp"

#include <functional>

namespace flipbook::tool {

/// One thing in the entry of a clip or a sheet: the key "move", or the name "hit" under the key "boxes".
struct Part {
    std::string key;
    std::string name{};

    /// "ms" also finds "ticks" and "fps", and "mode" also "passes" and "holdEnds", as each says the same thing.
    [[nodiscard]] const Json* in(const Json* entry) const;
    /// Null takes it out, and its key too if that has no other name.
    void write(Json& entry, const Json* value) const;
};

inline const Part timingPart{"ms"};
inline const Part modePart{"mode"};
Part partOf(const ItemKey& key);
Part partOf(SpanKind kind, const std::string& name);
/// Those of a clip's entry, but for what picks its frames.
std::vector<Part> partsOf(const Json& entry);
std::optional<ItemKey> itemKeyOf(const Part& part);
std::optional<SpanKind> spanKindOf(const Part& part);

/// The entry of that name under "clips", if there is one.
const Json* entryOf(const Json& file, std::string_view clip);
/// Whether the entry makes its clip, and does not just change one of the source.
bool picksFrames(const Json* entry);

/// A sheet file that is being changed, and the sheet that it gave when it was last loaded.
class Draft {
public:
    using Loader = std::function<Sheet(const std::string& text)>;

    Draft(JsonFile json, const Sheet& loaded, Loader loader)
        : file(std::move(json)), sheet(loaded), load(std::move(loader)) {}

    /// Throws Error if the edit makes no sense. Whether the file still loads is left to the caller.
    void apply(const Edit& edit);
    void reload() { sheet = load(file.text()); }

    /// Made if it is not there.
    Json& entry(const std::string& clip);
    [[nodiscard]] const Json* findEntry(const std::string& clip) const { return entryOf(file.root, clip); }
    /// As Part::write. An entry that is left empty goes.
    void write(const std::string& clip, const Part& part, const Json* value);

    /// The one clip, or each direction.
    [[nodiscard]] std::vector<std::string> clipsOf(const Target& target) const;
    [[nodiscard]] bool haveOneLength(const std::vector<std::string>& clips) const;
    /// The entries in which to write a part for it to reach the target and no other clip.
    std::vector<std::string> entriesFor(const Target& target, const Part& part);
    /// Where a directional clip's entry has the part for this clip, gives it to each direction instead.
    void handDown(const std::string& clip, const Part& part);
    void handDownAll(const std::string& clip);

    JsonFile file;
    Sheet sheet;
    Loader load;
};

void change(Draft& draft, const SetGrid& edit);
void change(Draft& draft, const AddClips& edit);
void change(Draft& draft, const RenameClip& edit);
void change(Draft& draft, const RemoveClip& edit);
void change(Draft& draft, const SetFrames& edit);
void change(Draft& draft, const SetTiming& edit);
void change(Draft& draft, const SetMode& edit);
void change(Draft& draft, const SetSpans& edit);
void change(Draft& draft, const RenameSpans& edit);
void change(Draft& draft, const SetItem& edit);
void change(Draft& draft, const RenameItem& edit);
void change(Draft& draft, const SetRule& edit);

/// Throws Error if it is empty.
void checkName(const std::string& name);

} // namespace flipbook::tool
