#include <sheet/DirectionalClips.hpp>

#include <sheet/DirectionNames.hpp>

namespace flipbook::detail {

bool ClipRole::fits(const Occasion& occasion) const {
    return (occasion.clip.empty() || std::ranges::count(names, occasion.clip) > 0) &&
           (!occasion.direction || occasion.direction == direction);
}

void DirectionalClips::add(const std::string& name, std::size_t clip) {
    for (const DirectedName& reading : readDirections(name)) {
        Members& members = m_members[reading.clip];
        if (!members.empty() && members.back().clip == clip) continue;
        // Of two names for one direction, such as "front" and "down", the better has it, or else the first.
        const auto rival = std::ranges::find(members, reading.direction, &Member::direction);
        if (rival != members.end() && rival->rank <= reading.rank) continue;
        if (rival != members.end()) members.erase(rival);
        else if (members.size() == 1) m_names.push_back(reading.clip);
        members.push_back({clip, reading.direction, reading.rank});
    }
}

const DirectionalClips::Members* DirectionalClips::find(std::string_view name) const {
    const auto found = m_members.find(name);
    return found != m_members.end() && found->second.size() > 1 ? &found->second : nullptr;
}

DirectionalClips::Members DirectionalClips::candidates(const std::string& name) const {
    const auto found = m_members.find(name);
    return found == m_members.end() ? Members() : found->second;
}

std::vector<std::string> DirectionalClips::around(const std::string& name, std::size_t clip) const {
    std::vector<std::string> names;
    if (m_names.empty()) return names;
    for (DirectedName& reading : readDirections(name))
        if (const Members* members = find(reading.clip);
            members && std::ranges::count(*members, clip, &Member::clip) > 0)
            names.push_back(std::move(reading.clip));
    return names;
}

ClipRole DirectionalClips::roleOf(const std::string& name, std::size_t clip) const {
    ClipRole role{around(name, clip), directionNamed(name)};
    if (!role.names.empty())
        role.direction = std::ranges::find(m_members.at(role.names.front()), clip, &Member::clip)->direction;
    role.names.push_back(name);
    return role;
}

} // namespace flipbook::detail
