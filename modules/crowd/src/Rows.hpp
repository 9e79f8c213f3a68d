// The StepTables of the clips that a crowd plays, copied into arrays with the quads to draw. One index into them, its
// row, then tells a member's clip, mode, frame and picture, and what comes next.
#pragma once

#include <crowd/Bounds.hpp>
#include <sprite/PosedFrame.hpp>
#include <sprite/Sampling.hpp>

#include <array>
#include <cstdint>
#include <map>
#include <tuple>
#include <vector>

namespace flipbook::detail {

/// One clip in one mode.
struct Route {
    /// How many ways its rows can differ: by direction, by the two flips and by whether the rate is 1.
    static constexpr std::size_t variants = directionCount * 8;

    TimelinePtr clip;
    Mode mode = Mode::Stopped;
    StepTable steps;
    std::array<std::uint32_t, variants> firstRows{}; ///< StepTable::missing for a variant that has none yet.
};

/// All that a tick reads of a row.
struct RowLink {
    std::int64_t span = 0; ///< Of the next frame, if the step is plain and the rate is 1. Otherwise 0.
    std::uint32_t next = 0;
    std::uint8_t edges = 0; ///< 1 if going on ends a pass.
    std::uint8_t kinds = 0; ///< Of the events that come of going on.
    bool plain = false;     ///< False where the table says to go the long way.
};

struct Row {
    FrameStep step;
    std::uint32_t route = 0;
    std::uint32_t picture = 0; ///< In the sheet's frames.
    std::uint32_t page = 0;
    bool flipX = false; ///< With the mirroring of a missing direction.
    bool flipY = false;
};

class Rows {
public:
    /// The route of a run on one of the sheet's present clips, which is added if it is new. `guess` saves a search.
    std::uint32_t routeOf(const Run& run, std::uint32_t guess);
    /// The row of a step of that route, which is added if it is new.
    std::uint32_t rowOf(const SheetData& sheet, std::uint32_t route, std::uint32_t step, const Facing& facing,
                        const Pose& pose, bool scaled);

    [[nodiscard]] const Row& operator[](std::uint32_t row) const { return m_rows[row]; }
    [[nodiscard]] const Route& route(std::uint32_t index) const { return m_routes[index]; }
    [[nodiscard]] std::size_t routeCount() const { return m_routes.size(); }
    [[nodiscard]] const TimelinePtr& clipOf(std::uint32_t row) const { return m_routes[m_rows[row].route].clip; }
    [[nodiscard]] const std::vector<RowLink>& links() const { return m_links; }
    [[nodiscard]] const std::vector<Quad>& quads() const { return m_quads; }
    /// Those of each row's quad, with the bias.
    [[nodiscard]] const std::vector<Corners>& texCoords() const { return m_texCoords; }
    /// The same for a member that is scaled or rotated.
    [[nodiscard]] FLIPBOOK_ALWAYS_INLINE Corners texCoordsOf(std::size_t row, const Axes& axes) {
        return cornersOf(m_bias.apply(sidesOf(m_quads[row].texCoords), axes));
    }
    /// Returns whether that is a change.
    bool setBias(const Bias& bias);
    /// What all the quads lie within.
    [[nodiscard]] const Bounds& reach() const { return m_reach; }
    /// Whether any step leads to a quad of another shape.
    [[nodiscard]] bool reshapes() const { return m_reshapes; }

    /// Whether every row is still true of the sheet, which has changed.
    [[nodiscard]] bool fit(const SheetData& sheet) const;
    /// Whether a run of the clip in this mode has been seen.
    [[nodiscard]] bool has(const Timeline& clip, Mode mode) const { return m_index.contains(keyOf(clip, mode, mode)); }

private:
    /// The addresses of a clip, a run's mode and the first state of its table.
    using Key = std::tuple<std::uintptr_t, std::uintptr_t, std::uintptr_t>;

    static Key keyOf(const Timeline& clip, Mode mode, Mode first);
    std::uint32_t findRoute(const TimelinePtr& clip, Mode mode, Mode first);
    void addRows(const SheetData& sheet, std::uint32_t route, Side side, const Pose& pose, bool scaled);

    std::vector<Route> m_routes;
    std::map<Key, std::uint32_t> m_index;
    std::vector<Row> m_rows;
    std::vector<RowLink> m_links;
    std::vector<Quad> m_quads;
    Bias m_bias;
    std::vector<Corners> m_texCoords;
    Bounds m_reach;
    bool m_reshapes = false;
};

} // namespace flipbook::detail
