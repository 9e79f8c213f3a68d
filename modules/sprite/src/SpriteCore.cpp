#include <flipbook/detail/SpriteCore.hpp>

#include <animation/Rebind.hpp>
#include <sprite/PosedFrame.hpp>
#include <sprite/SheetPlayback.hpp>

namespace flipbook::detail {

const Sheet& SpriteCore::requireSheet() const {
    if (!sheet) throw Error("the sprite has no sheet yet: call setSheet() first, or ask hasSheet()");
    return *sheet;
}

void SpriteCore::setSheet(const Sheet& skin) {
    if (sheet == skin) return;
    KnownNames lost = formerNames ? *formerNames : KnownNames();
    if (sheet) lost.add(dataOf(*sheet).compiled().names);
    lost = lost.without(dataOf(skin).compiled().names);
    driver.setLibrary(dataOf(skin));
    sheet = skin;
    formerNames = lost.size() == 0 ? nullptr : std::make_shared<const KnownNames>(std::move(lost));
}

void SpriteCore::checkName(NameKind kind, std::string_view name) const {
    if (sheet && !(formerNames && formerNames->has(kind, name))) dataOf(*sheet).compiled().checkName(kind, name);
}

void SpriteCore::give(ClipCommand command, std::string_view clip, const PlayOptions& options) {
    driver.give(command, {clipForCommand(dataOf(requireSheet()), clip, driver.state().run.clip.get()), options});
}

void SpriteCore::select(std::string_view clip, const PlayOptions& options) {
    const Timeline* showing = driver.state().run.clip.get();
    if (showing && areUsual(options) && driver.isSelected(showing->name) &&
        isShortNameOf(dataOf(*sheet), clip, *showing))
        return;
    give(detail::select, clip, options);
}

boost::signals2::connection SpriteCore::connect(Filter filter, Slot slot) {
    if (filter.name) checkName(nameKindOf(filter), *filter.name);
    return driver.connect(std::move(filter), std::move(slot));
}

bool SpriteCore::inWindow(std::string_view name) const {
    checkName(NameKind::Window, name);
    return detail::inWindow(driver.state(), name);
}

void SpriteCore::restore(SpriteState snapshot) {
    if (snapshot.playback.playhead.run.clip) rebind(snapshot.playback, dataOf(requireSheet()));
    const Looks restored = snapshot.looks.value_or(looks.withClock(driver.now(), 0));
    driver.restore(std::move(snapshot.playback));
    looks = restored.withClock(0, driver.now());
    driver.setFacing(looks.facing);
}

void SpriteCore::face(sf::Vector2f towards) {
    const TimelinePtr& clip = driver.state().run.clip;
    const Directions* directions = clip ? dataOf(*sheet).compiled().directionsOf(*clip) : nullptr;
    if (turn(looks.facing, towards, directions)) showAgain();
    driver.setFacing(looks.facing);
}

std::optional<ShownDirection> SpriteCore::shownDirection() const {
    const TimelinePtr& clip = driver.state().run.clip;
    return clip ? shownDirectionOf(dataOf(*sheet), *clip, looks.facing) : std::nullopt;
}

PosedFrame SpriteCore::shown() const {
    const Run& run = driver.state().run;
    if (!run.clip) return {&dataOf(*sheet).frames().front(), 0, pose()};
    return posedFrame(dataOf(*sheet), *run.clip, run.cursor.frame, looks.facing, pose());
}

std::size_t SpriteCore::current() const {
    return sheet ? shown().index : 0;
}

std::size_t SpriteCore::next() const {
    const std::size_t frame = nextFrame(driver.state(), driver.library());
    return posedFrame(dataOf(*sheet), *driver.state().run.clip, frame, looks.facing, pose()).index;
}

std::vector<std::size_t> SpriteCore::played() const {
    std::vector<std::size_t> frames;
    for (const EnteredFrame& each : driver.entered())
        if (const auto entered = posedFrame(dataOf(*sheet), each, looks.facing, pose()))
            frames.push_back(entered->index);
    return frames;
}

PlacedBoxes SpriteCore::boxes(std::string_view name, const sf::Transform& toWorld) const {
    const PosedFrame posed = shown();
    if (std::ranges::count(posed.frame->boxes, name, &Box::name) == 0) checkName(NameKind::Box, name);
    return {posed.frame, posed.pose, toWorld, name};
}

std::optional<double> SpriteCore::number(std::string_view name) const {
    checkName(NameKind::Number, name);
    return sheet ? findValue<double>(*shown().frame, name) : std::nullopt;
}

std::optional<std::string> SpriteCore::text(std::string_view name) const {
    checkName(NameKind::Text, name);
    return sheet ? findValue<std::string>(*shown().frame, name) : std::nullopt;
}

std::vector<sf::FloatRect> SpriteCore::playedBoxes(std::string_view name, const sf::Transform& toWorld) const {
    checkName(NameKind::Box, name);
    return findPlayedBoxes(dataOf(*sheet), driver.entered(), looks.facing, pose(), name, toWorld);
}

std::optional<sf::Vector2f> SpriteCore::point(std::string_view name, const sf::Transform& toWorld) const {
    const std::optional<sf::Vector2f> found = findPoint(shown(), name, toWorld);
    if (!found) checkName(NameKind::Point, name);
    return found;
}

sf::Vector2f SpriteCore::motion(const sf::Transform& toWorld) const {
    return motionInWorld(driver.motion(), pose(), toWorld);
}

void SpriteCore::flash(sf::Color color, Duration time) {
    looks.flash = startFlash(color, time, driver.now());
}

} // namespace flipbook::detail
