#pragma once

#include <flipbook/detail/Slot.hpp>

#include <boost/signals2/connection.hpp>

#include <array>
#include <cstddef>
#include <memory>

namespace flipbook::detail {

/// One Boost signal for all kinds of event, so that slots run in the order of connecting whatever they listen for.
/// The signal is made on the first connect, as an empty one costs ten allocations.
class Subscribers {
public:
    boost::signals2::connection connect(Filter filter, Slot slot);

    /// The kinds that any slot which is still connected has asked for.
    [[nodiscard]] Kinds kinds() const { return m_interest ? m_interest->kinds : 0; }

    /// For an event of one of kinds(). Runs slots until `gone` turns true. A slot may destroy this object.
    void deliver(void* self, const Event& event, const bool& gone) const;

private:
    struct Signal;
    class Registration;
    /// What is connected now.
    struct Interest {
        Kinds kinds = 0;
        std::size_t slotCount = 0;
        std::weak_ptr<const Registration> latest{}; ///< Of those that track nothing.
        std::array<std::size_t, kindCount> slots{}; ///< How many want each kind.
    };

    std::shared_ptr<Signal> m_signal;
    std::shared_ptr<Interest> m_interest;
};

} // namespace flipbook::detail
