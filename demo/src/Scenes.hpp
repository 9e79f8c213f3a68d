#pragma once

#include <filesystem>
#include <span>
#include <string_view>

namespace flipbook {
class Host;
} // namespace flipbook

namespace demo {

class Scene;

struct SceneEntry {
    std::string_view name;
    std::string_view summary;
    Scene& (*addTo)(flipbook::Host& host, const std::filesystem::path& artFolder);
};

/// In the order of their keys. The demo opens on the first.
[[nodiscard]] std::span<const SceneEntry> scenes();

} // namespace demo
