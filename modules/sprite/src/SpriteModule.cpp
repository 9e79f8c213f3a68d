#include <flipbook/Error.hpp>
#include <flipbook/SpriteModule.hpp>
#include <flipbook/detail/TimeScale.hpp>

#include <support/Text.hpp>

#include <boost/signals2/signal.hpp>

#include <map>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

namespace flipbook {

struct SpriteModule::State {
    /// It exists while it has sprites, or is paused or scaled.
    struct Group {
        detail::TimeScale scale;
        std::size_t size = 0;
        std::uint64_t stepNumber = 0; ///< Of the fixed update that `step` is its share of.
        Duration step;
        std::uint64_t frame = 0; ///< The Host's, that the step is in.
        Duration offset;         ///< Its share of that frame's earlier steps.
    };
    using Groups = std::map<std::string, Group>;
    struct Member {
        std::weak_ptr<AnimatedSprite> sprite;
        Groups::iterator group;
        std::uint64_t gatheredIn = 0; ///< The last of the Host's frames in which it had something to tell.
    };

    static std::filesystem::path keyOf(const std::filesystem::path& path) {
        std::error_code error;
        const std::filesystem::path whole = std::filesystem::absolute(path, error);
        return error ? path : whole.lexically_normal();
    }
    Groups::iterator group(std::string_view name) { return groups.try_emplace(std::string(name)).first; }
    void dropIfUnused(Groups::iterator group) {
        const Group& settings = group->second;
        if (settings.size == 0 && !settings.scale.isPaused() && settings.scale.speed() == 1) groups.erase(group);
    }
    void forgetDroppedSprites() {
        std::erase_if(members, [this](const Member& each) {
            if (!each.sprite.expired()) return false;
            --each.group->second.size;
            dropIfUnused(each.group);
            return true;
        });
        if (members.capacity() > 4 * members.size() + 256) members.shrink_to_fit();
    }

    SheetLoader loader;
    std::map<std::filesystem::path, Sheet> sheets;
    Groups groups;
    std::vector<Member> members;
    std::uint64_t stepNumber = 0;
    boost::signals2::signal<void(const std::filesystem::path&, const ReloadResult&)> reloaded;
};

SpriteModule::SpriteModule(SheetLoader loader) : Module("sprites"), m_state(std::make_unique<State>()) {
    m_state->loader = std::move(loader);
}

SpriteModule::~SpriteModule() = default;

Sheet SpriteModule::sheet(const std::filesystem::path& path) {
    const std::filesystem::path key = State::keyOf(path);
    if (const auto found = m_state->sheets.find(key); found != m_state->sheets.end()) return found->second;
    if (!m_state->loader)
        throw Error(detail::text(detail::toUtf8(path), ": this SpriteModule has no loader; construct it with "
                                                       "flipbook::sheetLoader() or a function of your own"));
    return m_state->sheets.emplace(key, m_state->loader(path)).first->second;
}

bool SpriteModule::releaseSheet(const std::filesystem::path& path) {
    return m_state->sheets.erase(State::keyOf(path)) > 0;
}

boost::signals2::connection
SpriteModule::onReload(const boost::signals2::slot<void(const std::filesystem::path&, const ReloadResult&)>& slot) {
    return m_state->reloaded.connect(slot);
}

std::shared_ptr<AnimatedSprite> SpriteModule::add(AnimatedSprite&& sprite, std::string_view group) {
    auto owned = std::make_shared<AnimatedSprite>(std::move(sprite));
    detail::Access::driver(*owned).gatherFor(hostFrame());
    ++m_state->members.emplace_back(State::Member{owned, m_state->group(group)}).group->second.size;
    return owned;
}

std::shared_ptr<AnimatedSprite> SpriteModule::add(const AnimatedSprite& sprite, std::string_view group) {
    if (detail::Access::driver(sprite).heard() != 0)
        throw Error("SpriteModule::add would copy a sprite that has slots, and a copy has none: give it "
                    "std::move(sprite) to keep them, or AnimatedSprite(sprite) to leave them behind");
    return add(AnimatedSprite(sprite), group);
}

void SpriteModule::pause(std::string_view group) {
    m_state->group(group)->second.scale.setPaused(true);
}

void SpriteModule::resume(std::string_view group) {
    const auto found = m_state->group(group);
    found->second.scale.setPaused(false);
    m_state->dropIfUnused(found);
}

void SpriteModule::setSpeed(std::string_view group, double speed) {
    detail::checkSpeed(speed);
    const auto found = m_state->group(group);
    found->second.scale.setSpeed(speed);
    m_state->dropIfUnused(found);
}

void SpriteModule::fixedUpdate(Duration step) {
    m_state->forgetDroppedSprites();
    std::vector<State::Member>& members = m_state->members;
    const std::uint64_t number = ++m_state->stepNumber;
    const std::uint64_t frame = hostFrame()->number;
    for (const State::Member& member : members) {
        State::Group& group = member.group->second;
        if (std::exchange(group.stepNumber, number) == number) continue;
        const bool goesOn = std::exchange(group.frame, frame) == frame && hostFrame()->inFixedUpdate;
        group.offset = goesOn ? group.offset + group.step : Duration();
        group.step = group.scale.apply(step);
    }
    // By index, since slots may add sprites; those start with the next step.
    for (std::size_t i = 0, count = members.size(); i < count; ++i) { // NOLINT(modernize-loop-convert)
        // No lock is held over the update, so a sprite whose slot drops it stops at once, as it would anywhere else.
        AnimatedSprite* sprite = members[i].sprite.lock().get();
        const State::Group& group = members[i].group->second;
        if (sprite) sprite->update(group.step);
        if (members[i].sprite.expired()) continue;
        detail::Driver& driver = detail::Access::driver(*sprite);
        if (driver.wasUneventful() && members[i].gatheredIn != frame) continue;
        members[i].gatheredIn = frame;
        driver.gatherStep(hostFrame(), group.offset);
    }
}

void SpriteModule::update(Duration /*elapsed*/) {
    m_state->forgetDroppedSprites();
    // Announced afterwards, since a slot may release sheets.
    std::vector<std::pair<std::filesystem::path, ReloadResult>> news;
    for (auto& [path, sheet] : m_state->sheets)
        if (ReloadResult result = sheet.reloadIfChanged(); result.reloaded || !result.error.empty())
            news.emplace_back(path, std::move(result));
    for (const auto& [path, result] : news) m_state->reloaded(path, result);
}

} // namespace flipbook
