#pragma once

#include <flipbook/detail/Driver.hpp>

#include <animation/Arrival.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace flipbook::detail {

/// Keeps one update's events for polling. They are written out only if somebody asks, and a loop that goes round many
/// times is kept as one lap and a count, so a long update takes little memory.
class Recorder {
public:
    void add(const Occurrence& event, std::int64_t offset);
    /// Adds the events of an update that began at `offset`.
    void append(const Recorder& other, std::int64_t offset);
    void clear();
    /// Whether it holds more memory than an ordinary update needs. clear() gives that back.
    [[nodiscard]] bool isLarge() const;

    [[nodiscard]] std::span<const Event> events();
    [[nodiscard]] std::vector<EnteredFrame> entered() const;

private:
    struct Entry {
        Occurrence event;
        std::int64_t offset = 0;
        TimelinePtr keptAlive{}; ///< The event's clip, unless the entry before it has the same.
    };
    /// After the entries from `first` up to `end` come `count` more, which repeat them every `period`.
    struct Repeat {
        std::size_t first = 0;
        std::size_t end = 0;
        std::int64_t period = 0;
        std::size_t count = 0;
    };

    [[nodiscard]] Entry repeated(std::size_t index) const;
    [[nodiscard]] bool addAsRepeat(const Entry& entry);
    template <class Visit> void forEach(Visit visit) const;

    std::vector<Entry> m_entries;
    Repeat m_repeat;
    std::vector<Event> m_events;
};

} // namespace flipbook::detail
