#include "Sweep.hpp"

#include "Prefetch.hpp"
#include "Scan.hpp"

#include <algorithm>

namespace flipbook::detail {
namespace {

/// The members of one scan that may be due, counted from `first`.
struct Batch {
    std::size_t first = 0;
    std::size_t count = 0;
    ScanResult found{};
};

/// Gives each batch to `quick`, which takes out the members that it can deal with, and the rest to `general`.
template <class Quick, class General>
void forEachDue(const Members& members, Stretch stretch, Quick quick, General general) {
    if (members.movingCount == 0) return;
    if (stretch.to - stretch.from >= shortTime) {
        for (std::size_t member = 0; member < members.size(); ++member) general(member);
        return;
    }
    const std::span keys(members.keys);
    for (Batch batch; batch.first < keys.size(); batch.first += scanBatch) {
        batch.count = scan(keys.subspan(batch.first, std::min(scanBatch, keys.size() - batch.first)),
                           Key::soon(stretch.to) + 1, batch.found);
        quick(batch);
        for (std::size_t i = 0; i < batch.count; ++i) general(batch.first + batch.found[i]);
    }
}

std::uint32_t spanWithLimitOrSpeed(Pulse pulse, const Step& step, const Speeds& speeds) {
    if (step.edge && (pulse.word & Pulse::limited) != 0) return 0;
    const std::int64_t span = scaled(step.nextSpan, speeds.own * speeds.run);
    return span < shortTime ? static_cast<std::uint32_t>(span) : 0;
}

/// The commonest case by far is a member that goes on by just one frame: then this is that frame's length, and the
/// member is overdue by less. One that the scan's coarse key let in early counts as far overdue.
inline std::uint32_t nextSpan(Pulse pulse, const Step& step, const Speeds& speeds) {
    if (pulse.word < Pulse::limited) [[likely]]
        return step.nextSpan;
    return spanWithLimitOrSpeed(pulse, step, speeds);
}

/// Takes the members that go on by just one frame to the time `to`. This loop is most of an update, so it is kept
/// free of calls, which would cost it registers: only a `Varied` one takes on members with a limit or a speed.
template <bool Varied>
[[gnu::noinline]] void stepOnce(Members& members, const Step* steps, std::int64_t to, Batch& batch) {
    // In locals, or each store would make the compiler load them all again.
    std::int32_t* const keys = members.keys.data() + batch.first;
    Pulse* const pulses = members.pulses.data() + batch.first;
    const Pose* const poses = members.poses.data() + batch.first;
    sf::Vertex* const vertices = members.quad(batch.first);
    const auto now = static_cast<std::uint32_t>(to);
    const std::int32_t nowKey = Key::soon(to);
    const std::uint32_t tickStart = now >> Key::tickBits << Key::tickBits;

    const std::span found(batch.found.data(), batch.count);
    std::uint16_t* rest = batch.found.data();
    for (const std::uint16_t& entry : found) {
        // A ScanResult has room to look this far past its end, where it holds old positions.
        constexpr std::size_t lead = 8;
        const auto* ahead = reinterpret_cast<const char*>(vertices + (&entry)[lead] * verticesPerQuad);
        for (const int offset : {12, 64, 119}) prefetch(ahead + offset);

        const std::size_t member = entry;
        const Pulse pulse = pulses[member];
        const Step& step = steps[pulse.word & Pulse::stepMask];
        const std::uint32_t span = Varied ? nextSpan(pulse, step, members.speeds[batch.first + member]) : step.nextSpan;
        if ((!Varied && pulse.word >= Pulse::limited) || now - pulse.fine >= span) [[unlikely]] {
            *rest++ = entry;
            continue;
        }
        const std::uint32_t ends = pulse.fine + span;
        pulses[member] = {ends, pulse.word + step.toNext};
        keys[member] = nowKey + static_cast<std::int32_t>((ends - tickStart) >> Key::tickBits);
        sf::Vertex* quad = vertices + member * verticesPerQuad;
        Members::paintTexture(quad, step.nextPicture);
        if (step.reshapes) Members::paintShape(quad, step.nextPicture, poses[member]);
    }
    batch.count = static_cast<std::size_t>(rest - batch.found.data());
}

} // namespace

void listAppointments(const Members& members, const Steps& steps, Stretch stretch, Kinds heard,
                      std::vector<Appointment>& agenda) {
    const auto dropQuiet = [&, now = static_cast<std::uint32_t>(stretch.to)](Batch& batch) {
        std::size_t kept = 0;
        for (const std::uint16_t entry : std::span(batch.found.data(), batch.count)) {
            const std::size_t member = batch.first + entry;
            const Pulse pulse = members.pulses[member];
            const Step& step = steps[pulse.word & Pulse::stepMask];
            const bool goesFar = now - pulse.fine >= nextSpan(pulse, step, members.speeds[member]);
            batch.found[kept] = entry;
            kept += goesFar || (step.kinds & heard) != 0 ? 1U : 0U;
        }
        batch.count = kept;
    };
    forEachDue(members, stretch, dropQuiet, [&](std::size_t member) {
        Head head = members.load(member);
        head.glide(steps, stretch.to, heard);
        if (head.isDue(stretch.to)) agenda.push_back({head.time, members.roster.ids()[member]});
    });
}

void sweep(Members& members, const Steps& steps, Stretch stretch, std::vector<Appointment>& agenda) {
    const auto quick = [&](Batch& batch) {
        stepOnce<false>(members, steps.data(), stretch.to, batch);
        stepOnce<true>(members, steps.data(), stretch.to, batch);
    };
    forEachDue(members, stretch, quick, [&](std::size_t member) {
        Head head = members.load(member);
        if (!head.isDue(stretch.to)) return;
        head.glide(steps, stretch.to, 0);
        members.store(member, head);
        members.paint(member, steps.picture(head.step));
        if (head.isDue(stretch.to)) agenda.push_back({head.time, members.roster.ids()[member]});
    });
}

} // namespace flipbook::detail
