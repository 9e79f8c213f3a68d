// The saved form of a crowd; docs/saved-formats.md lays it out. Games keep these bytes for ever: any change needs a new
// version, a reader for each old one, and a fixture in the tests.
#include <flipbook/Crowd.hpp>

#include "CrowdState.hpp"

#include <animation/StateBytes.hpp>
#include <sprite/LooksBytes.hpp>

#include <algorithm>

namespace flipbook {
namespace detail {
namespace {

constexpr ByteFormat crowdFormat{"FBCR", 2, "crowd"};

void writeAppearance(ByteWriter& out, const CrowdState& crowd, std::size_t member) {
    const Members& members = crowd.members;
    writeVector(out, members.positions[member]);
    if (out.flag(members.placements.isUsed())) {
        writeVector(out, members.placements[member].scale);
        out.shortReal(members.placements[member].degrees);
    }
    if (out.flag(members.colors.isUsed())) out.number(members.colors[member].toInteger());
    writeLooks(out, crowd.looksOf(member));
}

void readAppearance(ByteReader& in, CrowdState& crowd, std::size_t member) {
    Members& members = crowd.members;
    members.positions[member] = readVector(in);
    if (in.flag()) {
        Placement& placement = members.placements.change(member, members.size());
        placement.scale = readVector(in);
        placement.setRotation(in.shortReal());
    }
    // Version 1 has the looks on either side of the colour.
    Looks looks;
    if (in.version() == 1 && in.flag()) looks = {.flipX = in.flag(), .flipY = in.flag()};
    if (in.version() == 1 && in.flag()) looks.facing = readFacing(in);
    if (in.flag()) members.colors.change(member, members.size()) = sf::Color(in.number<std::uint32_t>());
    if (in.version() == 1 && in.flag()) looks.flash = readFlash(in);
    crowd.setLooks(member, in.version() == 1 ? looks : readLooks(in));
}

void writeCrowd(ByteWriter& out, CrowdState& crowd) {
    crowd.refreshAll();
    const Roster& roster = crowd.members.roster;
    roster.write(out);
    out.number(crowd.randomPhases.drawn());
    const auto isPresent = [&](CrowdId id) { return roster.contains(id); };
    const auto countPresent = [&](std::size_t first) {
        return static_cast<std::size_t>(std::ranges::count_if(std::span(crowd.pending).first(first), isPresent));
    };
    out.count(countPresent(crowd.pending.size()));
    for (const CrowdId id : crowd.pending)
        if (isPresent(id)) out.count(roster.positionOf(id));
    if (out.flag(crowd.pendingFirst.has_value())) out.count(countPresent(*crowd.pendingFirst));
    for (std::size_t member = 0; member < crowd.members.size(); ++member) {
        writeAppearance(out, crowd, member);
        crowd.withState(member, [&](const PlaybackState& state) { writeState(out, SnapshotState(state)); });
    }
}

void readCrowd(ByteReader& in, CrowdState& crowd, const std::vector<Mode>& modes) {
    Members& members = crowd.members;
    members.roster.read(in);
    while (members.size() < members.roster.ids().size()) {
        members.makeRoom();
        members.append({});
    }
    crowd.randomPhases = RandomPhases(in.number<std::uint64_t>());
    for (std::size_t count = in.count(); count > 0; --count) {
        const auto member = in.number<std::uint32_t>();
        in.require(member < members.size());
        crowd.makePending(member);
    }
    if (in.flag()) crowd.pendingFirst = in.number<std::uint32_t>();
    in.require(crowd.pendingFirst.value_or(0) <= crowd.pending.size());
    StateReader states(in, crowd.sheetData(), modes);
    for (std::size_t member = 0; member < members.size(); ++member) {
        readAppearance(in, crowd, member);
        SnapshotState state = states.read();
        in.require(state.playhead.run.clip != nullptr);
        const bool isHeld = state.playhead.hold > 0;
        const std::size_t pending = crowd.pending.size();
        crowd.restore(member, std::move(state));
        if (isHeld || crowd.pending.size() == pending) continue;
        // No command gave it this work, so it has come with time: a hold ended at the moment of saving.
        crowd.pending.pop_back();
        members.records[member].isPending = false;
        crowd.makeDue(member);
    }
    in.requireEnd();
}

} // namespace
} // namespace detail

std::vector<std::byte> Crowd::toBytes() const {
    detail::ByteWriter out(detail::crowdFormat);
    // A copy in the middle of an update is one that has been stopped at that moment, with nothing left behind.
    if (state().isUpdating()) {
        detail::CrowdState stopped(state());
        detail::writeCrowd(out, stopped);
    } else {
        detail::writeCrowd(out, state());
    }
    return std::move(out).finish();
}

void Crowd::loadFromBytes(std::span<const std::byte> bytes, const std::vector<Mode>& modes) {
    detail::ByteReader in(bytes, detail::crowdFormat);
    auto loaded = std::make_unique<detail::CrowdState>(m_sheet);
    detail::readCrowd(in, *loaded, modes);
    loaded->subscribers.takeFrom(state().subscribers);
    m_state = std::move(loaded);
}

} // namespace flipbook
