/// \file
/// Declares Flipbook's classes without defining them, for headers that need only references and pointers.
#pragma once

#include <flipbook/detail/NeedsCpp20.hpp>

namespace flipbook {

class Context;
class Duration;
class Error;
class Host;
class Module;

class Animator;
template <class T> class Clip;
struct ClipOptions;
struct Event;
class Mode;
template <class T> class Player;
struct PlayOptions;
template <class T> class Snapshot;
struct Transition;
template <class T> class Tween;
struct Waiting;

class AnimatedSprite;
struct Box;
struct ClipSettings;
struct Grid;
struct Point;
struct ReloadResult;
class Sheet;
struct SheetFrame;
struct ShownDirection;
class SpriteAnimation;
class SpriteModule;
class SpriteSnapshot;

class Crowd;
class CrowdId;
struct CrowdOptions;
class SpriteBatch;

class MapLayer;
struct MapObject;
struct MapTile;
class Properties;
class TileLayer;
class TileMap;

struct FileSource;
struct LoadOptions;

} // namespace flipbook
