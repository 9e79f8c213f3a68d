#include "Sweep.hpp"

#include "Prefetch.hpp"
#include "Scan.hpp"

#include <algorithm>

namespace flipbook::detail {
namespace {

/// Visits each member that may be due, with `quick` and then, where that returns false, with `general`.
/// `ahead` hears of each a little earlier.
template <class Ahead, class Quick, class General>
void forEachDue(const Members& members, Stretch stretch, Ahead ahead, Quick quick, General general) {
    if (members.movingCount == 0) return;
    if (stretch.to - stretch.from >= shortTime) {
        for (std::size_t member = 0; member < members.size(); ++member) general(member);
        return;
    }
    const std::span keys(members.keys);
    constexpr std::size_t lead = 8;
    ScanResult found;
    for (std::size_t first = 0; first < keys.size(); first += scanBatch) {
        const auto batch = keys.subspan(first, std::min(scanBatch, keys.size() - first));
        const std::size_t count = scan(batch, Key::soon(stretch.to) + 1, found);
        std::size_t others = 0;
        for (std::size_t i = 0; i < std::min(count, lead); ++i) ahead(first + found[i]);
        for (std::size_t i = 0; i < count; ++i) {
            if (i + lead < count) ahead(first + found[i + lead]);
            if (!quick(first + found[i])) found[others++] = found[i];
        }
        for (std::size_t i = 0; i < others; ++i) general(first + found[i]);
    }
}

/// The commonest case by far is a member that goes on by one frame, unheard. Returns that frame's length if this is
/// such a case, and otherwise 0. A member that the scan's coarse key let in early counts as far overdue, and so gets 0.
inline std::uint32_t quickSpan(Pulse pulse, const Step& step, const Speeds& speeds, std::uint32_t now, Kinds heard) {
    std::uint32_t span = step.nextSpan;
    if (pulse.word >= Pulse::limited) {
        if (step.edge && (pulse.word & Pulse::limited) != 0) return 0;
        const std::int64_t exact = scaled(span, speeds.own * speeds.run);
        span = exact < shortTime ? static_cast<std::uint32_t>(exact) : 0;
    }
    return now - pulse.fine < span && (step.kinds & heard) == 0 ? span : 0;
}

} // namespace

void listAppointments(const Members& members, const Steps& steps, Stretch stretch, Kinds heard,
                      std::vector<Appointment>& agenda) {
    const auto quick = [&, now = static_cast<std::uint32_t>(stretch.to)](std::size_t member) {
        return quickSpan(members.pulses[member], steps[members.stepOf(member)], members.speeds[member], now, heard) > 0;
    };
    forEachDue(
        members, stretch, [](std::size_t) {}, quick,
        [&](std::size_t member) {
            Head head = members.load(member);
            head.glide(steps, stretch.to, heard);
            if (head.isDue(stretch.to)) agenda.push_back({head.time, members.roster.ids()[member]});
        });
}

void sweep(Members& members, const Steps& steps, Stretch stretch, Kinds heard, std::vector<Appointment>& agenda) {
    // By value: through references, each store would make the compiler load them all again.
    const auto quick = [keys = members.keys.data(), pulses = members.pulses.data(), speeds = members.speeds.data(),
                        poses = members.poses.data(), vertices = members.vertices.data(), table = steps.data(), heard,
                        to = stretch.to](std::size_t member) {
        const Pulse pulse = pulses[member];
        const Step& from = table[pulse.word & Pulse::stepMask];
        const auto now = static_cast<std::uint32_t>(to);
        const std::uint32_t span = quickSpan(pulse, from, speeds[member], now, heard);
        if (span == 0) return false;

        const std::uint32_t ends = pulse.fine + span;
        pulses[member] = {ends, (pulse.word & ~Pulse::stepMask) | from.next};
        keys[member] = Key::soon(to + (ends - now));
        sf::Vertex* quad = vertices + member * verticesPerQuad;
        const Step& next = table[from.next];
        if (from.reshapes) Members::paintShape(quad, next, poses[member]);
        Members::paintTexture(quad, next);
        return true;
    };
    const auto ahead = [vertices = members.vertices.data()](std::size_t member) {
        const sf::Vertex* quad = vertices + member * verticesPerQuad;
        prefetch(&quad[0].texCoords);
        prefetch(&quad[3].color);
        prefetch(&quad[5].texCoords.y);
    };
    forEachDue(members, stretch, ahead, quick, [&](std::size_t member) {
        Head head = members.load(member);
        if (!head.isDue(stretch.to)) return;
        head.glide(steps, stretch.to, heard);
        members.store(member, head);
        members.paint(member, steps[head.step]);
        if (head.isDue(stretch.to)) agenda.push_back({head.time, members.roster.ids()[member]});
    });
}

} // namespace flipbook::detail
