#include "view/ClipList.hpp"

#include "common/DirectionalClip.hpp"
#include <sheet/SheetData.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace flipbook::tool::viewer {
namespace {

bool isOneClipOfAllFrames(const Sheet& sheet) {
    if (sheet.clips().size() != 1) return false;
    const SheetClip& clip = sheet.clips().front();
    std::vector<bool> shown(sheet.frames().size());
    for (std::size_t i = 0; i < clip.frameCount(); ++i) shown[clip.value(i)] = true;
    return std::ranges::find(shown, false) == shown.end();
}

} // namespace

PlayableSheet::PlayableSheet(const Sheet& original) : sheet(detail::makeSheet(detail::dataOf(original).describe())) {
    using Kind = ListedClip::Kind;
    std::multimap<std::string, std::string> ledBy;
    std::set<std::string> directions;
    for (const DirectionalClip& clip : directionalClipsOf(sheet)) {
        ledBy.emplace(clip.members.front().clip, clip.name);
        for (const DirectionalClip::Member& member : clip.members) directions.insert(member.clip);
    }
    for (const SheetClip& clip : sheet.clips()) {
        for (auto [each, end] = ledBy.equal_range(clip.name()); each != end; ++each)
            list.push_back({sheet.clip(each->second), Kind::Directional});
        if (!directions.contains(clip.name())) list.push_back({clip, Kind::Plain});
    }
    for (const SheetClip& clip : sheet.clips())
        if (directions.contains(clip.name())) list.push_back({clip, Kind::Direction});

    if (isOneClipOfAllFrames(sheet)) return;
    std::string name = "(all frames)";
    while (sheet.hasClip(name)) name += ' ';
    sheet.addClip(name, sheet.range(0, sheet.frames().size() - 1), {.fps = 10});
    list.push_back({sheet.clip(name), Kind::AllFrames});
}

} // namespace flipbook::tool::viewer
