#include <sprite/SheetContents.hpp>

#include <flipbook/Error.hpp>

#include <support/Graphics.hpp>
#include <support/Text.hpp>

#include <algorithm>

namespace flipbook::detail {
namespace {

/// A clip taken apart, to be changed and put together again.
struct Draft {
    explicit Draft(const std::string& name) : options{name} {}
    explicit Draft(const SheetClip& clip)
        : options{clip.name(), clip.mode(), Access::core(clip)->passes, clip.holdEnds()} {
        for (std::size_t i = 0; i < clip.frameCount(); ++i)
            frames.push_back({clip.value(i), clip.duration(i), {clip.markers(i).begin(), clip.markers(i).end()}});
    }

    void apply(const ClipSettings& settings) {
        const std::string title = "clip " + inQuotes(options.name);
        if (settings.fps && !settings.durations.empty()) throw Error(title + " was given fps and durations: give one");
        if (!settings.durations.empty() && settings.durations.size() != frames.size())
            throw Error(text(title, " has ", frames.size(), " frames but was given ", settings.durations.size(),
                             " durations: give one for each"));
        try {
            for (std::size_t i = 0; i < frames.size(); ++i) {
                if (settings.fps) frames[i].duration = fps(*settings.fps);
                else if (!settings.durations.empty()) frames[i].duration = settings.durations[i];
            }
        } catch (const Error& error) {
            throw Error(text(title, ": ", error.what()));
        }
        options.passes = settings.passes.value_or(settings.mode ? 0 : options.passes);
        options.mode = settings.mode.value_or(options.mode);
        options.holdEnds = settings.holdEnds.value_or(options.holdEnds);
    }

    [[nodiscard]] SheetClip finish() { return SheetClip(std::move(frames), std::move(options)); }

    std::vector<Frame<std::size_t>> frames;
    ClipOptions options;
};

bool fits(const sf::IntRect& rect, sf::Vector2u size) {
    const sf::Vector2<std::int64_t> from(compat::corner(rect));
    const sf::Vector2<std::int64_t> to = from + sf::Vector2<std::int64_t>(compat::extent(rect));
    return from.x >= 0 && from.y >= 0 && to.x >= from.x && to.y >= from.y && to.x <= size.x && to.y <= size.y;
}

template <class Named> void putNamed(std::vector<Named>& list, const Named& item) {
    const auto old = std::ranges::find(list, item.name, &Named::name);
    if (old == list.end()) list.push_back(item);
    else *old = item;
}

} // namespace

SheetClip defaultClip(std::size_t frameCount, Duration frameTime) {
    Draft draft("default");
    for (std::size_t i = 0; i < frameCount; ++i) draft.frames.push_back({i, frameTime});
    return draft.finish();
}

SheetContents::SheetContents(SheetDescription description, sf::Vector2u foreignSize)
    : m_description(std::move(description)) {
    checkFrames(foreignSize);
    for (std::size_t i = 0; i < m_description.frames.size(); ++i) {
        SheetFrame& frame = m_description.frames[i];
        if (m_description.pages.size() <= 1) m_rects.push_back(frame.rect);
        if (frame.name.empty()) frame.name = std::to_string(i);
        if (frame.pivot || frame.offset != sf::Vector2i() || frame.size != compat::extent(frame.rect))
            m_movesOrigin = true;
    }
    for (std::size_t i = 0; i < m_description.clips.size(); ++i) {
        if (listsClip(m_description.clips[i].name()))
            throw Error("the sheet has two clips named " + inQuotes(m_description.clips[i].name()));
        index(m_description.clips[i], i);
    }
    for (const SheetClip& each : m_description.unlistedClips) m_standIns.emplace(each.name(), each);
}

void SheetContents::checkFrames(sf::Vector2u foreignSize) const {
    const auto& pages = m_description.pages;
    if (m_description.frames.empty()) throw Error("the sheet has no frames: it needs at least one");
    for (std::size_t i = 0; i < m_description.frames.size(); ++i) {
        const SheetFrame& frame = m_description.frames[i];
        if (frame.page >= std::max<std::size_t>(pages.size(), 1))
            throw Error(text("frame ", i, " lies on page ", frame.page, ", which the sheet lacks"));
        const sf::Vector2u size = pages.empty() ? foreignSize : pages[frame.page]->getSize();
        const sf::Vector2i corner = compat::corner(frame.rect);
        const sf::Vector2i extent = compat::extent(frame.rect);
        if (!fits(frame.rect, size))
            throw Error(text("frame ", i, " (", extent.x, " x ", extent.y, " at ", corner.x, ", ", corner.y,
                             ") does not lie within its ", size.x, " x ", size.y, " texture"));
    }
}

void SheetContents::index(const SheetClip& clip, std::size_t position) {
    for (std::size_t i = 0; i < clip.frameCount(); ++i)
        if (clip.value(i) >= m_description.frames.size())
            throw Error(text("clip ", inQuotes(clip.name()), " uses frame ", clip.value(i), ", but the frames of ",
                             m_description.title, " are 0 to ", m_description.frames.size() - 1));
    for (std::size_t i = 0; i < clip.frameCount(); ++i)
        m_markers.insert(clip.markers(i).begin(), clip.markers(i).end());
    m_clipIndex[clip.name()] = position;
}

void SheetContents::put(const SheetClip& clip) {
    std::vector<SheetClip>& clips = m_description.clips;
    const std::size_t position = listsClip(clip.name()) ? m_clipIndex.at(clip.name()) : clips.size();
    index(clip, position);
    if (position == clips.size()) clips.push_back(clip);
    else clips[position] = clip;
}

const SheetClip* SheetContents::findClip(std::string_view name) const {
    if (const auto found = m_clipIndex.find(name); found != m_clipIndex.end())
        return &m_description.clips[found->second];
    const auto standIn = m_standIns.find(name);
    return standIn == m_standIns.end() ? nullptr : &standIn->second;
}

const SheetClip& SheetContents::clip(std::string_view name) const {
    if (const SheetClip* found = findClip(name)) return *found;
    std::vector<std::string_view> names;
    names.reserve(m_description.clips.size());
    for (const SheetClip& each : m_description.clips) names.emplace_back(each.name());
    throw Error(text(m_description.title, " has no clip ", inQuotes(name), "; its clips are: ", listNames(names)));
}

void SheetContents::checkMarker(std::string_view name) const {
    if (!m_markers.contains(name))
        throw Error(text(m_description.title, " has no marker ", inQuotes(name), "; its markers are: ",
                         listNames(m_markers), ". Add it in the editor or with Sheet::addMarker"));
}

void SheetContents::addClip(const std::string& name, const std::vector<std::size_t>& frames,
                            const ClipSettings& settings) {
    Draft draft(name);
    for (const std::size_t frame : frames) draft.frames.push_back({frame, fps(12)});
    draft.apply(settings);
    put(draft.finish());
}

void SheetContents::changeClip(const std::string& name, const ClipSettings& settings) {
    Draft draft(clip(name));
    draft.apply(settings);
    put(draft.finish());
}

void SheetContents::addMarker(const std::string& clipName, std::size_t frame, const std::string& name) {
    const std::span<const std::string> markers = clip(clipName).markers(frame);
    if (std::ranges::find(markers, name) != markers.end()) return;
    Draft draft(clip(clipName));
    draft.frames[frame].markers.push_back(name);
    put(draft.finish());
}

void SheetContents::addBox(const std::string& clipName, std::size_t frame, const Box& box) {
    putNamed(m_description.frames[clip(clipName).value(frame)].boxes, box);
}

void SheetContents::addPoint(const std::string& clipName, std::size_t frame, const Point& point) {
    putNamed(m_description.frames[clip(clipName).value(frame)].points, point);
}

void SheetContents::setPivot(sf::Vector2f pivot) {
    for (SheetFrame& frame : m_description.frames) frame.pivot = pivot;
    m_movesOrigin = true;
}

std::vector<std::string> SheetContents::inheritNames(const SheetContents& old) {
    const auto keep = [&](const SheetClip& clip) {
        if (findClip(clip.name())) return false;
        Draft draft(clip);
        for (auto& frame : draft.frames) frame.value = std::min(frame.value, m_description.frames.size() - 1);
        m_standIns.emplace(clip.name(), draft.finish());
        return true;
    };
    std::vector<std::string> lost;
    for (const SheetClip& each : old.m_description.clips)
        if (keep(each)) lost.push_back(each.name());
    for (const auto& [name, each] : old.m_standIns)
        if (keep(each) && Access::core(each)->use_count() > 1) lost.push_back(name);
    std::ranges::sort(lost);

    m_markers.insert(old.m_markers.begin(), old.m_markers.end());
    // An origin that we once set must go on being set, or it would keep its last value.
    m_movesOrigin = m_movesOrigin || old.m_movesOrigin;
    return lost;
}

} // namespace flipbook::detail
