#include <flipbook/Error.hpp>
#include <flipbook/SpriteModule.hpp>
#include <flipbook/detail/TimeScale.hpp>

#include <support/Text.hpp>

#include <boost/signals2/signal.hpp>

#include <map>
#include <string>
#include <system_error>
#include <vector>

namespace flipbook {

struct SpriteModule::State {
    struct Group {
        detail::TimeScale scale;
        Duration step; ///< Its share of the fixed update under way.
    };
    struct Member {
        std::weak_ptr<AnimatedSprite> sprite;
        const Group* group;
    };

    static std::filesystem::path keyOf(const std::filesystem::path& path) {
        std::error_code error;
        const std::filesystem::path whole = std::filesystem::absolute(path, error);
        return error ? path : whole.lexically_normal();
    }
    Group& group(std::string_view name) { return groups[std::string(name)]; }

    SheetLoader loader;
    std::map<std::filesystem::path, Sheet> sheets;
    std::map<std::string, Group> groups;
    std::vector<Member> members;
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
SpriteModule::onReload(const std::function<void(const std::filesystem::path&, const ReloadResult&)>& slot) {
    return m_state->reloaded.connect(slot);
}

std::shared_ptr<AnimatedSprite> SpriteModule::add(AnimatedSprite sprite, std::string_view group) {
    auto owned = std::make_shared<AnimatedSprite>(std::move(sprite));
    m_state->members.push_back({owned, &m_state->group(group)});
    return owned;
}

void SpriteModule::pause(std::string_view group) {
    m_state->group(group).scale.setPaused(true);
}

void SpriteModule::resume(std::string_view group) {
    m_state->group(group).scale.setPaused(false);
}

void SpriteModule::setSpeed(std::string_view group, double speed) {
    m_state->group(group).scale.setSpeed(speed);
}

void SpriteModule::fixedUpdate(Duration step) {
    for (auto& [name, group] : m_state->groups) group.step = group.scale.apply(step);
    std::vector<State::Member>& members = m_state->members;
    std::erase_if(members, [](const State::Member& each) { return each.sprite.expired(); });
    // By index, since slots may add sprites; those start with the next step.
    for (std::size_t i = 0, count = members.size(); i < count; ++i) { // NOLINT(modernize-loop-convert)
        // No lock is held over the update, so a sprite whose slot drops it stops at once, as it would anywhere else.
        AnimatedSprite* sprite = members[i].sprite.lock().get();
        if (sprite) sprite->update(members[i].group->step);
    }
}

void SpriteModule::update(Duration /*elapsed*/) {
    // Announced afterwards, since a slot may release sheets.
    std::vector<std::pair<std::filesystem::path, ReloadResult>> news;
    for (auto& [path, sheet] : m_state->sheets)
        if (ReloadResult result = sheet.reloadIfChanged(); result.reloaded || !result.error.empty())
            news.emplace_back(path, std::move(result));
    for (const auto& [path, result] : news) m_state->reloaded(path, result);
}

} // namespace flipbook
