#include "Scenes.hpp"

#include "arena/ArenaScene.hpp"
#include "duel/DuelScene.hpp"
#include "game/GameScene.hpp"
#include "scenes/CrowdScene.hpp"
#include "scenes/DoorsScene.hpp"
#include "scenes/ModesScene.hpp"
#include "scenes/PathsScene.hpp"

#include <flipbook/Host.hpp>

#include <array>

namespace demo {
namespace {

template <class Kind> Scene& add(flipbook::Host& host, const std::filesystem::path& artFolder) {
    return host.add<Kind>(artFolder);
}

constexpr std::array table{
    SceneEntry{"game", "A platformer that runs on signals, boxes and snapshots", add<GameScene>},
    SceneEntry{"modes", "Every mode on one clip, with a lamp for each edge", add<ModesScene>},
    SceneEntry{"doors", "A Tween for each door, one player for all the torches", add<DoorsScene>},
    SceneEntry{"paths", "A clip can hold any value, such as a waypoint", add<PathsScene>},
    SceneEntry{"crowd", "Up to a million sprites, drawn in three ways", add<CrowdScene>},
    SceneEntry{"arena", "A top-down hero against thousands, sorted by y", add<ArenaScene>},
    SceneEntry{"duel", "Two fighters whose moves are all in a sheet file", add<DuelScene>},
};

} // namespace

std::span<const SceneEntry> scenes() {
    return table;
}

} // namespace demo
