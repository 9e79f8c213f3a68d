// The text resources and scenes of Godot 3 and 4.
#include "godot/Resources.hpp"
#include "load/Readers.hpp"

namespace flipbook::formats {

bool isGodot(const Document& document) {
    std::string_view rest = trimmed(document.content);
    while (rest.starts_with(';') || rest.starts_with('\n')) takeUntil(rest, '\n');
    return rest.starts_with("[gd_resource") || rest.starts_with("[gd_scene");
}

void readGodot(SheetBuilder& sheet, const Document& document) {
    godot::Project project(sheet, document.path, document.content);
    const bool hasFrames = godot::readSpriteFrames(sheet, project);
    if (!hasFrames) godot::readAnimationPlayers(sheet, project);

    bool hasPlayer = false;
    for (const Value& section : project.top().sections) {
        if (section.key == "ext_resource" && section.string("type") == "SpriteFrames") {
            if (!hasFrames && sheet.pictures.empty())
                refuse("its SpriteFrames are in another file: load ", Quoted{section.string("path")});
            sheet.load.warnOfEach("the SpriteFrames in ", section.string("path"), " are left out: load that file too");
        } else if (section.key == "node" && section.string("type") == "AnimationPlayer") {
            hasPlayer = true;
            if (hasFrames)
                sheet.load.warnOfEach(
                    "the AnimationPlayer ", section.string("name"),
                    " is left out, as the scene has SpriteFrames: if it sets their frames, their timing may differ");
        }
    }
    if (hasFrames || !sheet.pictures.empty()) return;
    if (hasPlayer)
        refuse("it holds no SpriteFrames, and no animation of its AnimationPlayer that is saved as text changes the "
               "picture of a Sprite2D of its own: load the scene that does, or the image with a grid");
    const std::string_view type = project.top().sections.front().string("type");
    if (type.starts_with("Animation"))
        refuse("this Godot ", type, " names no sprite: load the scene whose AnimationPlayer plays it");
    refuse("this Godot ", type.empty() ? "scene" : type,
           " holds no SpriteFrames or AnimationPlayer: load the .tres or "
           ".tscn file that does, or the image with a grid");
}

} // namespace flipbook::formats
