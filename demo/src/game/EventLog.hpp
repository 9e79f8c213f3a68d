#pragma once

#include <flipbook/Event.hpp>

#include <cstddef>
#include <deque>
#include <string>
#include <string_view>

namespace demo::game {

/// The latest events, less the many of kind Frame. Rewinding adds none, since restoring fires nothing.
class EventLog {
public:
    struct Line {
        std::string_view source;
        flipbook::EventKind kind;
        std::string name; ///< The marker's, or else the clip's.

        friend bool operator==(const Line& a, const Line& b) = default;
    };
    static constexpr std::size_t capacity = 12;

    /// A slot for any signal. `source` is a literal, such as "hero".
    [[nodiscard]] auto slot(std::string_view source) {
        return [this, source](const flipbook::Event& event) {
            if (event.kind == flipbook::EventKind::Frame) return;
            m_lines.push_back({source, event.kind, std::string(event.marker.empty() ? event.clip : event.marker)});
            if (m_lines.size() > capacity) m_lines.pop_front();
        };
    }
    void clear() { m_lines.clear(); }

    /// Oldest first.
    [[nodiscard]] const std::deque<Line>& lines() const { return m_lines; }

private:
    std::deque<Line> m_lines;
};

} // namespace demo::game
