#include "edit/Document.hpp"

#include <flipbook/LoadSheet.hpp>

#include "common/SheetFileText.hpp"
#include "edit/Draft.hpp"
#include "edit/TextFile.hpp"
#include <formats/Strings.hpp>
#include <images/ReadFile.hpp>
#include <sheet/SheetData.hpp>

#include <algorithm>

namespace flipbook::tool {
namespace {

bool isSheetFile(const std::filesystem::path& path, std::uint64_t mostBytes) {
    if (path.extension() == ".flipbook" && !std::filesystem::is_directory(path)) return true;
    try {
        const std::string text = formats::asUtf8(detail::readFile(path, mostBytes));
        if (text.find("\"flipbook\"") == std::string::npos) return false;
        const JsonFile file(text);
        return file.root.find("flipbook") && !file.root.find("flipbook")->isObject() && !file.root.find("frames");
    } catch (const Error&) {
        return false;
    }
}

bool isMadeFrom(const Sheet& sheet, const std::filesystem::path& art) {
    std::error_code ignored;
    return std::ranges::any_of(detail::dataOf(sheet).files().paths(), [&](const std::filesystem::path& input) {
        return std::filesystem::equivalent(input, art, ignored);
    });
}

} // namespace

Document::Start Document::startOf(const std::filesystem::path& path, LoadOptions options) {
    const LoadOptions limitsOnly{.limits = options.limits};
    const auto existing = [&](const std::filesystem::path& file, const LoadOptions& given) {
        const auto read = [&] { return detail::readFile(file, given.limits.fileBytes); };
        return Start{file, given, detail::within(read, detail::toUtf8(file)), true};
    };
    if (isSheetFile(path, options.limits.fileBytes)) return existing(path, options);

    // "hero.flipbook" may be the sheet of "hero.png" and this "hero.gif", which then gets "hero-2.flipbook".
    const std::filesystem::path first = sheetFileBeside(path);
    std::filesystem::path file = first;
    for (int number = 2; std::filesystem::exists(std::filesystem::symlink_status(file)); ++number) {
        if (isMadeFrom(loadSheet(file, limitsOnly), path)) return existing(file, options);
        file = first.parent_path() / first.stem() += detail::text('-', number, ".flipbook");
    }
    const Sheet art = loadOrGuess(path, options).sheet;
    return {file, limitsOnly, bareSheetFileText(art, path, options, file.parent_path())};
}

Document::Document(const std::filesystem::path& path, const LoadOptions& options) : Document(startOf(path, options)) {}

Document::Document(Start start)
    : m_path(std::move(start.path)), m_mostBytes(start.options.limits.fileBytes), m_loader(m_path, start.options),
      m_now(detail::within([&] { return stateOf(start.bytes); }, detail::toUtf8(m_path))), m_saved(start.bytes),
      m_onDisk(start.isOnDisk ? std::optional(start.bytes) : std::nullopt) {
    followFile();
}

Document::State Document::stateOf(const std::string& bytes) {
    const Sheet sheet = m_loader.load(bytes);
    return {bytes, JsonFile(formats::asUtf8(bytes)), sheet};
}

Document::State Document::edited(const Edit& edit) {
    Draft draft(m_now.file, m_now.sheet, [this](const std::string& text) { return m_loader.load(text); });
    draft.apply(edit);
    const std::string bytes = encodedLike(m_now.bytes, draft.file.text());
    return bytes == m_now.bytes ? m_now : stateOf(bytes);
}

void Document::apply(const Edit& edit) {
    endTry();
    step(edited(edit));
}

void Document::tryOut(const Edit& edit) {
    m_tried = edited(edit);
}

void Document::step(State next) {
    if (next.bytes == m_now.bytes) return;
    m_past.push_back(std::exchange(m_now, std::move(next)).bytes);
    m_future.clear();
    if (!m_artError.empty()) followArt(); // The text may fit the new art now.
}

void Document::travel(std::vector<std::string>& from, std::vector<std::string>& to) {
    endTry();
    if (from.empty()) return;
    to.push_back(std::exchange(m_now, stateOf(from.back())).bytes);
    from.pop_back();
    if (!m_artError.empty()) followArt();
}

void Document::save() {
    followFile();
    if (m_hasConflict) throw Error("the file was changed by another program: choose which to keep, and save again");
    if (m_onDisk != m_now.bytes) replaceFile(m_path, m_now.bytes);
    m_onDisk = m_saved = m_now.bytes;
}

void Document::followDisk(Duration interval) {
    const bool hasNewArt = m_loader.haveSourcesChanged(interval);
    if (hasNewArt) followArt();
    // The art may have been all that the file on the disk was lacking.
    if (hasNewArt && m_hasConflict) m_onDisk.reset();
    if (hasNewArt || m_watch.poll(interval)) followFile();
}

void Document::followArt() {
    try {
        m_now.sheet = m_loader.loadAnew(m_now.bytes);
        endTry();
        m_artError.clear();
    } catch (const Error& error) {
        m_artError = error.what();
    }
}

void Document::followFile() {
    m_watch.clear();
    std::string bytes;
    try {
        bytes = m_watch.read(m_path, m_mostBytes);
    } catch (const Error&) {
        // Some editors take the file away for a moment. If it stays away, a save puts it back.
        m_onDisk.reset();
        return;
    }
    if (std::exchange(m_onDisk, bytes) == bytes) return;
    m_fileError.clear();
    if (bytes == m_now.bytes) m_saved = bytes;
    m_hasConflict = bytes != m_saved;
    if (!m_hasConflict || hasUnsavedWork()) return;
    try {
        takeTheirs();
    } catch (const Error& error) {
        m_fileError = detail::text(detail::toUtf8(m_path), ": ", error.what());
    }
}

void Document::keepMine() {
    m_saved = m_onDisk.value_or(std::string());
    m_hasConflict = false;
    m_fileError.clear();
}

void Document::takeTheirs() {
    endTry();
    if (m_onDisk) {
        const Sheet sheet = m_artError.empty() ? m_loader.load(*m_onDisk) : m_loader.loadAnew(*m_onDisk);
        step({*m_onDisk, JsonFile(formats::asUtf8(*m_onDisk)), sheet});
    }
    keepMine();
}

} // namespace flipbook::tool
