#pragma once

#include "window/Session.hpp"
#include "window/stage/Pictures.hpp"

namespace flipbook::tool {

/// Where the frames of a clip lie along the timeline, in pixels of the screen.
struct Cells {
    std::vector<float> edges; ///< One more than there are frames.

    [[nodiscard]] std::size_t count() const { return edges.size() - 1; }
    /// The nearest, beyond the ends.
    [[nodiscard]] std::size_t frameAt(float x) const;
    [[nodiscard]] std::size_t edgeNearest(float x) const;
    [[nodiscard]] ImRect areaOf(Span span, float top, float bottom) const {
        return {edges[span.first], top, edges[span.last + 1], bottom};
    }
};

/// The rows below the frames: one for each name of a marker or a window, and for each item that only some frames have.
class Lanes {
public:
    /// From the cursor down. The names stand in `gutter`.
    void layOut(Session& session, const Cells& cells, const ImRect& gutter);

private:
    void layOutSpans(Session& session, const Cells& cells, SpanKind kind, const std::string& name);
    void dragSpan(Session& session, const Cells& cells);

    std::optional<ChosenSpan> m_pressed;
    int m_side = 0; ///< -1 or 1 for an end of a window, and 0 for all of it.
    std::size_t m_frameAtPress = 0;
    std::vector<ItemKey> m_items;
    std::string m_itemsAreFor;
};

/// The clip's frames, as wide as they are long.
class Timeline {
public:
    void layOut(Session& session, Pictures& pictures, const ImRect& area);

private:
    enum class Drag { Idle, Playhead, Edge, Frames };

    [[nodiscard]] Cells arrange(const Session& session, const std::vector<Duration>& durations, float width);
    void takeMouse(Session& session, const Cells& cells, float rulerEnd);
    void press(Session& session, const Cells& cells, float rulerEnd);
    void dragEdge(Session& session) const;

    Lanes m_lanes;
    double m_pixelsPerSecond = 1;
    std::string m_scaleIsFor;
    std::size_t m_followedFrame = 0;
    Drag m_drag = Drag::Idle;
    std::size_t m_pressedFrame = 0;
    std::vector<Duration> m_durationsAtPress;
};

/// The buttons that play and step, and the fields for the chosen frames.
void layOutTransport(Session& session, const ImRect& area);

/// That in which the clip's timing is written, shown and dragged.
TimeUnit unitOf(const Session& session);
Duration tickOf(const Session& session);

} // namespace flipbook::tool
