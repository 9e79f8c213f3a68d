#include "preview/ClipList.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace flipbook::tool {

std::vector<ListedClip> listClips(const Sheet& sheet) {
    std::multimap<std::string, DirectionalClip> ledBy;
    std::set<std::string> directions;
    for (const DirectionalClip& clip : directionalClipsOf(sheet)) {
        ledBy.emplace(clip.members.front().clip, clip);
        for (const DirectionalClip::Member& member : clip.members) directions.insert(member.clip);
    }
    std::vector<ListedClip> list;
    bool hasDefault = false;
    for (const SheetClip& clip : sheet.clips()) {
        for (auto [each, end] = ledBy.equal_range(clip.name()); each != end; ++each) {
            const auto& [name, members] = each->second;
            list.push_back({name, members});
            for (const DirectionalClip::Member& member : members) list.push_back({member.clip, {}, name});
        }
        if (clip.name() == "default") hasDefault = true;
        else if (!directions.contains(clip.name())) list.push_back({clip.name()});
    }
    if (hasDefault) list.push_back({"default"});
    return list;
}

} // namespace flipbook::tool
