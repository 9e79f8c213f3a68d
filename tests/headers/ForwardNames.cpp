// The names that Forward.hpp declares, with no other header to help.
#include <flipbook/Forward.hpp>

using namespace flipbook;

template <class... Declared> struct Names {};

template struct Names<Context, Duration, Error, Host, Module, Animator, Clip<int>, ClipOptions, Event, Mode,
                      Player<int>, PlayOptions, Snapshot<int>, Transition, Tween<int>, Waiting, AnimatedSprite, Box,
                      ClipSettings, Grid, Point, ReloadResult, Sheet, SheetFrame, SpriteAnimation, SpriteModule,
                      SpriteSnapshot, Crowd, CrowdId, CrowdOptions, SpriteBatch, MapLayer, MapObject, MapTile,
                      Properties, TileLayer, TileMap, FileSource, LoadOptions>;
