#include <animation/Subscribers.hpp>

#include <flipbook/detail/SameText.hpp>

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
    using Type = signals2::signal_type<void(void*, const Event&, const bool&),
                                       signals2::keywords::mutex_type<signals2::dummy_mutex>>::type;
    Type signal;
};

/// One slot, which is counted in for as long as this lives. Boost destroys it when the slot is disconnected.
class Subscribers::Registration {
public:
    Registration(std::shared_ptr<Interest> interest, Filter filter, Slot slot)
        : m_filter(std::move(filter)), m_call(std::move(slot.call)), m_interest(std::move(interest)) {
        for (unsigned kind = 0; kind < kindCount; ++kind) m_interest->slots[kind] += (m_filter.kinds >> kind) & 1U;
        m_interest->kinds |= m_filter.kinds;
        ++m_interest->slotCount;
    }
    ~Registration() {
        for (unsigned kind = 0; kind < kindCount; ++kind)
            if (((m_filter.kinds >> kind) & 1U) != 0 && --m_interest->slots[kind] == 0)
                m_interest->kinds &= ~(1U << kind);
        --m_interest->slotCount;
    }
    Registration(const Registration&) = delete;
    Registration& operator=(const Registration&) = delete;

    void call(void* self, const Event& event) const {
        if ((m_filter.kinds & only(event.kind)) == 0) return;
        if (!m_filter.name || sameText(*m_filter.name, event.marker)) m_call(self, event);
    }

    signals2::connection connection;

private:
    Filter m_filter;
    decltype(Slot::call) m_call;
    std::shared_ptr<Interest> m_interest;
};

signals2::connection Subscribers::connect(Filter filter, Slot slot) {
    if (!m_interest) m_interest = std::make_shared<Interest>();
    if (!m_signal) m_signal = std::make_shared<Signal>();
    const auto tracked = slot.tracked;
    const auto registration = std::make_shared<Registration>(m_interest, std::move(filter), std::move(slot));
    Signal::Type::slot_type call([registration](void* self, const Event& event, const bool& gone) {
        if (!gone) registration->call(self, event);
    });
    registration->connection = m_signal->signal.connect(call.track(tracked));
    if (tracked.tracked_objects().empty()) m_interest->latest = registration;
    return registration->connection;
}

void Subscribers::deliver(void* self, const Event& event, const bool& gone) const {
    // One slot has no order to keep, and walking a signal's list is a quarter of a busy sprite's whole cost.
    if (m_interest->slotCount == 1) {
        if (const std::shared_ptr<const Registration> sole = m_interest->latest.lock()) {
            try {
                if (!sole->connection.blocked()) sole->call(self, event);
            } catch (const signals2::expired_slot&) {
                sole->connection.disconnect();
            }
            return;
        }
    }
    // Boost reads freed memory if a signal is destroyed while it emits.
    const std::shared_ptr<Signal> alive = m_signal;
    alive->signal(self, event, gone);
}

} // namespace detail
} // namespace flipbook
