#pragma once

#include <filesystem>
#include <string_view>

namespace flipbook::makers {

/// A new folder with spaces and other scripts in its name, removed with all that it holds. Names are in UTF-8.
class TempFolder {
public:
    TempFolder();
    ~TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;

    [[nodiscard]] std::filesystem::path path(std::string_view name = {}) const;
    /// Makes the folders that it needs. A file that was there gets a later time, however coarse the disk's clock.
    std::filesystem::path write(std::string_view name, std::string_view bytes) const;

private:
    std::filesystem::path m_path;
};

} // namespace flipbook::makers
