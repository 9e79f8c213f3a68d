// A player's update, where it is more than a fast path can do: the one place where its signals fire.
#include <flipbook/Error.hpp>
#include <flipbook/detail/Driver.hpp>
#include <flipbook/detail/TimeScale.hpp>

#include "Extras.hpp"

#include <support/OnExit.hpp>

namespace flipbook::detail {

bool Driver::advance(Duration elapsed, const Owner& owner) {
    checkElapsed(elapsed);
    if (m_extras && m_extras->update != nullptr)
        throw Error("update() was called from within one of this player's own slots: give a command there instead");

    const std::int64_t over = stepToReport(elapsed.units());
    Update update{elapsed.units(), Advance(over < 0 ? elapsed.units() : over)};
    catchUp();
    m_state.clock += static_cast<std::uint64_t>(update.advance.remaining());
    if (m_extras || m_recording) extras().update = &update;
    const OnExit done([&] {
        if (update.gone || !m_extras) return;
        m_extras->update = nullptr;
        // A slot has thrown, and the rest of its moment is left for the next update.
        if (m_state.arrival.next != Arrival::Next::Nothing) m_cache.revision = 0;
    });
    if (over >= 0) return reportStep(owner, update);
    m_cache.lastUpdate = LastUpdate::NoEvents;
    m_state.motion = {};
    if (m_extras) m_extras->recorder.clear();
    if (m_extras && m_extras->gathered) m_extras->gathered->clock.reset();
    return goTheLongWay(owner, update);
}

bool Driver::goTheLongWay(const Owner& owner, Update& update) {
    const auto subscribed = [this] { return m_extras ? m_extras->subscribers.kinds() : 0; };
    // Through change(), so that a slot's edit of the sheet takes effect at its own moment.
    while (const std::optional<Occurrence> event =
               update.advance.next(change(), *m_library, m_recording ? allKinds : subscribed())) {
        if (m_recording) {
            if (std::exchange(m_cache.lastUpdate, LastUpdate::Recorded) != LastUpdate::Recorded)
                m_extras->recorder.clear();
            m_extras->recorder.add(*event, update.offset());
        }
        if ((subscribed() & only(event->kind)) != 0 && !report(*event, owner, update)) return false;
    }
    // The next update is to come this way too if it has memory to give back, or a motion to forget.
    if ((!m_extras || !m_extras->recorder.isLarge()) && m_state.motion == Motion()) fillCache();
    return true;
}

bool Driver::report(const Occurrence& event, const Owner& owner, Update& update) {
    const TimelinePtr namesStayValid(event.clip);
    if (owner.show) owner.show(owner.self, owner.target);
    m_extras->subscribers.deliver(owner.self, event.at(update.offset()), update.gone);
    return !update.gone;
}

} // namespace flipbook::detail
