#include "window/Window.hpp"

#include <flipbook/LoadMap.hpp>

#include "window/Editor.hpp"
#include "window/MapViewer.hpp"
#include <support/Text.hpp>

namespace flipbook::tool {
namespace {

void show(Content& content) {
    Screen screen(content.title());
    while (!content.isClosed()) screen.step(content);
}

} // namespace

void edit(const std::filesystem::path& path, const LoadOptions& options) {
    if (isMap(path, options.limits))
        throw Error(detail::toUtf8(path) + ": it is a map: edit it in Tiled, while flipbook view shows it");
    Editor editor(path, options, Access::ReadWrite);
    show(editor);
}

void view(const std::filesystem::path& path, const LoadOptions& options) {
    if (isMap(path, options.limits)) {
        MapViewer viewer(path, options.limits);
        return show(viewer);
    }
    Editor viewer(path, options, Access::ReadOnly);
    show(viewer);
}

} // namespace flipbook::tool
