// Choosing another sheet to show on a point.
#include "common/SheetFileText.hpp"
#include "window/panels/Panels.hpp"
#include <formats/Strings.hpp>
#include <support/Text.hpp>

namespace flipbook::tool {
namespace {

namespace fs = std::filesystem;

/// The folders, and then the files that may be sheets.
std::vector<fs::path> choicesIn(const fs::path& folder) {
    std::set<std::pair<bool, fs::path>> found;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        std::error_code ignored;
        const bool isFolder = entry->is_directory(ignored);
        const std::string ending = formats::lowerCase(detail::toUtf8(entry->path().extension()));
        const bool mayBeSheet = formats::isOneOf(
            ending, {".flipbook", ".ase", ".aseprite", ".png", ".gif", ".json", ".xml", ".atlas", ".tres", ".tsx"});
        if ((isFolder || mayBeSheet) && !detail::toUtf8(entry->path().filename()).starts_with('.'))
            found.emplace(!isFolder, entry->path());
    }
    std::vector<fs::path> paths{folder / ".."};
    for (const auto& [isFile, path] : found) paths.push_back(path);
    return paths;
}

void carry(Session& session, const std::string& point, const fs::path& file) {
    session.later([&session, point, file] {
        LoadOptions options;
        session.carried.emplace(Carried{point, file, Preview(loadOrGuess(file, options).sheet)});
    });
    ImGui::CloseCurrentPopup();
}

void layOutFiles(Session& session, const std::string& point) {
    fs::path& folder = session.carriedFolder;
    std::error_code ignored;
    if (folder.empty()) folder = fs::absolute(session.path(), ignored).parent_path();
    label(formats::validUtf8(detail::toUtf8(folder.filename())) + '/', colors::accent);
    int row = 0;
    for (const fs::path& path : choicesIn(folder)) {
        const bool isFolder = fs::is_directory(path, ignored);
        ImGui::PushID(row++);
        ImGui::PushItemFlag(ImGuiItemFlags_SelectableDontClosePopup, true);
        const bool isChosen =
            listRow(formats::validUtf8(detail::toUtf8(path.filename())) + (isFolder ? "/" : ""), false);
        ImGui::PopItemFlag();
        ImGui::PopID();
        if (isChosen && isFolder) folder = fs::weakly_canonical(path, ignored);
        else if (isChosen) carry(session, point, path);
    }
}

} // namespace

void layOutCarrying(Session& session, const std::string& point) {
    if (session.carried && session.carried->point == point) {
        Preview& carried = session.carried->preview;
        const auto names = [&] {
            std::vector<std::string> all;
            for (const ListedClip& row : carried.clips()) all.push_back(row.name);
            return all;
        };
        if (const auto chosen =
                dropDown("Carried clip", carried.selected(), -ImGui::GetFrameHeightWithSpacing() - px(1), names))
            carried.jumpTo(carried.clips()[*chosen].name);
        tip(detail::toUtf8(session.carried->file));
        ImGui::SameLine();
        if (iconButton("Put down", Icon::Cross, "Carry nothing")) session.carried.reset();
    } else if (button("Carry a sheet...",
                      "Show a weapon or another sprite on this point, as placeOn does. It is not saved")) {
        ImGui::OpenPopup("Files");
    }
    ImGui::SetNextWindowSizeConstraints({px(280), 0}, {px(280), px(360)});
    if (!ImGui::BeginPopup("Files")) return;
    layOutFiles(session, point);
    ImGui::EndPopup();
}

} // namespace flipbook::tool
