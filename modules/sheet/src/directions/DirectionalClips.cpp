#include <sheet/DirectionalClips.hpp>

#include <sheet/ClipDraft.hpp>
#include <sheet/DirectionNames.hpp>
#include <support/Text.hpp>

#include <algorithm>

namespace flipbook::detail {
namespace {

void noteName(DirectionalClips::Group& group, std::span<const SheetClip> clips, std::size_t position,
              std::string_view kind, const std::string& name) {
    const std::string title = text(kind, " ", inQuotes(name));
    if (position == group.members.front().position) {
        group.reported.insert(title);
        group.unreported.erase(title);
    } else if (!group.reported.contains(title)) {
        group.unreported.emplace(title, clips[position].name());
    }
}

} // namespace

void DirectionalClips::follow(std::span<const SheetClip> clips, std::size_t position) {
    if (position == m_groupsOfClip.size()) {
        std::vector<std::string>& names = m_groupsOfClip.emplace_back();
        for (DirectedName& reading : readDirections(clips[position].name())) {
            std::vector<Member>& members = m_groups[reading.clip].members;
            if (!members.empty() && members.back().position == position) continue;
            // Of two names for one direction, such as "front" and "down", the first has it.
            if (std::ranges::find(members, reading.direction, &Member::direction) != members.end()) continue;
            members.push_back({position, reading.direction});
            names.push_back(std::move(reading.clip));
        }
    }
    for (const std::string& name : m_groupsOfClip[position]) rebuild(name, clips);
}

void DirectionalClips::rebuild(const std::string& name, std::span<const SheetClip> clips) {
    Group& group = m_groups.at(name);
    if (group.members.size() < 2) return;
    if (group.clip) m_directions.erase(Access::core(*group.clip).get());
    else m_names.push_back(name);

    const SheetClip& first = clips[group.members.front().position];
    ClipDraft draft(first);
    draft.options.name = name;
    group.clip = draft.finish();

    Directions& directions = m_directions[Access::core(*group.clip).get()];
    std::string uneven;
    group.reported.clear();
    group.unreported.clear();
    for (const Member& member : group.members) {
        const SheetClip& clip = clips[member.position];
        std::vector<std::size_t>& pictures = directions.pictures.at(static_cast<std::size_t>(member.direction));
        for (std::size_t frame = 0; frame < first.frameCount(); ++frame)
            pictures.push_back(clip.value(frameAtFraction(frame, first.frameCount(), clip.frameCount())));
        if (clip.frameCount() != first.frameCount())
            uneven += text(uneven.empty() ? "" : " and ", inQuotes(clip.name()), " has ", clip.frameCount());
        for (const std::vector<std::string>& markers : Access::core(clip)->markers)
            for (const std::string& marker : markers) noteName(group, clips, member.position, "marker", marker);
        for (const ClipWindow& window : clip.windows()) noteName(group, clips, member.position, "window", window.name);
    }
    warnOfUnreported(name, clips);
    if (uneven.empty()) m_warnings.erase({name, Flaw::UnevenLengths});
    else
        m_warnings[{name, Flaw::UnevenLengths}] =
            text("the directional clip ", inQuotes(name), " has the ", first.frameCount(), " frames of ",
                 inQuotes(first.name()), ", but ", uneven,
                 ": frames are matched by their fraction of the clip; give every direction as many");
}

void DirectionalClips::followMarker(std::span<const SheetClip> clips, std::size_t position, const std::string& marker) {
    for (const std::string& name : m_groupsOfClip[position]) {
        noteName(m_groups.at(name), clips, position, "marker", marker);
        warnOfUnreported(name, clips);
    }
}

void DirectionalClips::warnOfUnreported(const std::string& name, std::span<const SheetClip> clips) {
    const Group& group = m_groups.at(name);
    m_warnings.erase({name, Flaw::UnreportedName});
    if (group.unreported.empty()) return;
    const auto& [title, member] = *group.unreported.begin();
    m_warnings[{name, Flaw::UnreportedName}] =
        text("the directional clip ", inQuotes(name), " never reports the ", title, " of ", inQuotes(member),
             ": it has the markers and windows of ", inQuotes(clips[group.members.front().position].name()),
             " alone, so put them there");
}

std::vector<SheetClip*> DirectionalClips::ledBy(std::size_t position) {
    std::vector<SheetClip*> clips;
    for (const std::string& name : m_groupsOfClip[position])
        if (Group& group = m_groups.at(name); group.clip && group.members.front().position == position)
            clips.push_back(&*group.clip);
    return clips;
}

const DirectionalClips::Group* DirectionalClips::find(std::string_view name) const {
    const auto found = m_groups.find(name);
    return found != m_groups.end() && found->second.clip ? &found->second : nullptr;
}

} // namespace flipbook::detail
