#pragma once

#include <flipbook/AnimatedSprite.hpp>
#include <flipbook/Module.hpp>
#include <flipbook/Sheet.hpp>

#include <boost/signals2/connection.hpp>
#include <boost/signals2/slot.hpp>

#include <filesystem>
#include <memory>
#include <string_view>

namespace flipbook {

/// The Host's module "sprites". It caches sheets by path, reloads those whose files change, and advances the sprites
/// given to it in the fixed update. Drawing them is up to their owners.
class SpriteModule : public Module {
public:
    /// Without a loader, sheet() throws Error.
    explicit SpriteModule(SheetLoader loader = {});
    ~SpriteModule() override;
    SpriteModule(const SpriteModule&) = delete;
    SpriteModule& operator=(const SpriteModule&) = delete;

    /// The sheet at that path, loaded on first use. Throws what the loader throws.
    [[nodiscard]] Sheet sheet(const std::filesystem::path& path);
    /// Takes the sheet at that path out of the cache, and returns whether it was there. Sprites that use it keep it
    /// alive, but the module no longer reloads it, and sheet() loads it anew.
    bool releaseSheet(const std::filesystem::path& path);
    /// Hears of each reload of a cached sheet, and of each failure once.
    boost::signals2::connection
    onReload(const boost::signals2::slot<void(const std::filesystem::path& path, const ReloadResult& result)>& slot);

    /// Advances the sprite for as long as the pointer, or a copy of it, lives. A slot may drop it or add others.
    /// What is polled from it in a fixed update covers one step, and anywhere else all the steps of the last frame.
    [[nodiscard]] std::shared_ptr<AnimatedSprite> add(AnimatedSprite&& sprite, std::string_view group = {});
    /// The same for a copy of the sprite. Throws Error if the sprite has slots, since the copy would have none.
    [[nodiscard]] std::shared_ptr<AnimatedSprite> add(const AnimatedSprite& sprite, std::string_view group = {});
    /// Makes time stand still for a group's sprites, present and future, whatever they are told themselves.
    void pause(std::string_view group);
    /// Lets a group's time go on.
    void resume(std::string_view group);
    /// Scales a group's time. Throws Error if the speed is negative or not finite.
    void setSpeed(std::string_view group, double speed);

    void fixedUpdate(Duration step) override;
    void update(Duration elapsed) override;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace flipbook
