#include <flipbook/Error.hpp>

#include "Commands.hpp"
#include "Inputs.hpp"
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

std::string fileName(std::size_t frame) {
    return std::to_string(frame) + ".png";
}

void protectInputs(const Sheet& sheet, const fs::path& folder, const Warn& warn) {
    using detail::text;
    using detail::toUtf8;
    const Inputs inputs(sheet);
    for (std::size_t frame = 0; frame < sheet.frames().size(); ++frame)
        if (const auto input = inputs.fileAt(folder / fileName(frame)))
            throw Error(text(toUtf8(folder / fileName(frame)), ": saving would overwrite ", toUtf8(*input),
                             ", which the sheet is loaded from: give -o another folder"));
    if (inputs.isFolderOfFrames(folder))
        throw Error(toUtf8(folder) + ": the sheet is loaded from the images in this folder, and the saved frames "
                                     "would mix with them: give -o another folder");
    if (const auto around = inputs.folderAround(folder))
        warn(text(toUtf8(folder), " lies within ", toUtf8(*around),
                  ", so the saved frames will load as part of that folder: move them out of it"));
}

} // namespace

void saveFrames(const Sheet& sheet, const fs::path& folder, const Warn& warn) {
    for (const std::string& warning : sheet.warnings()) warn(warning);
    const auto refuse = [](const fs::path& path, const std::string& reason) {
        throw Error(detail::text(detail::toUtf8(path), ": ", reason, ": give -o a folder that you can write to"));
    };
    try {
        protectInputs(sheet, folder, warn);
        fs::create_directories(folder);
        // SFML 2 takes a narrow name, which on Windows cannot spell every folder.
        const WorkingFolder inside(folder);
        for (std::size_t frame = 0; frame < sheet.frames().size(); ++frame) {
            const std::string name = fileName(frame);
            // SFML does not notice a full disk.
            if (!sheet.frameImage(frame).saveToFile(name) || fs::file_size(name) == 0)
                refuse(folder / name, "it cannot be written");
        }
    } catch (const fs::filesystem_error& error) {
        refuse(folder, error.code().message());
    }
}

} // namespace flipbook::tool
