// In place of the window, in a build without Dear ImGui.
#include "window/Window.hpp"

#include <flipbook/Error.hpp>
#include <flipbook/LoadMap.hpp>
#include <flipbook/LoadSheet.hpp>

namespace flipbook::tool {

void edit(const std::filesystem::path& /*path*/, const LoadOptions& /*options*/) {
    throw Error("this flipbook was built without Dear ImGui, so it has no window: build it again with "
                "FLIPBOOK_FETCH_DEPENDENCIES on");
}

void view(const std::filesystem::path& path, const LoadOptions& options) {
    if (!isMap(path, options.limits)) static_cast<void>(loadSheet(path, options));
    edit(path, options);
}

} // namespace flipbook::tool
