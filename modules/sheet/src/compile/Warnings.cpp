// What a sheet was asked for, or its names suggest, and it does not do.
#include <sheet/Compiler.hpp>

#include <sheet/DirectionNames.hpp>
#include <support/Text.hpp>

namespace flipbook::detail {
namespace {

/// "jump" beside "jump_up" is a move of its own, but "dash" beside "dash_left" was meant to turn. Still
/// pictures for both sides, as "wall_left" and "wall_right" beside "wall", are the pieces of a tileset.
bool suggestsTurning(const DirectionalClips::Members& members, bool isStill) {
    const auto has = [&](Direction direction) {
        return std::ranges::count(members, direction, &DirectionalClips::Member::direction) > 0;
    };
    if (isStill) return has(Direction::Left) != has(Direction::Right);
    return has(Direction::Left) || has(Direction::Right) || (has(Direction::Up) && has(Direction::Down));
}

/// Whether the body would jump as it turns.
bool isUneven(const CompiledSheet& sheet, const DirectionalClips::Members& members) {
    const auto firstFrameOf = [&](const DirectionalClips::Member& member) -> const SheetFrame& {
        return sheet.frames[sheet.clips[member.clip].value(0)];
    };
    const SheetFrame& first = firstFrameOf(members.front());
    return std::ranges::any_of(members, [&](const DirectionalClips::Member& member) {
        const SheetFrame& frame = firstFrameOf(member);
        return frame.size != first.size && !(frame.pivot && first.pivot);
    });
}

} // namespace

std::vector<std::string> Compiler::warnings() const {
    std::vector<std::string> all = art().warnings;
    for (const Behind& behind : unmetBehind())
        all.push_back(text(behind.layer, " is to go behind in ", inQuotes(behind.name),
                           ", but no clip has that name or, beside another direction, faces that way"));
    for (const Transition* rule : m_compiled.rules.withoutEffect())
        all.push_back(text("the transition from ", inQuotes(rule->from), " to ", inQuotes(rule->to),
                           " changes nothing: give it a via, a window, finishPass, keepPhase or atOnce"));

    std::vector<std::string_view> hidden;
    std::vector<std::string_view> outranked;
    for (std::size_t number = 0; number < m_compiled.clips.size(); ++number) {
        const std::string& name = m_compiled.clips[number].name();
        const std::vector<DirectedName> readings = readDirections(name);
        if (readings.empty()) continue;
        const std::string& whole = readings.front().clip;
        if (lists(whole) &&
            suggestsTurning(m_directional.candidates(whole), m_compiled.clips[number].frameCount() == 1))
            hidden.emplace_back(name);
        const DirectionalClips::Members* members = directionsOf(whole);
        if (members && std::ranges::count(*members, number, &DirectionalClips::Member::clip) == 0)
            outranked.emplace_back(name);
    }
    std::vector<std::string_view> uneven;
    for (const std::string& name : m_directional.names())
        if (directionsOf(name) && isUneven(m_compiled, *directionsOf(name))) uneven.emplace_back(name);

    const auto warnOf = [&](const std::vector<std::string_view>& names, std::string_view before,
                            std::string_view after) {
        if (!names.empty()) all.push_back(text(before, listNames(names), after));
    };
    warnOf(hidden, "turning never shows ",
           ", since another clip has the name with no direction: add its direction to that name");
    warnOf(outranked, "turning never shows ", ", since another clip has that direction: rename one if it should");
    warnOf(uneven, "the directions of ",
           " differ in size and have no pivots, so the picture jumps as it turns: give them pivots, or an anchor");
    return all;
}

} // namespace flipbook::detail
