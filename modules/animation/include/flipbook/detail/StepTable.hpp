#pragma once

#include <flipbook/Mode.hpp>

#include <cstdint>
#include <limits>
#include <vector>

namespace flipbook::detail {

struct Timeline;

/// One frame of a clip in one state of its mode, and what the rules said follows it.
struct FrameStep {
    Mode state = Mode::Stopped;
    std::int64_t duration = 0;
    std::int64_t nextDuration = 0; ///< 0 if there is more to going on than showing another frame.
    std::uint32_t frame = 0;
    std::int32_t toNext = 0; ///< Added to its index in the table, gives the next step's.
    std::uint8_t edges = 0;  ///< 1 if going on ends a pass.
    std::uint8_t kinds = 0;  ///< Of the events that come of going on, as Kinds.

    /// Whether a fast path may go on from here, with these events `heard` by slots. See plainEdgesAhead().
    [[nodiscard]] bool isPlain(std::int32_t edgesAhead, unsigned heard) const {
        return nextDuration != 0 && edgesAhead >= edges && (kinds & heard) == 0;
    }
};

/// Animators are pure, so their answers can be asked for in advance. The fast paths of players and crowds read these.
class StepTable {
public:
    static constexpr std::uint32_t missing = std::numeric_limits<std::uint32_t>::max();

    StepTable() = default;
    /// For every frame, in `first` and the states that it hands over to.
    StepTable(const Timeline& clip, Mode first);

    /// The index of that step, or missing if the table lacks the state.
    [[nodiscard]] std::uint32_t find(Mode state, std::uint32_t frame) const {
        for (std::size_t first = 0; first < m_steps.size(); first += m_frameCount)
            if (m_steps[first].state == state) return static_cast<std::uint32_t>(first) + frame;
        return missing;
    }
    [[nodiscard]] const FrameStep& operator[](std::size_t index) const { return m_steps[index]; }
    [[nodiscard]] std::size_t size() const { return m_steps.size(); }

private:
    void addState(const Timeline& clip, Mode state);
    void link(const Timeline& clip, std::size_t index);

    std::vector<FrameStep> m_steps;
    std::size_t m_frameCount = 0;
};

} // namespace flipbook::detail
