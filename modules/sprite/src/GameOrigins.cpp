#include <sprite/GameOrigins.hpp>

#include <support/Graphics.hpp>

#include <bit>
#include <cstdint>
#include <functional>
#include <mutex>
#include <unordered_map>
#include <utility>

namespace flipbook::detail {
namespace {

struct HashOfSettings {
    std::size_t operator()(const SpriteSettings& settings) const noexcept {
        std::size_t hash = std::hash<const void*>()(settings.texture);
        for (const float part : {settings.origin.x, settings.origin.y})
            hash = hash * 1021 + std::bit_cast<std::uint32_t>(part + 0.F);
        for (const int part : {compat::corner(settings.rect).x, compat::corner(settings.rect).y})
            hash = hash * 1021 + static_cast<std::size_t>(part);
        return hash;
    }
};

struct OriginNotes {
    std::mutex mutex;
    std::unordered_map<SpriteSettings, sf::Vector2f, HashOfSettings> recent;
    decltype(recent) older;
};

OriginNotes& originNotes() {
    static OriginNotes notes;
    return notes;
}

} // namespace

void noteGameOrigin(const SpriteSettings& settings, sf::Vector2f gameOrigin) {
    constexpr std::size_t mostRecent = 16'384;
    OriginNotes& notes = originNotes();
    const std::scoped_lock lock(notes.mutex);
    if (notes.recent.size() == mostRecent) notes.older = std::exchange(notes.recent, {});
    notes.recent[settings] = gameOrigin;
}

std::optional<sf::Vector2f> notedGameOrigin(const SpriteSettings& settings) {
    OriginNotes& notes = originNotes();
    const std::scoped_lock lock(notes.mutex);
    for (const auto* each : {&notes.recent, &notes.older})
        if (const auto found = each->find(settings); found != each->end()) return found->second;
    return std::nullopt;
}

} // namespace flipbook::detail
