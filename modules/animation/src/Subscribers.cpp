#include <animation/Subscribers.hpp>

#include <boost/signals2/dummy_mutex.hpp>
#include <boost/signals2/signal_type.hpp>

#include <array>

namespace flipbook {

std::string_view toString(EventKind kind) {
    constexpr std::array names{"Begin", "Frame", "Marker", "Cycle", "End", "Interrupt"};
    return names.at(static_cast<std::size_t>(kind));
}

namespace detail {

namespace signals2 = boost::signals2;

/// A player belongs to one thread at a time, so its signal takes no lock.
struct Subscribers::Signal {
    signals2::signal_type<void(void*, const Event&, const bool&),
                          signals2::keywords::mutex_type<signals2::dummy_mutex>>::type signal;
};

signals2::connection Subscribers::connect(Filter filter, Slot slot) {
    if (!m_signal) m_signal = std::make_shared<Signal>();
    m_kinds |= filter.kinds;
    return m_signal->signal.connect(
        [filter = std::move(filter), slot = std::move(slot)](void* self, const Event& event, const bool& gone) {
            if (gone || (filter.kinds & only(event.kind)) == 0) return;
            if (!filter.marker || *filter.marker == event.marker) slot(self, event);
        });
}

void Subscribers::deliver(void* self, const Event& event, const bool& gone) const {
    // Boost reads freed memory if a signal is destroyed while it emits.
    const std::shared_ptr<Signal> alive = m_signal;
    if (alive) alive->signal(self, event, gone);
}

} // namespace detail
} // namespace flipbook
