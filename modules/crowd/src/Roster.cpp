#include "Roster.hpp"

#include <atomic>
#include <limits>
#include <random>

namespace flipbook::detail {
namespace {

/// Starts at random, so that it is also far from those of crowds saved by another run of the program. Steps of the
/// golden ratio spread the rest as evenly as can be.
std::uint32_t newFirstSerial() {
    static std::atomic<std::uint32_t> next{std::random_device()()};
    return next += 0x9E3779B9U;
}

} // namespace

Roster::Roster() : m_firstSerial(newFirstSerial()) {}

void Roster::partWays() {
    m_firstSerial = newFirstSerial();
}

CrowdId Roster::add() {
    makeRoom(m_ids);
    if (m_free.empty()) {
        makeRoom(m_slots);
        makeRoom(m_uses);
        m_free.push_back(static_cast<std::uint32_t>(m_slots.size()));
        m_slots.emplace_back();
        m_uses.push_back(0);
    }
    const std::uint32_t index = m_free.back();
    m_free.pop_back();
    std::uint32_t serial = 0;
    while (serial == 0) serial = m_firstSerial + ++m_uses[index]; // A default handle has 0.
    m_slots[index] = {serial, static_cast<std::uint32_t>(m_ids.size())};
    return m_ids.emplace_back(CrowdId::fromInteger(std::uint64_t{serial} << 32U | index));
}

void Roster::remove(std::size_t position) {
    const std::size_t index = m_ids[position].index();
    // A slot whose count is about to go round is retired, or an old handle could come back to life.
    if (m_uses[index] < std::numeric_limits<std::uint32_t>::max() - 1)
        m_free.push_back(static_cast<std::uint32_t>(index));
    m_slots[m_ids.back().index()].position = static_cast<std::uint32_t>(position);
    m_slots[index] = {};
    swapOut(m_ids, position);
}

void Roster::write(ByteWriter& out) const {
    out.number(m_firstSerial);
    out.count(m_slots.size());
    for (const std::uint32_t uses : m_uses) out.number(uses);
    out.count(m_free.size());
    for (const std::uint32_t index : m_free) out.number(index);
    out.count(m_ids.size());
    for (const CrowdId id : m_ids) out.number(id.toInteger());
}

void Roster::read(ByteReader& in) {
    m_firstSerial = in.number<std::uint32_t>();
    m_uses.resize(in.count());
    for (std::uint32_t& uses : m_uses) uses = in.number<std::uint32_t>();
    m_slots.assign(m_uses.size(), {});

    std::vector<bool> taken(m_slots.size());
    const auto take = [&](std::size_t index) {
        in.require(index < taken.size() && !taken[index]);
        taken[index] = true;
    };
    m_free.resize(in.count());
    for (std::uint32_t& index : m_free) take(index = in.number<std::uint32_t>());
    m_ids.resize(in.count());
    for (std::uint32_t position = 0; CrowdId & id : m_ids) {
        id = CrowdId::fromInteger(in.number<std::uint64_t>());
        in.require(id != CrowdId());
        take(id.index());
        m_slots[id.index()] = {serialOf(id), position++};
    }
}

} // namespace flipbook::detail
