// A player's update by the long way: the one place where its signals fire.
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

    m_lastUpdate = LastUpdate::NoEvents;
    change().clock += static_cast<std::uint64_t>(elapsed.units());
    Update update{Advance(elapsed.units())};
    if (!m_extras && !m_recording) {
        while (update.advance.next(m_state, *m_library, 0)) {
        }
        fillCache();
        return true;
    }

    Extras& listeners = extras();
    listeners.recorder.clear();
    listeners.update = &update;
    const OnExit done([&] {
        if (!update.gone) listeners.update = nullptr;
    });
    while (const std::optional<Occurrence> event =
               update.advance.next(m_state, *m_library, m_recording ? allKinds : listeners.subscribers.kinds())) {
        const std::int64_t offset = elapsed.units() - update.advance.remaining();
        if (m_recording) {
            if (std::exchange(m_lastUpdate, LastUpdate::Recorded) != LastUpdate::Recorded) listeners.recorder.clear();
            listeners.recorder.add(*event, offset);
        }
        if ((listeners.subscribers.kinds() & only(event->kind)) == 0) continue;

        const TimelinePtr namesStayValid(event->clip);
        if (owner.show) owner.show(owner.self, owner.target);
        listeners.subscribers.deliver(owner.self, event->at(offset), update.gone);
        if (update.gone) return false;
        // A slot's edit of the sheet takes effect at its own moment.
        if (m_followed != m_library->revision()) followLibrary();
    }
    // The next update is to come this way too if it has memory to give back.
    if (!listeners.recorder.isLarge()) fillCache();
    return true;
}

} // namespace flipbook::detail
