#include <sprite/DirectionalClips.hpp>

#include <sprite/ClipDraft.hpp>
#include <sprite/DirectionNames.hpp>
#include <support/Text.hpp>

#include <algorithm>

namespace flipbook::detail {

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
    for (const Member& member : group.members) {
        const SheetClip& clip = clips[member.position];
        std::vector<std::size_t>& pictures = directions.pictures.at(static_cast<std::size_t>(member.direction));
        for (std::size_t frame = 0; frame < first.frameCount(); ++frame)
            pictures.push_back(clip.value(frameAtFraction(frame, first.frameCount(), clip.frameCount())));
        if (clip.frameCount() != first.frameCount())
            uneven += text(uneven.empty() ? "" : " and ", inQuotes(clip.name()), " has ", clip.frameCount());
    }
    if (uneven.empty()) m_warnings.erase(name);
    else
        m_warnings[name] = text("the directional clip ", inQuotes(name), " has the ", first.frameCount(), " frames of ",
                                inQuotes(first.name()), ", but ", uneven,
                                ": frames are matched by their fraction of the clip; give every direction as many");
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
