#include "common/SheetFileText.hpp"

#include <flipbook/LoadSheet.hpp>

#include <images/Decode.hpp>
#include <images/ReadFile.hpp>
#include <sheet/SheetData.hpp>
#include <support/Text.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace flipbook::tool {
namespace {

namespace fs = std::filesystem;
using detail::text;
using Members = std::vector<std::string>;

std::string jsonText(const std::string& utf8) {
    return nlohmann::json(utf8).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string joined(const Members& members, std::string_view separator) {
    std::string all;
    for (const std::string& member : members) all.append(all.empty() ? "" : separator).append(member);
    return all;
}

std::string jsonList(const std::vector<std::string>& strings) {
    Members items;
    items.reserve(strings.size());
    for (const std::string& each : strings) items.push_back(jsonText(each));
    return '[' + joined(items, ", ") + ']';
}

/// The way from a folder to a file, which keeps its own name even if it is a link.
std::string pathFrom(const fs::path& folder, const fs::path& file) {
    const fs::path whole = fs::absolute(file);
    const fs::path way = fs::proximate(whole.parent_path(), fs::absolute(folder / ".")) / whole.filename();
    return detail::toUtf8(way.lexically_normal().generic_u8string());
}

/// Nothing if the file is of another kind.
std::optional<sf::Vector2i> sizeOfImage(const fs::path& file, const LoadLimits& limits) {
    const std::string bytes = detail::readFile(file, limits.fileBytes);
    return detail::isImage(bytes) ? std::optional(sf::Vector2i(detail::imageSize(bytes))) : std::nullopt;
}

/// By its cell, which stays right when the image gains frames.
std::string cutOf(const Grid& grid) {
    const bool isTight = grid.margin == 0 && grid.spacing == 0;
    return text(R"("grid": {"cell": [)", grid.cell.x, ", ", grid.cell.y, ']',
                isTight ? "" : text(R"(, "margin": )", grid.margin, R"(, "spacing": )", grid.spacing), '}');
}

class Writer {
public:
    Writer(const Sheet& sheet, const fs::path& source, const LoadOptions& options, const fs::path& folder)
        : m_sheet(detail::dataOf(sheet).describe()), m_source(source), m_options(options), m_folder(folder) {}

    [[nodiscard]] std::string write() const {
        // A folder that needed no guess stays the source, so that the sheet follows the images that come into it.
        const bool isSpelledOut = fs::is_directory(m_source) && !m_options.grid && !m_sheet.warnings.empty();
        Members file{R"("flipbook": 1)"};
        if (!isSpelledOut) addSource(file);

        Members clips;
        for (const SheetClip& clip : m_sheet.clips) {
            Members entry = isSpelledOut ? originOf(clip) : Members();
            if (isSpelledOut && isUntimed(clip)) entry.push_back(rate());
            if (!clip.name().empty()) clips.push_back(text(jsonText(clip.name()), ": {", joined(entry, ", "), '}'));
        }
        file.push_back(text("\"clips\": {\n", rowHints(), "    ", joined(clips, ",\n    "), "\n  }"));
        return text("{\n  ", joined(file, ",\n  "), "\n}\n");
    }

    [[nodiscard]] std::string writeBare() const {
        Members file{R"("flipbook": 1)"};
        addSource(file);
        return text("{\n  ", joined(file, ",\n  "), "\n}\n");
    }

private:
    [[nodiscard]] std::string rate() const {
        const double number = m_options.fps;
        return R"("fps": )" +
               (number == std::floor(number) ? text(std::llround(number)) : nlohmann::json(number).dump());
    }

    [[nodiscard]] bool isUntimed(const SheetClip& clip) const {
        for (std::size_t frame = 0; frame < clip.frameCount(); ++frame)
            if (clip.duration(frame) != fps(m_options.fps)) return false;
        return true;
    }

    void addSource(Members& file) const {
        file.push_back(R"("source": )" + jsonText(pathFrom(m_folder, m_source)));
        // Any other source with columns is a sheet file, which may leave the grid to its caller.
        const bool isCut = fs::is_directory(m_source)
                               ? m_options.grid.has_value()
                               : m_sheet.columns > 0 && (m_options.grid || sizeOfImage(m_source, m_options.limits));
        if (isCut) file.push_back(cutOf(m_options.grid.value_or(Grid{m_sheet.pictures.front().size})));
        if (!m_options.image.empty()) file.push_back(R"("image": )" + jsonText(pathFrom(m_folder, m_options.image)));
        if (!m_options.layers.empty()) file.push_back(R"("layers": )" + jsonList(m_options.layers));
        if (!m_options.hideLayers.empty()) file.push_back(R"("hideLayers": )" + jsonList(m_options.hideLayers));
        // Timing that the source gives is left to it, so that it can still be changed there.
        if (std::ranges::any_of(m_sheet.clips, [&](const SheetClip& clip) { return isUntimed(clip); }))
            file.push_back(rate());
    }

    /// Clips to be uncommented and named.
    [[nodiscard]] std::string rowHints() const {
        const std::size_t rows = m_sheet.rows;
        std::string hints;
        for (std::size_t row = 0; row < rows && rows > 1 && m_sheet.columns > 1; ++row)
            hints += text(R"(    // "row)", row, R"(": {"row": )", row, R"(, "count": )", m_sheet.columns, "},\n");
        return hints;
    }

    /// A folder's frame is named by its file, with "#" and a number after it if the file holds several.
    [[nodiscard]] Members originOf(const SheetClip& clip) const {
        const SheetFrame& first = m_sheet.pictures[clip.value(0)];
        const auto fileOf = [&](std::string_view name) { return m_source / detail::pathFromUtf8(name); };
        if (!first.name.ends_with("#0")) {
            std::vector<std::string> paths;
            paths.reserve(clip.frameCount());
            for (std::size_t frame = 0; frame < clip.frameCount(); ++frame)
                paths.push_back(pathFrom(m_folder, fileOf(m_sheet.pictures[clip.value(frame)].name)));
            if (paths.size() == 1) return {R"("source": )" + jsonText(paths.front()), R"("count": 1)"};
            return {R"("source": )" + jsonList(paths)};
        }
        const fs::path file = fileOf(first.name.substr(0, first.name.size() - 2));
        Members origin{R"("source": )" + jsonText(pathFrom(m_folder, file))};
        const bool isAnimated = sizeOfImage(file, m_options.limits) == first.size;
        if (!isAnimated) origin.push_back(cutOf(Grid{first.size}));
        return origin;
    }

    const detail::SheetDescription m_sheet;
    const fs::path& m_source;
    const LoadOptions& m_options;
    const fs::path& m_folder;
};

} // namespace

std::string sheetFileText(const Sheet& sheet, const fs::path& source, const LoadOptions& options,
                          const fs::path& folder) {
    return Writer(sheet, source, options, folder).write();
}

std::string bareSheetFileText(const Sheet& sheet, const fs::path& source, const LoadOptions& options,
                              const fs::path& folder) {
    return Writer(sheet, source, options, folder).writeBare();
}

fs::path sheetFileBeside(fs::path source) {
    if (!fs::is_directory(source)) return source.replace_extension(".flipbook");
    if (!source.has_filename()) source = source.parent_path();
    if (source.filename() == "." || source.filename() == "..") source = fs::canonical(source);
    return source += ".flipbook";
}

LoadedArt loadOrGuess(const fs::path& source, LoadOptions& options) {
    try {
        return {loadSheet(source, options)};
    } catch (const detail::LoadError& error) {
        if (error.cause != detail::LoadError::Cause::NoGrid) throw;
        options.grid = Grid{error.likeliestCell};
    }
    return {loadSheet(source, options), true};
}

} // namespace flipbook::tool
