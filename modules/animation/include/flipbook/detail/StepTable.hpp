#pragma once

#include <flipbook/Mode.hpp>

#include <cstdint>
#include <limits>
#include <vector>

namespace flipbook::detail {

struct Timeline;

/// One frame of a clip in one state of its mode, and what the rules said follows it.
struct FrameStep {
    /// In place of an index: there is more to going on than showing another frame, so ask the rules.
    static constexpr std::uint32_t longWay = std::numeric_limits<std::uint32_t>::max();

    Mode state = Mode::Stopped;
    std::int64_t duration = 0;
    std::uint32_t frame = 0;
    std::uint32_t next = longWay; ///< Its index in the table.
    bool edge = false;            ///< Going on ends a pass.
};

/// Animators are pure, so their answers can be asked for in advance. The fast paths of players and crowds read these.
class StepTable {
public:
    StepTable() = default;
    /// For every frame, in `first` and the states that it hands over to. It does not depend on the clip's markers.
    StepTable(const Timeline& clip, Mode first);

    /// The index of that step, or FrameStep::longWay if the table lacks the state.
    [[nodiscard]] std::uint32_t find(Mode state, std::uint32_t frame) const {
        for (std::size_t first = 0; first < m_steps.size(); first += m_frameCount)
            if (m_steps[first].state == state) return static_cast<std::uint32_t>(first) + frame;
        return FrameStep::longWay;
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
