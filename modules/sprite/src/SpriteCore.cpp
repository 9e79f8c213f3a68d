#include <flipbook/detail/SpriteCore.hpp>

#include <animation/Rebind.hpp>
#include <sprite/SheetPlayback.hpp>
#include <sprite/ShownFrame.hpp>

namespace flipbook::detail {

const Sheet& SpriteCore::requireSheet() const {
    if (!sheet) throw Error("the sprite has no sheet yet: call setSheet() first, or ask hasSheet()");
    return *sheet;
}

void SpriteCore::setSheet(const Sheet& skin) {
    if (sheet == skin) return;
    KnownNames lost = extras->formerNames ? *extras->formerNames : KnownNames();
    if (sheet) lost.add(dataOf(*sheet).compiled().names);
    lost = lost.without(dataOf(skin).compiled().names);
    driver.setLibrary(dataOf(skin));
    sheet = skin;
    if (lost.size() > 0) extras.change().formerNames = std::make_shared<const KnownNames>(std::move(lost));
    else if (extras) extras.change().formerNames = nullptr;
}

void SpriteCore::checkName(NameKind kind, std::string_view name) const {
    const auto& formerNames = extras->formerNames;
    if (sheet && !(formerNames && formerNames->has(kind, name))) dataOf(*sheet).compiled().checkName(kind, name);
}

void SpriteCore::giveToRules(ClipCommand command, std::string_view clip, const PlayOptions& options) {
    driver.give(command, {clipForCommand(dataOf(requireSheet()), clip, driver.state().run.clip.get()), options});
}

boost::signals2::connection SpriteCore::connect(Filter filter, Slot slot) {
    if (filter.name) checkName(nameKindOf(filter), *filter.name);
    return driver.connect(std::move(filter), std::move(slot));
}

bool SpriteCore::inWindow(std::string_view name) const {
    const bool isOpen = detail::inWindow(driver.state(), name);
    if (!isOpen) checkName(NameKind::Window, name);
    return isOpen;
}

Looks SpriteCore::looks() const {
    return Looks{driver.facing(), flipX, flipY, extras->flash, extras->style}.withClock(driver.now(), 0);
}

void SpriteCore::restore(SpriteState snapshot) {
    if (snapshot.playback.playhead.run.clip) rebind(snapshot.playback, dataOf(requireSheet()));
    const Looks restored = snapshot.looks.value_or(looks());
    driver.restore(std::move(snapshot.playback));
    const auto [facing, x, y, flash, style] = restored.withClock(0, driver.now());
    driver.facing() = facing;
    flipX = x;
    flipY = y;
    if (!extras && flash == Flash() && style == Style()) return;
    extras.change().flash = flash;
    extras.change().style = style;
}

void SpriteCore::findSide() const {
    const Timeline* clip = driver.state().run.clip.get();
    const Directions* directions = clip ? dataOf(*sheet).compiled().directionsOf(*clip) : nullptr;
    const Side side = sideOf(driver.facing(), directions);
    m_side = {directions, side.drawn, side.mirrored, driver.facing().shown == directionShown(side, directions),
              m_side.number + 1};
    driver.mark();
}

void SpriteCore::turnTo(sf::Vector2f towards) {
    const auto [directions, drawn, mirrored, isInFacing, number] = side();
    const std::optional<Direction> before = directionShown({drawn, mirrored}, directions);
    if (turn(driver.facing(), towards, directions, before)) findSide();
    else m_side.isInFacing = driver.facing().shown == before;
}

std::optional<ShownDirection> SpriteCore::shownDirection() const {
    const TimelinePtr& clip = driver.state().run.clip;
    return clip ? shownDirectionOf(dataOf(*sheet), *clip, driver.facing()) : std::nullopt;
}

PosedFrame SpriteCore::shown() const {
    return shownBy(*this);
}

std::size_t SpriteCore::current() const {
    return sheet ? shown().index : 0;
}

std::size_t SpriteCore::next() const {
    const std::size_t frame = nextFrame(driver.state(), driver.library());
    return posedFrame(dataOf(*sheet), *driver.state().run.clip, frame, driver.facing(), pose()).index;
}

std::vector<std::size_t> SpriteCore::played() const {
    std::vector<std::size_t> frames;
    for (const EnteredFrame& each : driver.entered())
        if (const auto entered = posedFrame(dataOf(*sheet), each, driver.facing(), pose()))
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
    return findPlayedBoxes(dataOf(*sheet), driver.entered(), driver.facing(), pose(), name, toWorld);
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
    const Flash started = startFlash(color, time, driver.now());
    extras.change().flash = started;
}

} // namespace flipbook::detail
