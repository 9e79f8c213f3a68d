#include "Rows.hpp"

#include <animation/Arrival.hpp>
#include <animation/Rebind.hpp>

namespace flipbook::detail {

static_assert(allKinds <= std::numeric_limits<decltype(RowLink::kinds)>::max());

Rows::Key Rows::keyOf(const Timeline& clip, Mode mode, Mode first) {
    const auto address = [](const auto& object) { return reinterpret_cast<std::uintptr_t>(&object); };
    return {address(clip), address(mode.animator()), address(first.animator())};
}

std::uint32_t Rows::routeOf(const Run& run, std::uint32_t guess) {
    const auto hasState = [&](std::uint32_t route) {
        return m_routes[route].steps.find(run.movingState(), 0) != StepTable::missing;
    };
    if (guess < m_routes.size() && m_routes[guess].clip == run.clip && m_routes[guess].mode == run.mode &&
        hasState(guess))
        return guess;
    const std::uint32_t usual = findRoute(run.clip, run.mode, run.mode);
    // reverse() can put a user's mode in a state that it never comes to by itself.
    return hasState(usual) ? usual : findRoute(run.clip, run.mode, run.movingState());
}

std::uint32_t Rows::findRoute(const TimelinePtr& clip, Mode mode, Mode first) {
    const Key key = keyOf(*clip, mode, first);
    if (const auto known = m_index.find(key); known != m_index.end()) return known->second;
    m_routes.push_back({clip, mode, first == clip->mode ? clip->steps : StepTable(*clip, first)});
    m_routes.back().firstRows.fill(StepTable::missing);
    return m_index[key] = static_cast<std::uint32_t>(m_routes.size() - 1);
}

std::uint32_t Rows::rowOf(const SheetData& sheet, std::uint32_t route, std::uint32_t step, const Facing& facing,
                          const Pose& pose, bool scaled) {
    const Side side = sideOf(facing, sheet.compiled().directionsOf(*m_routes[route].clip));
    const std::size_t variant = static_cast<std::size_t>(side.drawn) * 8 + (pose.flipX != side.mirrored ? 4 : 0) +
                                (pose.flipY ? 2 : 0) + (scaled ? 1 : 0);
    std::uint32_t& first = m_routes[route].firstRows[variant];
    if (first == StepTable::missing) {
        const auto end = static_cast<std::uint32_t>(m_rows.size());
        addRows(sheet, route, side, pose, scaled);
        first = end;
    }
    return first + step;
}

bool Rows::setBias(const Bias& bias) {
    if (std::exchange(m_bias, bias).isSameAs(bias)) return false;
    for (std::size_t row = 0; row < m_quads.size(); ++row) m_texCoords[row] = texCoordsOf(row, {});
    return true;
}

bool Rows::fit(const SheetData& sheet) const {
    for (const Route& route : m_routes)
        if (presentVersionOf(*route.clip, sheet) != route.clip) return false;
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const Row& row = m_rows[index];
        const SheetFrame& frame = sheet.frames()[row.picture];
        if (frame.page != row.page || quadOf(frame, {row.flipX, row.flipY}) != m_quads[index]) return false;
    }
    return true;
}

void Rows::addRows(const SheetData& sheet, std::uint32_t route, Side side, const Pose& pose, bool scaled) {
    const Timeline& clip = *m_routes[route].clip;
    const StepTable& steps = m_routes[route].steps;
    const std::size_t first = m_rows.size();
    m_links.resize(first + steps.size());
    m_quads.resize(first + steps.size());
    m_texCoords.resize(first + steps.size());
    m_rows.resize(first + steps.size());
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const FrameStep& step = steps[index];
        const PosedFrame shown = posedFrame(sheet, clip, step.frame, side, pose);
        m_rows[first + index] = {step,
                                 route,
                                 static_cast<std::uint32_t>(shown.index),
                                 static_cast<std::uint32_t>(shown.frame->page),
                                 shown.pose.flipX,
                                 shown.pose.flipY};
        const Quad& quad = m_quads[first + index] = quadOf(*shown.frame, shown.pose);
        m_texCoords[first + index] = texCoordsOf(first + index, {});
        m_reach.include(Bounds::around(quad.positions));
        m_reshapes = m_reshapes || quad.positions != m_quads[first].positions;
        if (!step.plain) continue;
        const auto nextIndex = static_cast<std::uint32_t>(static_cast<std::int32_t>(index) + step.toNext);
        const FrameStep& next = steps[nextIndex];
        m_links[first + index] = {scaled ? 0 : next.duration, static_cast<std::uint32_t>(first) + nextIndex,
                                  static_cast<std::uint8_t>(step.edge ? 1 : 0),
                                  static_cast<std::uint8_t>(kindsOfArrival(clip, next.frame, step.edge)), true};
    }
}

} // namespace flipbook::detail
