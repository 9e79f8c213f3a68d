// The surroundings in which the manual's code is run.
#pragma once

#include <flipbook/LoadSheet.hpp>

#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>
#include <sstream>
#include <string>

namespace flipbook::test {

/// A block that CMakeLists.txt has taken from the manual.
inline std::string manualText(const std::filesystem::path& name) {
    std::ifstream file(FLIPBOOK_MANUAL / name);
    return {std::istreambuf_iterator<char>(file), {}};
}

/// The tutorial's sheet file, with the line that the editor saves in its place. The art folder must be the current one.
inline Sheet editedFox() {
    std::string text = manualText("art/fox.flipbook");
    const std::size_t line = text.find("    \"attack\"");
    text.replace(line, text.find('\n', line) + 1 - line, manualText("art/saved.txt"));
    const auto read = [](const std::filesystem::path& path) {
        std::ifstream file(path, std::ios::binary);
        return std::optional(std::string(std::istreambuf_iterator<char>(file), {}));
    };
    return loadSheetFromMemory(text.data(), text.size(), {"fox.flipbook", read});
}

/// While it lives, the manual's code finds its images and sheet files by their bare names.
class InTheArtFolder {
public:
    InTheArtFolder() { std::filesystem::current_path(FLIPBOOK_MANUAL "/art"); }
    ~InTheArtFolder() {
        std::error_code ignored;
        std::filesystem::current_path(m_before, ignored);
    }
    InTheArtFolder(const InTheArtFolder&) = delete;
    InTheArtFolder& operator=(const InTheArtFolder&) = delete;

private:
    std::filesystem::path m_before = std::filesystem::current_path();
};

/// Takes what goes to std::cout while it lives.
class Printed {
public:
    Printed() = default;
    ~Printed() { std::cout.rdbuf(m_before); }
    Printed(const Printed&) = delete;
    Printed& operator=(const Printed&) = delete;

    [[nodiscard]] std::string text() const { return m_text.str(); }

private:
    std::stringbuf m_text;
    std::streambuf* m_before = std::cout.rdbuf(&m_text);
};

} // namespace flipbook::test
