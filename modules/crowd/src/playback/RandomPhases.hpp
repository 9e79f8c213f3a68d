#pragma once

#include <animation/Run.hpp>

#include <cstdint>
#include <random>

namespace flipbook::detail {

/// The series that CrowdOptions::randomPhase draws from. It is the same on every machine, and one number saves it.
class RandomPhases {
public:
    explicit RandomPhases(std::uint64_t drawn = 0) : m_drawn(drawn) {
        reseed();
        m_engine.discard(drawn % drawsPerSeed);
        m_next = m_engine();
    }

    [[nodiscard]] std::uint64_t drawn() const { return m_drawn; }

    /// An endless run draws from many laps, so that the phases are even whatever the length of its lap.
    [[nodiscard]] Duration nextOffset(const Request& request) const {
        constexpr std::int64_t laps = 64;
        const std::int64_t length = request.clip->length().units();
        const bool endless = passLimit(*request.clip, request.options, request.removeOnEnd) == 0;
        const auto range = static_cast<std::uint64_t>(endless && length < never / laps ? length * laps : length);
        const auto offset = static_cast<std::int64_t>(m_next % range);
        return Duration::fromUnits(saturatingAdd(request.options.offset.units(), offset));
    }
    /// Once a run has taken that offset.
    void moveOn() {
        if (++m_drawn % drawsPerSeed == 0) reseed();
        m_next = m_engine();
    }

private:
    /// Bounds the time that it takes to find one's place in the series again.
    static constexpr std::uint64_t drawsPerSeed = 1U << 22U;

    void reseed() { m_engine.seed(std::mt19937_64::default_seed + m_drawn / drawsPerSeed); }

    std::mt19937_64 m_engine;
    std::uint64_t m_drawn;
    std::uint64_t m_next = 0;
};

} // namespace flipbook::detail
