#pragma once

#include <flipbook/detail/Slot.hpp>

#include <boost/signals2/connection.hpp>

#include <array>
#include <cstdint>
#include <memory>

namespace flipbook::detail {

/// One Boost signal for all kinds of event, so that slots run in the order of connecting whatever they listen for.
/// The signal is made on the first connect, as an empty one costs ten allocations.
class Subscribers {
public:
    Subscribers() = default;
    Subscribers(const Subscribers&) = delete;
    Subscribers& operator=(const Subscribers&) = delete;
    ~Subscribers();

    boost::signals2::connection connect(Filter filter, Slot slot);
    /// For one that has none. `other` is then fit only to be destroyed.
    void takeFrom(Subscribers& other) noexcept;

    /// The kinds that any slot which is still connected has asked for.
    [[nodiscard]] Kinds kinds() const { return m_connected.kinds; }

    /// For an event of one of kinds(). Runs slots until `gone` turns true. A slot may destroy this object.
    void deliver(void* self, const Event& event, const bool& gone) const;

private:
    struct Signal;
    class Registration;
    struct Connected {
        Kinds kinds = 0;
        std::uint32_t slotCount = 0;
        const Registration* latest = nullptr; ///< Of those that track nothing.
        boost::signals2::connection connectionOfLatest;
        std::array<std::uint32_t, kindCount> slots{}; ///< How many want each kind.
    };

    Connected m_connected;
    std::shared_ptr<Connected*> m_counts; ///< Leads slots, which may outlive this object, to m_connected or to null.
    std::shared_ptr<Signal> m_signal;
};

} // namespace flipbook::detail
