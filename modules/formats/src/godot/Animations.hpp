// The two ways in which Godot animates a picture.
#pragma once

#include "load/SheetBuilder.hpp"

namespace flipbook::formats::godot {

/// Adds the animations of the file's SpriteFrames. Returns whether it has any.
bool readSpriteFrames(SheetBuilder& sheet, const Path& path, std::string_view source);

/// Adds those animations of the scene's AnimationPlayers that change the picture of a Sprite2D.
void readAnimationPlayers(SheetBuilder& sheet, const Path& path, std::string_view source);

} // namespace flipbook::formats::godot
