#include <flipbook/Error.hpp>

#include "Commands.hpp"
#include <support/Text.hpp>

#include <SFML/Graphics/Image.hpp>

namespace flipbook::tool {
namespace {

namespace fs = std::filesystem;

/// Runs the program in another folder for a while.
class WorkingFolder {
public:
    explicit WorkingFolder(const fs::path& folder) : m_before(fs::current_path()) { fs::current_path(folder); }
    ~WorkingFolder() {
        std::error_code ignored;
        fs::current_path(m_before, ignored);
    }
    WorkingFolder(const WorkingFolder&) = delete;
    WorkingFolder& operator=(const WorkingFolder&) = delete;

private:
    fs::path m_before;
};

} // namespace

void saveFrames(const Sheet& sheet, const fs::path& folder) {
    const auto refuse = [](const fs::path& path, const std::string& reason) {
        throw Error(detail::text(detail::toUtf8(path), ": ", reason, ": give -o a folder that you can write to"));
    };
    try {
        fs::create_directories(folder);
        // SFML 2 takes a narrow name, which on Windows cannot spell every folder.
        const WorkingFolder inside(folder);
        for (std::size_t frame = 0; frame < sheet.frames().size(); ++frame) {
            const std::string name = std::to_string(frame) + ".png";
            // SFML does not notice a full disk.
            if (!sheet.frameImage(frame).saveToFile(name) || fs::file_size(name) == 0)
                refuse(folder / name, "it cannot be written");
        }
    } catch (const fs::filesystem_error& error) {
        refuse(folder, error.code().message());
    }
}

} // namespace flipbook::tool
