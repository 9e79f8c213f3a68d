#include "Sweep.hpp"

#include <crowd/Scan.hpp>
#include <support/Hints.hpp>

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
                           Key::soon(stretch.to), batch.found);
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

/// The arrays from a batch's first member on.
struct Slice {
    std::int32_t* keys;
    Pulse* pulses;
    sf::Vertex* vertices;
    const Speeds* speeds;
    const Pose* poses;
};

/// Takes the members that go on by just one frame to the time `to`, and leaves the others in the batch.
/// This loop is most of an update, and its speed is its count of instructions. So the work for frames that differ in
/// bounds, and for members with a limit or a speed, is only in the versions that need it.
template <bool Reshaping, bool Varied>
FLIPBOOK_NOINLINE void stepOnce(const Slice& slice, const Step* steps, std::int64_t to, Batch& batch) {
    // In locals, or each store would make the compiler load them again.
    const auto [keys, pulses, vertices, speeds, poses] = slice;
    const std::int64_t now = to - Key::horizon; // As Key::soon counts. The low 32 bits stay the same.

    for (std::uint16_t& entry : std::span(batch.found.data(), std::exchange(batch.count, 0))) {
        // A ScanResult has room to look this far past its end, where it holds old positions.
        constexpr std::size_t lead = 8;
        const std::size_t ahead = (&entry)[lead] * verticesPerQuad * sizeof(sf::Vertex);
        for (const std::size_t line : {12U, 64U, 119U}) prefetch(vertices, ahead + line);

        const std::size_t member = entry;
        const Pulse pulse = pulses[member];
        const Step& step = steps[pulse.word & Pulse::stepMask];
        const std::uint32_t overdue = static_cast<std::uint32_t>(now) - pulse.fine;
        const std::int64_t left =
            std::int64_t{Varied ? nextSpan(pulse, step, speeds[member]) : step.nextSpan} - overdue;
        if (left <= 0 || (!Varied && pulse.word >= Pulse::limited)) [[unlikely]] {
            batch.found[batch.count++] = entry;
            continue;
        }
        pulses[member] = {static_cast<std::uint32_t>(now + left), pulse.word + step.toNext};
        keys[member] = static_cast<std::int32_t>((now + left) >> Key::tickBits);
        sf::Vertex* quad = vertices + member * verticesPerQuad;
        Members::paintTexture(quad, step.nextPicture);
        if (Reshaping) Members::paintShape(quad, step.nextPicture, poses[member]);
    }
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
        const std::size_t at = batch.first;
        const Slice slice{&members.keys[at], &members.pulses[at], members.quad(at), &members.speeds[at],
                          &members.poses[at]};
        if (steps.reshapes()) {
            stepOnce<true, false>(slice, steps.data(), stretch.to, batch);
            stepOnce<true, true>(slice, steps.data(), stretch.to, batch);
        } else {
            stepOnce<false, false>(slice, steps.data(), stretch.to, batch);
            stepOnce<false, true>(slice, steps.data(), stretch.to, batch);
        }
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
