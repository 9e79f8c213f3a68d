#include "ArtFolder.hpp"

#include <flipbook/Error.hpp>
#include <ui/Text.hpp>

#include <array>
#include <cstdint>
#include <fstream>

#if defined(_WIN32)
#include <windows.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

namespace demo {
namespace {

namespace fs = std::filesystem;

fs::path programFile(const char* argv0) {
#if defined(_WIN32)
    std::array<wchar_t, 32768> name{};
    if (GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size())) > 0) return name.data();
#elif defined(__APPLE__)
    std::array<char, 4096> name{};
    auto size = static_cast<std::uint32_t>(name.size());
    if (_NSGetExecutablePath(name.data(), &size) == 0) return fs::weakly_canonical(name.data());
#else
    std::error_code error;
    if (fs::path file = fs::read_symlink("/proc/self/exe", error); !error) return file;
#endif
    return fs::weakly_canonical(fs::absolute(argv0));
}

} // namespace

fs::path findArtFolder(const char* argv0) {
    const fs::path programFolder = programFile(argv0).parent_path();
    fs::path folder = (programFolder / FLIPBOOK_DEMO_INSTALLED_ART).lexically_normal();

    // The build leaves this note beside the program, so that the installed one holds no path into the source.
    std::ifstream note(programFolder / FLIPBOOK_DEMO_ART_NOTE);
    if (std::string line; std::getline(note, line)) folder = flipbook::ui::pathFromUtf8(line);

    if (fs::is_directory(folder)) return folder;
    throw flipbook::Error("the art folder " + flipbook::ui::toUtf8(folder) +
                          " is missing: install or build the demo again");
}

} // namespace demo
