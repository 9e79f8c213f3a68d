// The text resources and scenes of Godot 3 and 4.
#include "godot/Animations.hpp"
#include "load/Readers.hpp"
#include "syntax/Strings.hpp"

namespace flipbook::formats {

bool isGodot(const Document& document) {
    std::string_view rest = trimmed(document.content);
    while (rest.starts_with(';') || rest.starts_with('\n')) takeUntil(rest, '\n');
    return rest.starts_with("[gd_resource") || rest.starts_with("[gd_scene");
}

void readGodot(SheetBuilder& sheet, const Document& document) {
    if (godot::readSpriteFrames(sheet, document.path, document.content)) return;

    ValueStore store(sheet.load.options.limits);
    const Value headings = parseGodot(document.content, [](std::string_view) { return false; }, store);
    const auto firstOfType = [&](std::string_view type) -> const Value* {
        for (const Value& section : headings.children)
            if (section.string("type") == type) return &section;
        return nullptr;
    };
    const bool hasPlayer = firstOfType("AnimationPlayer") != nullptr;
    if (hasPlayer) godot::readAnimationPlayers(sheet, document.path, document.content);

    if (const Value* elsewhere = firstOfType("SpriteFrames")) {
        if (sheet.clips.empty())
            refuse("its SpriteFrames are in another file: load ", Quoted{elsewhere->string("path")});
        sheet.load.warn("the SpriteFrames in ", Quoted{elsewhere->string("path")}, " are left out: load that file too");
    }
    if (!sheet.clips.empty()) return;
    if (hasPlayer)
        refuse("it holds no SpriteFrames, and no animation of its AnimationPlayer that is saved as text changes the "
               "picture of a Sprite2D of its own: load the scene that does, or the image with a grid");
    const std::string_view type = headings.children.front().string("type");
    if (type.starts_with("Animation"))
        refuse("this Godot ", type, " names no sprite: load the scene whose AnimationPlayer plays it");
    refuse("this Godot ", type.empty() ? "scene" : type,
           " holds no SpriteFrames or AnimationPlayer: load the .tres or "
           ".tscn file that does, or the image with a grid");
}

} // namespace flipbook::formats
