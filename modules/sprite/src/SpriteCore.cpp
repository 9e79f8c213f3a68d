#include <flipbook/detail/SpriteCore.hpp>

#include <sprite/SheetData.hpp>

namespace flipbook::detail {

void SpriteCore::followSheet() const {
    driver.rebind([this](const Timeline& old) { return findClip(old.name); });
    revision = sheetRevision();
    shown = 0;
}

const TimelinePtr& SpriteCore::findClip(std::string_view name) const {
    return Access::core(dataOf(sheet).contents().clip(name));
}

boost::signals2::connection SpriteCore::connect(Filter filter, Slot slot) {
    if (filter.marker) dataOf(sheet).contents().checkMarker(*filter.marker);
    return driver.connect(std::move(filter), std::move(slot));
}

void SpriteCore::restore(PlaybackState state) {
    rebind(state.head, &state.plans, [this](const Timeline& old) { return findClip(old.name); });
    synced().restore(std::move(state));
}

} // namespace flipbook::detail
