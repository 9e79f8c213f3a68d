#include <animation/Subscribers.hpp>

#include <boost/signals2/dummy_mutex.hpp>
#include <boost/signals2/signal_type.hpp>

#include <array>

namespace flipbook {

std::string_view toString(EventKind kind) {
    constexpr std::array names{"Begin", "Frame", "Marker", "Cycle", "End", "Interrupt", "Open", "Close"};
    return names.at(static_cast<std::size_t>(kind));
}

namespace detail {

namespace signals2 = boost::signals2;

/// A player belongs to one thread at a time, so its signal takes no lock.
struct Subscribers::Signal {
    signals2::signal_type<void(void*, const Event&, const bool&),
                          signals2::keywords::mutex_type<signals2::dummy_mutex>>::type signal;
};

/// Counts a slot in for as long as it lives. Boost destroys a slot when it is disconnected.
class Subscribers::Registration {
public:
    Registration(std::shared_ptr<Interest> interest, Kinds kinds) : m_interest(std::move(interest)), m_kinds(kinds) {
        for (unsigned kind = 0; kind < kindCount; ++kind) m_interest->slots[kind] += (m_kinds >> kind) & 1U;
        m_interest->kinds |= m_kinds;
    }
    ~Registration() {
        for (unsigned kind = 0; kind < kindCount; ++kind)
            if (((m_kinds >> kind) & 1U) != 0 && --m_interest->slots[kind] == 0) m_interest->kinds &= ~(1U << kind);
    }
    Registration(const Registration&) = delete;
    Registration& operator=(const Registration&) = delete;

private:
    std::shared_ptr<Interest> m_interest;
    Kinds m_kinds;
};

signals2::connection Subscribers::connect(Filter filter, Slot slot) {
    if (!m_interest) m_interest = std::make_shared<Interest>();
    if (!m_signal) m_signal = std::make_shared<Signal>();
    auto registration = std::make_shared<const Registration>(m_interest, filter.kinds);
    return m_signal->signal.connect(
        [filter = std::move(filter), slot = std::move(slot),
         registration = std::move(registration)](void* self, const Event& event, const bool& gone) {
            if (gone || (filter.kinds & only(event.kind)) == 0) return;
            if (!filter.name || *filter.name == event.marker) slot(self, event);
        });
}

void Subscribers::deliver(void* self, const Event& event, const bool& gone) const {
    // Boost reads freed memory if a signal is destroyed while it emits.
    const std::shared_ptr<Signal> alive = m_signal;
    if (alive) alive->signal(self, event, gone);
}

} // namespace detail
} // namespace flipbook
