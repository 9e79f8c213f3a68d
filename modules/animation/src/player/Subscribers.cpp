#include <animation/Subscribers.hpp>

#include <flipbook/detail/SameText.hpp>

#include <boost/signals2/dummy_mutex.hpp>
#include <boost/signals2/signal_type.hpp>
#include <boost/smart_ptr/intrusive_ptr.hpp>
#include <boost/smart_ptr/intrusive_ref_counter.hpp>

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
class Subscribers::Registration : public boost::intrusive_ref_counter<Registration, boost::thread_unsafe_counter> {
public:
    Registration(std::shared_ptr<Connected*> counts, Filter filter, Slot slot)
        : m_filter(std::move(filter)), m_call(std::move(slot.call)), m_counts(std::move(counts)) {
        Connected& connected = **m_counts;
        for (unsigned kind = 0; kind < kindCount; ++kind) connected.slots[kind] += (m_filter.kinds >> kind) & 1U;
        connected.kinds |= m_filter.kinds;
        ++connected.slotCount;
    }
    ~Registration() {
        if (*m_counts == nullptr) return;
        Connected& connected = **m_counts;
        for (unsigned kind = 0; kind < kindCount; ++kind)
            if (((m_filter.kinds >> kind) & 1U) != 0 && --connected.slots[kind] == 0) connected.kinds &= ~(1U << kind);
        --connected.slotCount;
        if (connected.latest == this) connected.latest = nullptr;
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
    std::shared_ptr<Connected*> m_counts;
};

Subscribers::~Subscribers() {
    if (m_counts) *m_counts = nullptr;
}

void Subscribers::takeFrom(Subscribers& other) noexcept {
    m_connected = std::move(other.m_connected);
    m_counts = std::move(other.m_counts);
    m_signal = std::move(other.m_signal);
    if (m_counts) *m_counts = &m_connected;
}

signals2::connection Subscribers::connect(Filter filter, Slot slot) {
    if (!m_counts) m_counts = std::make_shared<Connected*>(&m_connected);
    if (!m_signal) m_signal = std::make_shared<Signal>();
    const auto tracked = slot.tracked;
    const boost::intrusive_ptr registration(new Registration(m_counts, std::move(filter), std::move(slot)));
    Signal::Type::slot_type call([registration](void* self, const Event& event, const bool& gone) {
        if (!gone) registration->call(self, event);
    });
    registration->connection = m_signal->signal.connect(call.track(tracked));
    if (!tracked.tracked_objects().empty()) return registration->connection;
    m_connected.latest = registration.get();
    return m_connected.connectionOfLatest = registration->connection;
}

void Subscribers::deliver(void* self, const Event& event, const bool& gone) const {
    // One slot has no order to keep, and walking a signal's list is a quarter of a busy sprite's whole cost.
    if (m_connected.slotCount == 1 && m_connected.latest != nullptr) {
        const boost::intrusive_ptr sole(m_connected.latest);
        try {
            if (!m_connected.connectionOfLatest.blocked()) sole->call(self, event);
        } catch (const signals2::expired_slot&) {
            sole->connection.disconnect();
        }
        return;
    }
    // Boost reads freed memory if a signal is destroyed while it emits.
    const std::shared_ptr<Signal> alive = m_signal;
    alive->signal(self, event, gone);
}

} // namespace detail
} // namespace flipbook
