#include "window/Window.hpp"

#include "window/Editor.hpp"

namespace flipbook::tool {
namespace {

void show(Content& content) {
    Screen screen(content.title());
    while (!content.isClosed()) screen.step(content);
}

} // namespace

void edit(const std::filesystem::path& path, const LoadOptions& options) {
    Editor editor(path, options, Access::Edit);
    show(editor);
}

void view(const std::filesystem::path& path, const LoadOptions& options) {
    Editor viewer(path, options, Access::View);
    show(viewer);
}

} // namespace flipbook::tool
