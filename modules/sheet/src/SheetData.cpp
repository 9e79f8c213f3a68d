#include <sheet/SheetData.hpp>

#include <flipbook/Error.hpp>

#include <sheet/Facing.hpp>

#include <SFML/Graphics/Texture.hpp>

#include <algorithm>
#include <new>
#include <utility>

namespace flipbook::detail {

Sheet makeSheet(SheetDescription description, const sf::Texture* gameTexture) {
    return Access::wrap<Sheet>(SheetPtr(new SheetData(std::move(description), gameTexture)));
}

Sheet makeSheet(SheetSource source) {
    FileWatch files;
    const Sheet sheet = makeSheet(source(files));
    dataOf(sheet).watch(originOf(std::move(source)), std::move(files));
    return sheet; // NOLINT(performance-no-automatic-move): a Sheet only copies
}

SheetData::SheetData(SheetDescription description, const sf::Texture* gameTexture)
    : m_compiler(std::move(description)), m_textures(art(), m_compiler.update().frames, gameTexture) {
    m_compiler.forgetChangedFrames();
    if (art().srgb) setSrgb(true);
    if (art().smooth) setSmooth(true);
}

SheetData::~SheetData() = default;

void SheetData::noteChange() {
    m_hasNewEdits = true;
    m_warnings.reset();
    revise();
}

void SheetData::compileEdits() const {
    const std::scoped_lock lock(m_lazyWork);
    if (!m_hasNewEdits) return;
    m_textures.follow(art(), m_compiler.update().frames, m_compiler.changedFrames());
    m_compiler.forgetChangedFrames();
    m_hasNewEdits = false;
}

const std::vector<std::string>& SheetData::warnings() const {
    const Compiler& current = compiler();
    const std::scoped_lock lock(m_lazyWork);
    if (!m_warnings) m_warnings = current.warnings();
    return *m_warnings;
}

const TimelinePtr* SheetData::findClip(std::string_view name, const Timeline* showing) const {
    const CompiledSheet& sheet = compiled();
    if (const SheetClip* clip = sheet.findClip(name)) return &Access::core(*clip);
    if (!showing || name.find('/') != std::string_view::npos) return nullptr;
    thread_local std::string path; // Keeps its memory, since a game may ask on every tick.
    path = showing->name;
    // From the nearest folder outwards.
    for (std::size_t slash = 0; (slash = path.rfind('/')) != std::string::npos; path.resize(slash))
        if (const SheetClip* clip = sheet.findClip(path.erase(slash + 1).append(name))) return &Access::core(*clip);
    return nullptr;
}

const TimelinePtr& SheetData::storedClipNamed(std::string_view name) const {
    const CompiledSheet& current = compiled();
    if (const SheetClip* clip = current.findClip(name)) return Access::core(*clip);
    const std::scoped_lock lock(m_lazyWork);
    auto known = m_firstReleaseClips.find(name);
    if (known == m_firstReleaseClips.end()) {
        const std::optional<SheetClip> clip = firstReleaseClip(current, name);
        known = m_firstReleaseClips.emplace(name, clip ? *clip : current.clip(name)).first;
    }
    return Access::core(known->second);
}

bool SheetData::hasMoves(const Timeline& clip) const {
    const CompiledSheet& sheet = compiled();
    if (!sheet.hasMoves) return false;
    const auto moves = [&](std::size_t entry) { return sheet.frames[entry].move != sf::Vector2f(); };
    if (const Directions* directions = sheet.directionsOf(clip))
        return std::ranges::any_of(directions->pictures,
                                   [&](const auto& side) { return std::ranges::any_of(side, moves); });
    return std::ranges::any_of(static_cast<const ValuedTimeline<std::size_t>&>(clip).cells, moves,
                               &ValuedTimeline<std::size_t>::Cell::value);
}

Motion SheetData::moveOf(const Timeline& clip, std::size_t frame, const Facing& facing) const {
    const CompiledSheet& sheet = compiled();
    if (!sheet.hasMoves) return {};
    const Directions* directions = sheet.directionsOf(clip);
    const Side side = sideOf(facing, directions);
    const sf::Vector2f move = sheet.frames[pictureOf(clip, directions, side, frame)].move;
    return {side.mirrored ? -move.x : move.x, move.y};
}

TimelinePtr SheetData::timelineFacing(const TimelinePtr& clip, const Facing& facing) const {
    const Directions* directions = compiled().directionsOf(*clip);
    return directions ? directions->timelines.at(static_cast<std::size_t>(sideOf(facing, directions).drawn)) : clip;
}

TimelinePtr SheetData::timelineOf(const TimelinePtr& clip, std::optional<Direction> direction) const {
    const Directions* directions = direction ? compiled().directionsOf(*clip) : nullptr;
    if (!directions) return clip;
    for (const Direction each : {*direction, twinOf(*direction)})
        if (const TimelinePtr& timeline = directions->timelines.at(static_cast<std::size_t>(each))) return timeline;
    return clip;
}

std::shared_ptr<const sf::Image> SheetData::image(std::size_t page) const {
    if (const sf::Texture* foreign = m_textures.foreign()) return std::make_shared<sf::Image>(foreign->copyToImage());
    return art().pages.at(page);
}

void SheetData::watch(std::shared_ptr<const Origin> origin, FileWatch files) {
    m_origin = std::move(origin);
    m_files = std::move(files);
}

SheetDescription SheetData::describe() const {
    SheetDescription description = compiler().describe();
    if (m_textures.foreign()) description.pages = {image(0)};
    return description;
}

ReloadResult SheetData::reloadIfChanged(Duration interval) {
    if (!m_origin || !m_files.poll(interval)) return {};

    // Even a failed load lists the file that it stumbled on, so mending that file is noticed.
    m_files.clear();
    std::string failure;
    try {
        std::string unfit = reload();
        m_lastFailure.clear();
        return {true, std::move(unfit)};
    } catch (const Error& error) {
        failure = error.what();
    } catch (const std::bad_alloc&) {
        failure = title() + ": there is not enough memory to load it again: use fewer or smaller frames";
    }
    if (std::exchange(m_lastFailure, failure) == failure) return {};
    return {false, failure};
}

std::string SheetData::reload() {
    std::vector<std::string> unfit;
    Compiler fresh(m_origin->remake(m_files, unfit));
    std::ranges::move(fresh.follow(m_edits.recipe(), &m_compiler), std::back_inserter(unfit));

    m_textures.replace(SheetTextures(fresh.art(), fresh.update().frames),
                       fresh.art().srgb != art().srgb ? fresh.art().srgb : m_textures.isSrgb());
    fresh.forgetChangedFrames();
    if (fresh.art().smooth != art().smooth) setSmooth(fresh.art().smooth);
    m_compiler = std::move(fresh);
    for (auto& [name, clip] : m_firstReleaseClips) {
        ClipDraft standIn(clip);
        for (auto& frame : standIn.frames) frame.value = 0;
        clip = firstReleaseClip(m_compiler.compiled(), name).value_or(standIn.finish());
    }
    noteChange();

    std::string lines;
    for (const std::string& line : unfit) lines += (lines.empty() ? "" : "\n") + line;
    return lines;
}

} // namespace flipbook::detail
