#include "support/TempFolder.hpp"

#include <support/Text.hpp>

#include <chrono>
#include <fstream>
#include <random>

namespace flipbook::makers {

namespace fs = std::filesystem;

TempFolder::TempFolder() {
    std::random_device random;
    do m_path = fs::temp_directory_path() / detail::pathFromUtf8(detail::text("flipbook é 絵 ", random()));
    while (!fs::create_directory(m_path));
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    fs::remove_all(m_path, ignored);
}

fs::path TempFolder::path(std::string_view name) const {
    return name.empty() ? m_path : m_path / detail::pathFromUtf8(name);
}

fs::path TempFolder::write(std::string_view name, std::string_view bytes) const {
    fs::path file = path(name);
    fs::create_directories(file.parent_path());
    std::error_code isNew;
    const fs::file_time_type before = fs::last_write_time(file, isNew);
    std::ofstream(file, std::ios::binary) << bytes;
    if (!isNew) fs::last_write_time(file, before + std::chrono::seconds(2));
    return file;
}

} // namespace flipbook::makers
