// Checking a description, and finding things in it by name.
#include <sheet/SheetContents.hpp>

#include <flipbook/Error.hpp>

#include <sheet/ClipDraft.hpp>
#include <support/Graphics.hpp>
#include <support/Text.hpp>

#include <algorithm>
#include <numeric>
#include <utility>

namespace flipbook::detail {

SheetClip defaultClip(std::size_t frameCount, Duration frameTime) {
    ClipDraft draft("default");
    for (std::size_t i = 0; i < frameCount; ++i) draft.frames.push_back({i, frameTime});
    return draft.finish();
}

SheetContents::SheetContents(SheetDescription description, sf::Vector2u foreignSize)
    : m_description(std::move(description)), m_foreignSize(foreignSize), m_fileFrameCount(m_description.frames.size()) {
    if (m_description.frames.empty()) throw Error("the sheet has no frames: it needs at least one");
    std::vector<SheetFrame> frames = std::exchange(m_description.frames, {});
    m_description.frames.reserve(frames.size());
    for (SheetFrame& frame : frames) {
        checkRect(frame.page, frame.rect, "frame " + std::to_string(m_description.frames.size()));
        append(std::move(frame));
    }
    SheetExtras& extras = m_description.extras;
    for (const auto& [frame, copy] : extras.copies) m_copiesOf[copy.original].insert(frame);
    if (m_description.columns > 0 && extras.rows == 0) extras.rows = m_fileFrameCount / m_description.columns;

    for (std::size_t i = 0; i < m_description.clips.size(); ++i) {
        const SheetClip& each = m_description.clips[i];
        if (!m_clipIndex.emplace(each.name(), i).second)
            throw Error("the sheet has two clips named " + inQuotes(each.name()));
        checkFramesOf(each);
        noteNames(each);
        m_directional.follow(m_description.clips, i);
    }
    for (const SheetClip& each : std::exchange(m_description.unlistedClips, {})) {
        if (listsClip(each.name())) continue;
        checkFramesOf(each);
        noteNames(each);
        m_unlistedIndex.emplace(each.name(), m_description.unlistedClips.size());
        m_description.unlistedClips.push_back(each);
    }
    m_namesInUse = m_markers.size() + m_windows.size();
    gatherWarnings();

    auto scopes = std::exchange(extras.ruleScopes, {});
    const std::vector<Transition> rules = std::exchange(m_description.transitions, {});
    for (std::size_t i = 0; i < rules.size(); ++i) {
        checkRule(rules[i]);
        m_rules.put(m_description, rules[i], scopes[i]);
    }
}

SheetDescription SheetContents::describe() const {
    SheetDescription copy = m_description;
    const auto fits = [&](const Transition& rule) {
        for (const std::string& name : {rule.from, rule.to, rule.via})
            if (m_standIns.contains(name) && !listsClip(name) && !findDirectional(name)) return false;
        const auto hasWindow = [&](const SheetClip& each) {
            return (rule.from == anyClip || each == clip(rule.from)) &&
                   std::ranges::count(each.windows(), rule.window, &ClipWindow::name) > 0;
        };
        if (rule.window.empty()) return true;
        return rule.from == anyClip ? std::ranges::any_of(copy.clips, hasWindow) : hasWindow(clip(rule.from));
    };
    auto scopes = std::exchange(copy.extras.ruleScopes, {});
    copy.transitions.clear();
    for (std::size_t i = 0; i < m_description.transitions.size(); ++i) {
        if (!fits(m_description.transitions[i])) continue;
        if (scopes.contains(i)) copy.extras.ruleScopes[copy.transitions.size()] = scopes[i];
        copy.transitions.push_back(m_description.transitions[i]);
    }
    return copy;
}

void SheetContents::checkRect(std::size_t page, const sf::IntRect& rect, const std::string& title) const {
    const auto& pages = m_description.pages;
    if (page >= std::max<std::size_t>(pages.size(), 1))
        throw Error(text(title, " lies on page ", page, ", which the sheet lacks"));
    const sf::Vector2u size = pages.empty() ? m_foreignSize : pages[page]->getSize();
    const sf::Vector2<std::int64_t> corner(compat::corner(rect));
    const sf::Vector2<std::int64_t> extent(compat::extent(rect));
    if (std::min({corner.x, corner.y, extent.x, extent.y}) < 0 || corner.x + extent.x > size.x ||
        corner.y + extent.y > size.y)
        throw Error(text(
            title, " (", extent.x, " x ", extent.y, " at ", corner.x, ", ", corner.y, ") does not lie within its ",
            size.x, " x ", size.y, " texture",
            std::min(extent.x, extent.y) < 0 ? ": give it a positive size, and mirror with setFlipX or setFlipY" : ""));
}

void SheetContents::checkFramesOf(const SheetClip& clip) const {
    for (std::size_t i = 0; i < clip.frameCount(); ++i) checkKey(keyOf(clip.value(i)), clip.name());
}

void SheetContents::checkRule(const Transition& rule) const {
    try {
        if (rule.finishPass && !rule.window.empty()) throw Error("it has both a window and finishPass: give one");
        const SheetClip* from = rule.from == anyClip ? nullptr : &clip(rule.from);
        if (rule.to != anyClip) static_cast<void>(clip(rule.to));
        if (!rule.via.empty()) static_cast<void>(clip(rule.via));
        if (rule.window.empty()) return;
        if (!from) return checkWindow(rule.window);
        NameSet windows;
        for (const ClipWindow& window : from->windows()) windows.insert(window.name);
        if (!windows.contains(rule.window))
            throw Error(text("clip ", inQuotes(rule.from), " has no window ", inQuotes(rule.window),
                             "; its windows are: ", listNames(windows), ". Add it first, with Sheet::addWindow"));
    } catch (const Error& error) {
        throw Error(text("the transition from ", inQuotes(rule.from), " to ", inQuotes(rule.to), ": ", error.what()));
    }
}

const SheetClip* SheetContents::findDescribed(std::string_view name) const {
    if (const auto found = m_clipIndex.find(name); found != m_clipIndex.end())
        return &m_description.clips[found->second];
    if (m_unlistedIndex.empty()) return nullptr;
    const auto found = m_unlistedIndex.find(name);
    return found == m_unlistedIndex.end() ? nullptr : &m_description.unlistedClips[found->second];
}

const DirectionalClips::Group* SheetContents::findDirectional(std::string_view name) const {
    return listsClip(name) ? nullptr : m_directional.find(name);
}

const SheetClip* SheetContents::findClip(std::string_view name) const {
    if (const SheetClip* found = findDescribed(name)) return found;
    if (const DirectionalClips::Group* group = m_directional.find(name)) return &*group->clip;
    const auto standIn = m_standIns.find(name);
    return standIn == m_standIns.end() ? nullptr : &standIn->second;
}

std::vector<std::string> SheetContents::directionalNames() const {
    std::vector<std::string> names = m_directional.names();
    std::erase_if(names, [&](const std::string& name) { return listsClip(name); });
    return names;
}

const SheetClip& SheetContents::clip(std::string_view name) const {
    if (const SheetClip* found = findClip(name)) return *found;
    std::vector<std::string_view> names;
    names.reserve(m_description.clips.size());
    for (const SheetClip& each : m_description.clips) names.emplace_back(each.name());
    const std::vector<std::string> directional = directionalNames();
    throw Error(text(m_description.title, " has no clip ", inQuotes(name), "; its clips are: ", listNames(names),
                     directional.empty() ? "" : "; its directional clips are: " + listNames(directional)));
}

std::vector<std::size_t> SheetContents::row(std::size_t index, std::optional<std::size_t> count) const {
    const std::size_t columns = m_description.columns;
    if (columns == 0)
        throw Error(m_description.title + " is not a grid, so it has no rows: use range() or a list of frames");
    const std::size_t rows = m_description.extras.rows;
    if (index >= rows) throw Error(text(m_description.title, " has no row ", index, ": its rows are 0 to ", rows - 1));
    if (count == 0 || count > columns)
        throw Error(text("a row of ", m_description.title, " has 1 to ", columns, " frames to give, not ", *count,
                         ". A cell that does not fit whole is left out: check the cell size, margin and spacing"));
    return range(index * columns, index * columns + count.value_or(columns) - 1);
}

std::vector<std::size_t> SheetContents::range(std::size_t first, std::size_t last) const {
    if (first > last)
        throw Error(text("the range ", first, " to ", last, " runs backwards: swap them and use a reverse mode"));
    if (last >= m_description.frames.size())
        throw Error(text(m_description.title, " has no frame ", last, ": its frames are 0 to ",
                         m_description.frames.size() - 1));
    std::vector<std::size_t> indices(last - first + 1);
    std::iota(indices.begin(), indices.end(), first);
    return indices;
}

void SheetContents::checkMarker(std::string_view name) const {
    if (!m_markers.contains(name))
        throw Error(text(m_description.title, " has no marker ", inQuotes(name), "; its markers are: ",
                         listNames(m_markers), ". Add it in the editor or with Sheet::addMarker"));
}

void SheetContents::checkWindow(std::string_view name) const {
    if (!m_windows.contains(name))
        throw Error(text(m_description.title, " has no window ", inQuotes(name), "; its windows are: ",
                         listNames(m_windows), ". Add it in the editor or with Sheet::addWindow"));
}

void SheetContents::noteNames(const SheetClip& clip) {
    for (std::size_t i = 0; i < clip.frameCount(); ++i)
        m_markers.insert(clip.markers(i).begin(), clip.markers(i).end());
    for (const ClipWindow& window : clip.windows()) m_windows.insert(window.name);
}

/// Only once they far outnumber those in use, as they do when a game makes up names without end.
void SheetContents::forgetUnusedNames() {
    constexpr std::size_t spare = 256;
    if (m_markers.size() + m_windows.size() <= 2 * m_namesInUse + m_description.clips.size() + spare) return;
    m_markers.clear();
    m_windows.clear();
    for (const SheetClip& each : m_description.clips) noteNames(each);
    for (const SheetClip& each : m_description.unlistedClips) noteNames(each);
    for (const auto& [name, each] : m_standIns) noteNames(each);
    m_namesInUse = m_markers.size() + m_windows.size();
}

void SheetContents::gatherWarnings() {
    if (m_directional.warnings().empty() && m_warnings.size() == m_description.warnings.size()) return;
    constexpr std::size_t most = 20;
    m_warnings = m_description.warnings;
    std::size_t count = 0;
    for (const auto& [about, warning] : m_directional.warnings()) {
        if (listsClip(about.first)) continue;
        if (++count > most) {
            m_warnings.emplace_back("and more directional clips have directions that differ in such ways");
            break;
        }
        m_warnings.push_back(warning);
    }
}

std::vector<std::string> SheetContents::inheritNames(const SheetContents& old) {
    const auto keep = [&](const SheetClip& clip) {
        if (findClip(clip.name())) return false;
        ClipDraft draft(clip);
        for (auto& frame : draft.frames) {
            const std::size_t picture = old.m_description.extras.originalOf(frame.value);
            frame.value = m_description.extras.originalOf(std::min(picture, m_description.frames.size() - 1));
        }
        m_standIns.emplace(clip.name(), draft.finish());
        return true;
    };
    std::vector<std::string> lost;
    for (const SheetClip& each : old.m_description.clips)
        if (keep(each)) lost.push_back(each.name());
    for (const std::string& name : old.directionalNames())
        if (keep(old.clip(name))) lost.push_back(name);
    const auto keepQuietly = [&](const SheetClip& clip) {
        if (keep(clip) && Access::core(clip)->use_count() > 1) lost.push_back(clip.name());
    };
    for (const SheetClip& each : old.m_description.unlistedClips) keepQuietly(each);
    for (const auto& [name, each] : old.m_standIns) keepQuietly(each);
    std::ranges::sort(lost);

    m_markers.insert(old.m_markers.begin(), old.m_markers.end());
    m_windows.insert(old.m_windows.begin(), old.m_windows.end());
    forgetUnusedNames();
    // An origin that we once set must go on being set, or it would keep its last value.
    m_movesOrigin = m_movesOrigin || old.m_movesOrigin;
    return lost;
}

} // namespace flipbook::detail
