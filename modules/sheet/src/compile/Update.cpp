// How a Compiler turns the steps that it has taken into clips and frames.
#include <sheet/Compiler.hpp>

#include <sheet/DirectionNames.hpp>
#include <support/Graphics.hpp>
#include <support/Text.hpp>

#include <limits>

namespace flipbook::detail {
namespace {

/// One direction of a directional clip, with the markers and windows of `first` whose names it lacks.
SheetClip directionOf(const std::string& name, const SheetClip& own, const SheetClip& first) {
    ClipDraft draft(own);
    draft.options.name = name;
    KnownNames has;
    has.add(own);
    const std::size_t from = first.frameCount();
    const std::size_t to = own.frameCount();
    for (std::size_t frame = 0; frame < from; ++frame)
        for (const std::string& marker : first.markers(frame))
            if (!has.has(NameKind::Marker, marker))
                draft.frames[frameAtFraction(frame, from, to)].markers.push_back(marker);

    NameSet windows(Access::core(own)->windowNames.begin(), Access::core(own)->windowNames.end());
    for (const ClipWindow& window : first.windows()) {
        if (windows.size() < std::numeric_limits<WindowSet>::digits) windows.insert(window.name);
        if (windows.contains(window.name) && !has.has(NameKind::Window, window.name))
            draft.options.windows.push_back(
                {window.name, frameAtFraction(window.first, from, to), lastAtFraction(window.last, from, to)});
    }
    return draft.finish();
}

/// `first` is null for the first direction itself.
TimelinePtr timelineOfDirection(const SheetClip& clip, Direction direction, const TimelinePtr& first) {
    auto* timeline =
        new ValuedTimeline<std::size_t>(static_cast<const ValuedTimeline<std::size_t>&>(*Access::core(clip)));
    timeline->direction = direction;
    timeline->firstDirection = first;
    return timeline;
}

} // namespace

const CompiledSheet& Compiler::update() {
    for (const std::size_t number : m_changedClips) {
        WorkingClip& working = m_clips.at(number);
        if (working.open) working.clip = ClipDraft(working.open->draft).finish();
        if (m_behind.empty()) continue;
        const ClipRole role = m_directional.roleOf(working.clip.name(), number);
        for (std::size_t frame = 0; frame < working.clip.frameCount(); ++frame) {
            const std::size_t picture = working.clip.value(frame);
            m_frames.vary({number, frame}, picture, art().pictures[picture].variantIn(role), false);
        }
    }
    const std::size_t entriesBefore = m_compiled.frames.size();
    for (const std::size_t entry : m_frames.update(m_compiled.frames, m_changedClips)) {
        if (entry < entriesBefore) m_changedFrames.insert(entry);
        const SheetFrame& frame = m_compiled.frames[entry];
        m_compiled.names.add(frame);
        m_compiled.trimmed |= frame.offset != sf::Vector2i() || frame.size != compat::extent(frame.rect);
        m_compiled.hasMoves |= frame.move != sf::Vector2f();
        m_compiled.movesOrigin |= frame.pivot || m_compiled.trimmed;
    }
    for (const std::size_t number : std::exchange(m_changedClips, {})) finishClip(number);
    for (const std::string& name : std::exchange(m_changedDirectional, {})) finishDirectional(name);

    // Names go only once they far outnumber those in use, as they do when a game makes up names without end.
    constexpr std::size_t spareNames = 256;
    if (m_compiled.names.size() > 2 * m_namesInUse + m_clips.size() + entryCount() + spareNames) {
        m_compiled.names = namesInUse();
        m_compiled.names.add(m_lostNames);
        m_namesInUse = m_compiled.names.size();
    }
    return m_compiled;
}

void Compiler::finishClip(std::size_t number) {
    SheetClip clip = m_clips.at(number).clip;
    std::optional<ClipDraft> renumbered;
    for (std::size_t frame = 0; frame < clip.frameCount(); ++frame)
        if (const std::size_t entry = m_frames.entryOf({number, frame}, clip.value(frame)); entry != clip.value(frame))
            (renumbered ? *renumbered : renumbered.emplace(clip)).frames[frame].value = entry;
    if (renumbered) clip = renumbered->finish();
    m_compiled.names.add(clip);

    const bool isListed = number < m_listed.size();
    if (!isListed && (lists(clip.name()) || directionsOf(clip.name()))) return;
    // The directions of a directional clip of this name have to go before the clip by which they are found.
    if (isListed && m_changedDirectional.erase(clip.name()) > 0) finishDirectional(clip.name());
    m_compiled.playable.insert_or_assign(clip.name(), clip);
    if (!isListed) return;
    if (number < m_compiled.clips.size()) m_compiled.clips[number] = clip;
    else m_compiled.clips.push_back(clip);
    for (std::string& name : m_directional.around(clip.name(), number))
        if (!lists(name)) m_changedDirectional.insert(std::move(name));
}

void Compiler::finishDirectional(const std::string& name) {
    const SheetClip* old = m_compiled.findClip(name);
    const Directions* oldDirections = old ? m_compiled.directionsOf(*Access::core(*old)) : nullptr;
    if (oldDirections)
        for (const TimelinePtr& timeline : std::array(oldDirections->timelines))
            m_compiled.directions.erase(timeline.get());
    const DirectionalClips::Members* members = directionsOf(name);
    if (!members) return;

    Directions all;
    TimelinePtr first;
    for (const DirectionalClips::Member& member : *members) {
        const SheetClip clip =
            directionOf(name, m_compiled.clips[member.clip], m_compiled.clips[members->front().clip]);
        const TimelinePtr timeline = timelineOfDirection(clip, member.direction, first);
        all.timelines.at(static_cast<std::size_t>(member.direction)) = timeline;
        if (!first) first = timeline;
    }
    m_compiled.playable.insert_or_assign(name, Access::wrap<SheetClip>(first));
    for (const DirectionalClips::Member& member : *members) {
        const Timeline& timeline = *all.timelines.at(static_cast<std::size_t>(member.direction));
        Directions& directions = m_compiled.directions[&timeline] = all;
        for (const DirectionalClips::Member& shown : *members) {
            const SheetClip& clip = m_compiled.clips[shown.clip];
            for (std::size_t frame = 0; frame < timeline.frameCount; ++frame)
                directions.pictures.at(static_cast<std::size_t>(shown.direction))
                    .push_back(clip.value(frameAtFraction(frame, timeline.frameCount, clip.frameCount())));
        }
    }
}

KnownNames Compiler::namesInUse() const {
    KnownNames names;
    for (const SheetClip& clip : m_compiled.clips) names.add(clip);
    for (const SheetFrame& frame : m_compiled.frames) names.add(frame);
    return names;
}

std::vector<Behind> Compiler::unmetBehind() const {
    std::vector<Behind> unmet;
    for (const Behind& behind : m_behind) {
        const auto direction = behind.mayBeDirection ? directionNamed(behind.name) : std::nullopt;
        const auto facesThatWay = [&](const auto& listed) {
            return m_directional.roleOf(listed.first, listed.second).direction == direction;
        };
        if (!lists(behind.name) && !directionsOf(behind.name) &&
            !(direction && std::ranges::any_of(m_listed, facesThatWay)))
            unmet.push_back(behind);
    }
    return unmet;
}

SheetDescription Compiler::describe() const {
    SheetDescription sheet{m_frames.describe(), {}};
    for (std::size_t number = 0; number < m_listed.size(); ++number)
        sheet.clips.push_back({m_clips.at(number).clip, m_frames.ownFramesOf(number)});
    const auto isStandIn = [&](const std::string& name) {
        return m_standIns.contains(name) && !lists(name) && !directionsOf(name);
    };
    for (std::size_t i = 0; i < m_compiled.rules.all().size(); ++i)
        if (Rule rule = m_compiled.rules.at(i); !isStandIn(rule.from) && !isStandIn(rule.to) && !isStandIn(rule.via))
            sheet.rules.push_back(std::move(rule));
    sheet.behind = m_behind;
    return sheet;
}

} // namespace flipbook::detail
