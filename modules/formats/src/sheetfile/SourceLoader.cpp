#include "sheetfile/SourceLoader.hpp"

#include "load/Sources.hpp"
#include "sheetfile/Keys.hpp"
#include <formats/Images.hpp>
#include <sheet/Grid.hpp>

#include <algorithm>
#include <utility>

namespace flipbook::formats::sheetfile {
namespace {

using detail::SheetDescription;

/// Files that each include the next one twice would otherwise be read without end.
constexpr std::uint64_t itemsPerSource = 10;

/// How an image is cut by count.
struct Counts {
    Entry key;
    std::size_t columns = 1;
    std::size_t rows = 1;
};

std::optional<Counts> countsOf(const SourceLoader::Defaults& how) {
    const auto sizeOf = [](std::optional<int> count) { return static_cast<std::size_t>(count.value_or(1)); };
    if (!how.grid) return how.count ? std::optional(Counts{*how.count, sizeOf(how.count->integer(1))}) : std::nullopt;
    const Object grid(*how.grid, {keys::grid});
    for (const std::string_view inPixels : {"cell", "margin", "spacing"})
        for (const std::string_view byCount : {"columns", "rows"})
            static_cast<void>(grid.atMostOneOf({inPixels, byCount}));
    if (!grid.find("columns") && !grid.find("rows")) return {};
    return Counts{*how.grid, sizeOf(grid.integerAt("columns", 1)), sizeOf(grid.integerAt("rows", 1))};
}

Grid gridOf(const Object& grid) {
    const std::vector<Entry> cell = grid["cell"].list(2, "[width, height]");
    return {{cell[0].integer(1), cell[1].integer(1)},
            grid.integerAt("margin", 0).value_or(0),
            grid.integerAt("spacing", 0).value_or(0)};
}

/// `whole` was loaded as one cell, which only a still image obeys.
SheetDescription cutByCount(Load& load, const SheetDescription& whole, const Counts& counts, double rate) {
    if (whole.columns != 1 || whole.pictures.size() != 1 || whole.packed)
        refuse(Quoted{counts.key.name()}, " cuts a still image by count, but ", whole.title,
               " says where its frames are: leave it out");
    load.checkFrameCount(counts.columns * counts.rows);
    SheetDescription sheet =
        detail::cutStrip(whole.pages.front(), counts.columns, counts.rows, load.options.limits.frames);
    sheet.addDefaultClip(fps(rate));
    sheet.title = whole.title;
    return sheet;
}

Path portablePath(std::string written) {
    std::ranges::replace(written, '\\', '/');
    return pathFromUtf8(written);
}

/// The same only for the same path and options.
std::string requestOf(const Path& path, const LoadOptions& options) {
    const Grid grid = options.grid.value_or(Grid());
    std::string request = text(toUtf8(path), '\0', toUtf8(options.image), '\0', fps(options.fps).units(), ' ',
                               grid.cell.x, ' ', grid.cell.y, ' ', grid.margin, ' ', grid.spacing);
    for (const std::string& layer : options.layers) request += text('+', layer.size(), ' ', layer);
    for (const std::string& layer : options.hideLayers) request += text('-', layer.size(), ' ', layer);
    return request;
}

} // namespace

const SourceLoader::Found& SourceLoader::find(const Entry& path) {
    const std::string written = path.string();
    if (const auto known = m_found.find(written); known != m_found.end()) return known->second;
    const Path folder = m_sheetFile.parent_path();
    Found found = path.blame([&]() -> Found {
        const Path literal = folder / portablePath(written);
        if (written.find('\0') == std::string::npos && m_load.files.isFolder(literal)) return {literal};
        const File file = findFile(m_load, m_sheetFile, folder, written, {}, "paths start beside the sheet file");
        m_load.spendWork(file.bytes.size());
        if (!detail::isImage(file.bytes)) return {file.path};
        return {file.path, within([&] { return detail::imageSize(file.bytes); }, display(file.path))};
    });
    return m_found.emplace(written, std::move(found)).first->second;
}

SheetDescription SourceLoader::loadOne(const Entry& path, Defaults how) {
    const Found& source = find(path);
    const std::optional<Counts> counts = countsOf(how);
    if (how.grid && !counts) how.options.grid = gridOf(Object(*how.grid, {keys::grid}));
    else if ((counts || how.wholeImage) && source.imageSize) how.options.grid = Grid{sf::Vector2i(*source.imageSize)};

    const auto passOnWarnings = [&](SheetDescription& sheet) {
        for (const std::string& warning : std::exchange(sheet.warnings, {})) m_load.warn(path.string(), ": ", warning);
    };
    const std::string request = requestOf(source.path, how.options);
    if (!m_loaded.contains(request))
        path.blame([&] {
            m_load.spendItems(itemsPerSource);
            const auto describe = [&] { return describeWithin(m_load, source.path, how.options); };
            passOnWarnings(m_loaded.emplace(request, m_load.files.source(request, describe)).first->second);
        });
    return (counts ? counts->key : path).blame([&] {
        const SheetDescription& loaded = m_loaded.at(request);
        SheetDescription sheet = counts ? cutByCount(m_load, loaded, *counts, how.options.fps) : loaded;
        passOnWarnings(sheet);
        spendOnCopy(m_load, sheet);
        return sheet;
    });
}

SheetDescription SourceLoader::loadEach(const Entry& paths, Defaults how) {
    how.wholeImage = true;
    SheetDescription all;
    FrameImporter importer(m_load, all);
    for (const Entry& path : paths.oneOrMore()) {
        const SheetDescription one = loadOne(path, how);
        for (std::size_t frame = 0; frame < one.pictures.size(); ++frame) importer.add(one.pictures[frame], one);
        if (one.pictures.size() == 1) all.pictures.back().name = path.string();
    }
    all.addDefaultClip(fps(how.options.fps));
    all.title = "the list of images";
    return all;
}

SheetDescription SourceLoader::loadPath(const Entry& path, double fps) {
    return loadOne(path, {.options = {.fps = fps}});
}

SheetDescription SourceLoader::load(const Object& entry, Defaults defaults) {
    LoadOptions& options = defaults.options;
    if (const auto image = entry.find("image")) options.image = find(*image).path;
    if (entry.find("layers")) options.layers = entry.stringsAt("layers");
    if (entry.find("hideLayers")) options.hideLayers = entry.stringsAt("hideLayers");
    if (const auto grid = entry.find("grid")) defaults.grid = grid;
    const Entry source = entry["source"];
    return source.isList() ? loadEach(source, std::move(defaults)) : loadOne(source, std::move(defaults));
}

void checkHasNoSourceOptions(const Object& entry) {
    for (const std::string_view key : {"image", "layers", "hideLayers"})
        if (const auto stray = entry.find(key))
            stray->refuse(Quoted{key}, " says how to load a \"source\", but there is none beside it: move it there");
}

void spendOnCopy(Load& load, const SheetDescription& sheet) {
    constexpr std::uint64_t copiesPerItem = 8;
    load.spendItems(1 + itemsOf(sheet) / copiesPerItem);
}

FrameImporter::FrameImporter(Load& load, SheetDescription& into) : m_load(load), m_into(into) {
    for (std::size_t page = 0; page < into.pages.size(); ++page) m_pages.emplace(into.pages[page].get(), page);
}

std::size_t FrameImporter::add(detail::Picture picture, const detail::Art& from) {
    m_load.checkFrameCount(m_into.pictures.size() + 1);
    const auto [page, isNew] = m_pages.emplace(from.pages[picture.page].get(), m_into.pages.size());
    if (isNew) m_into.pages.push_back(from.pages[picture.page]);
    picture.page = page->second;
    picture.id = from.title + ' ' + (picture.id.empty() ? picture.name : picture.id);
    if (picture.name.find_first_not_of("0123456789") == std::string::npos) picture.name.clear();
    m_into.pictures.push_back({std::move(static_cast<SheetFrame&>(picture)), std::move(picture.id)});
    m_into.packed = m_into.packed || from.packed;
    return m_into.pictures.size() - 1;
}

} // namespace flipbook::formats::sheetfile
