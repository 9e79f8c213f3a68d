#include "Recorder.hpp"

#include <animation/Rate.hpp>

namespace flipbook::detail {

void Recorder::add(const Occurrence& event, std::int64_t offset) {
    if (addAsRepeat({event, offset})) return;
    const bool isKept = !m_entries.empty() && m_entries.back().event.clip == event.clip;
    m_entries.push_back({event, offset, isKept ? nullptr : event.clip});
}

void Recorder::clear() {
    if (isLarge()) *this = {};
    m_entries.clear();
    m_events.clear();
    m_repeat = {};
}

bool Recorder::isLarge() const {
    constexpr std::size_t ordinary = 32;
    return m_entries.capacity() > ordinary || m_events.capacity() > ordinary;
}

Recorder::Entry Recorder::repeated(std::size_t index) const {
    const std::size_t length = m_repeat.end - m_repeat.first;
    const Entry& entry = m_entries[m_repeat.first + index % length];
    return {entry.event, saturatingAdd(saturatingAdd(entry.offset, m_repeat.period),
                                       m_repeat.period * static_cast<std::int64_t>(index / length))};
}

bool Recorder::addAsRepeat(const Entry& entry) {
    if (m_repeat.count > 0) {
        const Entry next = repeated(m_repeat.count);
        const bool goesOn =
            m_repeat.end == m_entries.size() && next.event == entry.event && next.offset == entry.offset;
        m_repeat.count += goesOn ? 1 : 0;
        return goesOn;
    }
    if (entry.event.kind != EventKind::Cycle) return false;
    // Two passes back, which is a whole lap of a loop and of a ping-pong alike.
    int cycles = 0;
    for (std::size_t i = m_entries.size(); i-- > 0;) {
        if (m_entries[i].event.kind != EventKind::Cycle || ++cycles < 2) continue;
        if (m_entries[i].event == entry.event) m_repeat = {i, m_entries.size(), entry.offset - m_entries[i].offset, 1};
        break;
    }
    return m_repeat.count > 0;
}

template <class Visit> void Recorder::forEach(Visit visit) const {
    for (std::size_t i = 0; i < m_repeat.end; ++i) visit(m_entries[i]);
    for (std::size_t i = 0; i < m_repeat.count; ++i) visit(repeated(i));
    for (std::size_t i = m_repeat.end; i < m_entries.size(); ++i) visit(m_entries[i]);
}

void Recorder::append(const Recorder& other, std::int64_t offset) {
    other.forEach([&](const Entry& entry) { add(entry.event, saturatingAdd(offset, entry.offset)); });
}

std::span<const Event> Recorder::events() {
    if (m_events.size() != m_entries.size() + m_repeat.count) {
        m_events.clear();
        forEach([this](const Entry& entry) { m_events.push_back(entry.event.at(entry.offset)); });
    }
    return m_events;
}

std::vector<EnteredFrame> Recorder::entered() const {
    std::vector<EnteredFrame> frames;
    forEach([&](const Entry& entry) {
        if (entry.event.kind == EventKind::Frame)
            frames.push_back({entry.event.clip, entry.event.frame, entry.event.midFrame});
    });
    return frames;
}

} // namespace flipbook::detail
