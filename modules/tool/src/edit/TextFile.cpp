#include "edit/TextFile.hpp"

#include <flipbook/Error.hpp>

#include <formats/Strings.hpp>
#include <support/Text.hpp>

#include <SFML/System/Utf.hpp>

#include <cerrno>
#include <chrono>
#include <cstdio>
#include <iterator>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace flipbook::tool {
namespace {

/// Closes it again. With no bytes it only shows that the file may be written.
std::error_code writeThrough(const std::filesystem::path& path, const char* mode, std::string_view bytes) {
#ifdef _WIN32
    std::FILE* file = _wfopen(path.c_str(), std::filesystem::path(mode).c_str());
    const auto reachesDisk = [&] { return _commit(_fileno(file)) == 0; };
#else
    std::FILE* file = std::fopen(path.c_str(), mode);
    const auto reachesDisk = [&] { return fsync(fileno(file)) == 0 || errno == EINVAL; };
#endif
    if (!file) return {errno, std::generic_category()};
    const bool isWritten = bytes.empty() || (std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() &&
                                             std::fflush(file) == 0 && reachesDisk());
    const int failure = isWritten ? 0 : errno;
    return {std::fclose(file) == 0 ? failure : errno, std::generic_category()};
}

} // namespace

std::string encodedLike(std::string_view original, std::string_view utf8) {
    const std::size_t width = formats::codeUnitOf(original);
    if (width == 1) return std::string(utf8);
    std::u32string units;
    if (width == 2) sf::Utf8::toUtf16(utf8.begin(), utf8.end(), std::back_inserter(units));
    else sf::Utf8::toUtf32(utf8.begin(), utf8.end(), std::back_inserter(units));
    const bool isLittleEndian = original.front() == '\xFF';
    std::string bytes;
    for (const char32_t unit : units)
        for (std::size_t byte = 0; byte < width; ++byte)
            bytes += static_cast<char>(unit >> 8 * (isLittleEndian ? byte : width - 1 - byte) & 0xFF);
    return bytes;
}

void replaceFile(const std::filesystem::path& path, std::string_view bytes) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    const bool isThere = fs::exists(path, ignored);
    const fs::path target = isThere ? fs::canonical(path, ignored) : path;
    const fs::path fresh =
        target.parent_path() / detail::text(".flipbook-", std::chrono::system_clock::now().time_since_epoch().count());

    // Renaming alone would replace a file that is read-only.
    std::error_code error = isThere ? writeThrough(target, "r+b", {}) : std::error_code();
    if (!error) error = writeThrough(fresh, "wb", bytes);
    if (!error && isThere) fs::permissions(fresh, fs::status(target, ignored).permissions(), ignored);
    if (!error) fs::rename(fresh, target, error);
    if (!error) return;
    fs::remove(fresh, ignored);
    throw Error(detail::text(detail::toUtf8(path), " cannot be saved: ", error.message()));
}

} // namespace flipbook::tool
