#include <images/ReadFile.hpp>

#include <fstream>

namespace flipbook::detail {

std::string readFile(const std::filesystem::path& path, std::uint64_t mostBytes) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(path, error);
    if (status.type() == std::filesystem::file_type::not_found)
        throw Error(text("there is no such file in ", toUtf8(std::filesystem::absolute(path, error).parent_path()),
                         ": check the path, and the working directory if the path is relative"));
    // A pipe or a device might never end.
    if (!error && !std::filesystem::is_regular_file(status))
        throw Error("this is a folder, pipe or device: give the path of a file");

    const std::uintmax_t size = std::filesystem::file_size(path, error);
    std::ifstream file(path, std::ios::binary);
    if (error || !file)
        throw LoadError(LoadError::Cause::Locked,
                        "the file cannot be opened: check its permissions, and that nothing has it locked");
    checkFileSize(size, mostBytes);
    std::string bytes(static_cast<std::size_t>(size), '\0');
    if (!file.read(bytes.data(), static_cast<std::streamsize>(size)))
        throw LoadError(LoadError::Cause::Locked,
                        "the file could not be read to its end: try again once it has been saved");
    return bytes;
}

void checkFileSize(std::uint64_t bytes, std::uint64_t mostBytes) {
    if (bytes > mostBytes)
        refuseOverLimit("fileBytes", "the file is larger than the limit of ", mostBytes, " bytes: split it");
}

void checkNotPointer(std::string_view bytes) {
    if (bytes.starts_with("version https://git-lfs"))
        throw Error("this is a Git LFS pointer, not the file itself: run \"git lfs pull\"");
}

} // namespace flipbook::detail
