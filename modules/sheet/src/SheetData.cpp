#include <sheet/SheetData.hpp>

#include <flipbook/Error.hpp>

#include <support/Text.hpp>

#include <SFML/Graphics/Texture.hpp>

#include <new>
#include <utility>

namespace flipbook::detail {
namespace {

/// Makes the changes again, and returns what no longer fits. `columns` is what the grid had before the reload.
std::vector<std::string> replayOn(SheetContents& contents, const SheetEdits& edits, std::size_t columns) {
    std::vector<std::string> misfits = contents.description().extras.misfits;
    if (const std::size_t now = contents.description().columns; now != columns && edits.countsFrames())
        misfits.push_back(text("the grid now has ", now, " columns, not ", columns,
                               ", but clips made in code keep their frame numbers: add them again"));
    edits.replayChanges(contents, misfits);
    return misfits;
}

} // namespace

Sheet makeSheet(SheetDescription description) {
    return Access::wrap<Sheet>(SheetPtr(new SheetData(SheetContents(std::move(description)))));
}

Sheet makeSheet(SheetSource source) {
    FileWatch files;
    const Sheet sheet = makeSheet(source(files));
    dataOf(sheet).watch(std::move(source), std::move(files));
    return sheet; // NOLINT(performance-no-automatic-move): a Sheet only copies
}

std::atomic<std::uint32_t>& takeoverCounter() {
    static constinit std::atomic<std::uint32_t> count{1};
    return count;
}

SheetData::SheetData(SheetContents contents, const sf::Texture* foreign)
    : m_contents(std::move(contents)), m_textures(m_contents.description().pages.size(), foreign) {
    if (m_contents.description().smooth) setSmooth(true);
}

SheetData::~SheetData() = default;

std::shared_ptr<const sf::Image> SheetData::image(std::size_t page) const {
    if (const sf::Texture* foreign = m_textures.foreign()) return std::make_shared<sf::Image>(foreign->copyToImage());
    return m_contents.description().pages.at(page);
}

void SheetData::watch(SheetSource source, FileWatch files) {
    m_source = std::move(source);
    m_files = std::move(files);
    m_edits.startKeeping();
}

SheetDescription SheetData::describe() const {
    SheetDescription description = m_contents.describe();
    if (m_textures.foreign()) description.pages = {image(0)};
    description.extras.misfits.clear();
    return description;
}

SheetSource SheetData::sourceWithEdits() const {
    if (!m_source) return {};
    return [source = m_source, edits = m_edits, columns = m_contents.description().columns](FileWatch& files) {
        SheetContents contents(source(files));
        std::vector<std::string> misfits = replayOn(contents, edits, columns);
        edits.replayRules(contents, misfits);
        SheetDescription description = contents.describe();
        description.extras.misfits = std::move(misfits);
        return description;
    };
}

ReloadResult SheetData::reloadIfChanged(Duration interval) {
    if (!m_source || !m_files.poll(interval)) return {};

    // Even a failed load lists the file that it stumbled on, so mending that file is noticed.
    m_files.clear();
    std::string failure;
    try {
        std::string lacks = replace(SheetContents(m_source(m_files)));
        m_lastFailure.clear();
        return {true, std::move(lacks)};
    } catch (const Error& error) {
        failure = error.what();
    } catch (const std::bad_alloc&) {
        failure = title() + ": there is not enough memory to load it again: use fewer or smaller frames";
    }
    if (std::exchange(m_lastFailure, failure) == failure) return {};
    return {false, failure};
}

std::string SheetData::replace(SheetContents contents) {
    std::vector<std::string> misfits = replayOn(contents, m_edits, m_contents.description().columns);
    if (const auto lost = contents.inheritNames(m_contents); !lost.empty())
        misfits.push_back(text("the file no longer has ", lost.size() == 1 ? "the clip " : "the clips ",
                               listNames(lost), "; until it does, stand-in frames play with the old timing"));
    m_edits.replayRules(contents, misfits);
    std::string lacks;
    for (const std::string& misfit : misfits) lacks += (lacks.empty() ? "" : "\n") + misfit;

    m_textures.reload(contents.description());
    if (const bool smooth = contents.description().smooth; smooth != m_contents.description().smooth) setSmooth(smooth);
    m_contents = std::move(contents);
    revise();
    return lacks;
}

} // namespace flipbook::detail
