// Where members stand, how they look, and what they touch.
#include <flipbook/AnimatedSprite.hpp>
#include <flipbook/Crowd.hpp>

#include "CrowdState.hpp"

#include <sprite/PosedFrame.hpp>
#include <sprite/SheetPlayback.hpp>

#include <algorithm>

namespace flipbook {
namespace detail {

Looks CrowdState::looksOf(std::size_t member) const {
    const Flips flips = members.flips[member];
    return Looks{members.facings[member], flips.x, flips.y, members.flashes[member], members.styles[member]}.withClock(
        clock(), 0);
}

void CrowdState::setLooks(std::size_t member, const Looks& looks) {
    const auto [facing, flipX, flipY, flash, style] = looks.withClock(0, clock());
    members.facings.set(member, members.size(), facing);
    members.flips.set(member, members.size(), {flipX, flipY});
    members.flashes.set(member, members.size(), flash);
    members.styles.set(member, members.size(), style);
    drawing.noteFlash(flash, clock());
}

namespace {

/// For the calls that a game makes for every member on every frame. Making the state would cost them their registers,
/// and a crowd that has none has no members.
CrowdState& withMembers(CrowdState* crowd) {
    if (!crowd) MemberStore::refuseStale();
    return *crowd;
}

template <class T, class Change>
void changeLook(CrowdState& crowd, CrowdId id, OptionalColumn<T> Members::* field, Change change) {
    const std::size_t member = crowd.find(id);
    change((crowd.members.*field).change(member, crowd.members.size()));
    crowd.members.markChanged(member);
}

template <class T> void setStyle(CrowdState& crowd, CrowdId id, T Style::* field, T value) {
    const std::size_t member = crowd.find(id);
    Style style = crowd.members.styles[member];
    style.*field = value;
    crowd.members.styles.set(member, crowd.members.size(), style);
}

void setFlip(CrowdState& crowd, CrowdId id, bool Flips::* axis, bool flip) {
    if (crowd.members.flips[crowd.find(id)].*axis == flip) return;
    const std::size_t member = crowd.findRefreshed(id);
    crowd.members.flips.change(member, crowd.members.size()).*axis = flip;
    crowd.chooseRow(member);
}

FLIPBOOK_NOINLINE void turnMember(CrowdState& crowd, CrowdId id, sf::Vector2f towards) {
    const std::size_t member = crowd.findRefreshed(id);
    Facing& facing = crowd.members.facings.change(member, crowd.members.size());
    if (!turn(facing, towards, crowd.clipOf(member).directions, crowd.rowOf(member).direction)) return;
    crowd.chooseRow(member);
    if (crowd.sheetData().compiled().hasMoves) crowd.countMotion(member);
}

PosedFrame posedFrameOf(const CrowdState& crowd, const Row& row) {
    return {&crowd.sheetData().frames()[row.picture], row.picture, {row.flipX, row.flipY}};
}

PosedFrame shownBy(CrowdState& crowd, CrowdId id) {
    return posedFrameOf(crowd, crowd.rowOf(crowd.findRefreshed(id)));
}

} // namespace
} // namespace detail

using detail::Bounds;
using detail::CrowdState;
using detail::Members;

std::span<const sf::Vertex> Crowd::vertices() const {
    state().refreshAll();
    return state().drawing.vertices(state());
}

void Crowd::setPosition(CrowdId id, sf::Vector2f position) {
    CrowdState& crowd = detail::withMembers(m_state.get());
    const std::size_t member = crowd.find(id);
    crowd.members.positions[member] = position;
    crowd.members.markChanged(member);
}

void Crowd::setPositions(std::span<const sf::Vector2f> positions) {
    CrowdState& crowd = state();
    if (positions.size() != crowd.members.size())
        throw Error(detail::text("setPositions() was given ", positions.size(), " positions for ", crowd.members.size(),
                                 " members: give one for each, in the order of ids()"));
    if (positions.data() != crowd.members.positions.data())
        std::ranges::copy(positions, crowd.members.positions.begin());
    crowd.members.drawnRows.reset();
}

void Crowd::setScale(CrowdId id, sf::Vector2f scale) {
    detail::changeLook(state(), id, &Members::placements,
                       [&](detail::Placement& placement) { placement.scale = scale; });
    state().members.largestScale.reset();
}

void Crowd::setRotation(CrowdId id, float degrees) {
    detail::changeLook(state(), id, &Members::placements,
                       [&](detail::Placement& placement) { placement.setRotation(degrees); });
}

void Crowd::setColor(CrowdId id, sf::Color color) {
    detail::changeLook(state(), id, &Members::colors, [&](sf::Color& own) { own = color; });
}

void Crowd::setFill(CrowdId id, sf::Color color) {
    detail::setStyle(state(), id, &detail::Style::fill, color);
}

void Crowd::setOutline(CrowdId id, sf::Color color) {
    detail::setStyle(state(), id, &detail::Style::outline, color);
}

void Crowd::setLayer(CrowdId id, int layer) {
    detail::setStyle(state(), id, &detail::Style::layer, layer);
}

void Crowd::setFlipX(CrowdId id, bool flip) {
    detail::setFlip(state(), id, &detail::Flips::x, flip);
}

void Crowd::setFlipY(CrowdId id, bool flip) {
    detail::setFlip(state(), id, &detail::Flips::y, flip);
}

void Crowd::face(CrowdId id, sf::Vector2f towards) {
    CrowdState& crowd = detail::withMembers(m_state.get());
    const std::size_t member = crowd.find(id);
    // Once the facing has the direction that shows, facing the same way again changes nothing.
    const detail::Facing& facing = crowd.members.facings[member];
    if (!facing.isTowards(towards) || facing.shown != crowd.rowOf(member).direction || !crowd.followsSheet())
        [[unlikely]]
        detail::turnMember(crowd, id, towards);
}

void Crowd::flash(CrowdId id, sf::Color color, Duration time) {
    const std::size_t member = state().find(id);
    detail::Looks looks = state().looksOf(member);
    looks.flash = detail::startFlash(color, time, 0);
    state().setLooks(member, looks);
}

sf::Vector2f Crowd::getPosition(CrowdId id) const {
    return state().members.positions[state().find(id)];
}

std::span<const sf::Vector2f> Crowd::getPositions() const {
    return state().members.positions;
}

sf::Vector2f Crowd::facing(CrowdId id) const {
    return state().members.facings[state().find(id)].towards;
}

sf::Vector2f Crowd::getScale(CrowdId id) const {
    return state().members.placements[state().find(id)].scale;
}

float Crowd::getRotation(CrowdId id) const {
    return state().members.placements[state().find(id)].degrees;
}

bool Crowd::isFlippedX(CrowdId id) const {
    return state().members.flips[state().find(id)].x;
}

bool Crowd::isFlippedY(CrowdId id) const {
    return state().members.flips[state().find(id)].y;
}

sf::Color Crowd::getFill(CrowdId id) const {
    return state().members.styles[state().find(id)].fill;
}

sf::Color Crowd::getOutline(CrowdId id) const {
    return state().members.styles[state().find(id)].outline;
}

int Crowd::getLayer(CrowdId id) const {
    return state().members.styles[state().find(id)].layer;
}

bool AnimatedSprite::placeOn(const Crowd& crowd, CrowdId id, std::string_view point) {
    if (!crowd.point(id, point)) return false;
    sf::Transformable member;
    member.setPosition(crowd.getPosition(id));
    member.setScale(crowd.getScale(id));
    compat::setRotation(member, crowd.getRotation(id));
    return placeOn(detail::shownBy(crowd.state(), id), point, member, {crowd.getLayer(id), member.getPosition().y});
}

sf::Color Crowd::getColor(CrowdId id) const {
    return state().members.colors[state().find(id)];
}

detail::PlacedBoxes detail::placedBoxes(const Crowd& crowd, CrowdId id, std::string_view name) {
    const std::size_t member = crowd.state().find(id);
    dataOf(crowd.m_sheet).compiled().checkName(NameKind::Box, name);
    const PosedFrame shown = shownBy(crowd.state(), id);
    return {shown.frame, shown.pose, crowd.state().members.transformOf(member), name};
}

std::optional<sf::FloatRect> Crowd::box(CrowdId id, std::string_view name) const {
    return boundsInWorld(detail::placedBoxes(*this, id, name));
}

std::vector<sf::FloatRect> Crowd::boxes(CrowdId id, std::string_view name) const {
    return boxesInWorld(detail::placedBoxes(*this, id, name));
}

std::optional<double> Crowd::number(CrowdId id, std::string_view name) const {
    detail::dataOf(m_sheet).compiled().checkName(detail::NameKind::Number, name);
    return detail::findValue<double>(*detail::shownBy(state(), id).frame, name);
}

std::optional<std::string> Crowd::text(CrowdId id, std::string_view name) const {
    detail::dataOf(m_sheet).compiled().checkName(detail::NameKind::Text, name);
    return detail::findValue<std::string>(*detail::shownBy(state(), id).frame, name);
}

std::vector<sf::FloatRect> Crowd::playedBoxes(CrowdId id, std::string_view name) const {
    CrowdState& crowd = state();
    const std::size_t member = crowd.findRefreshed(id);
    detail::dataOf(m_sheet).compiled().checkName(detail::NameKind::Box, name);
    return detail::findPlayedBoxes(crowd.sheetData(), crowd.enteredFrames(member), crowd.members.facings[member],
                                   crowd.members.poseOf(member), name, crowd.members.transformOf(member));
}

std::optional<sf::Vector2f> Crowd::point(CrowdId id, std::string_view name) const {
    const std::size_t member = state().find(id);
    detail::dataOf(m_sheet).compiled().checkName(detail::NameKind::Point, name);
    return findPoint(detail::shownBy(state(), id), name, state().members.transformOf(member));
}

std::vector<CrowdId> Crowd::overlapping(std::string_view box, const sf::FloatRect& rect) const {
    detail::dataOf(m_sheet).compiled().checkName(detail::NameKind::Box, box);
    if (detail::isEmptyBox(rect)) return {};
    CrowdState& crowd = state();
    crowd.refreshAll();
    const auto boxesOf = [&](const detail::Row& row) {
        const detail::PosedFrame shown = detail::posedFrameOf(crowd, row);
        return detail::PlacedBoxes{shown.frame, shown.pose, {}, box};
    };
    Bounds reach;
    for (const detail::Row& row : crowd.tables.rows())
        forEachBox(boxesOf(row),
                   [&](const sf::FloatRect& local) { reach.include(Bounds::around(detail::cornersOf(local))); });

    std::vector<CrowdId> found;
    const Bounds area = Bounds::around(detail::cornersOf(rect));
    const Members& members = crowd.members;
    crowd.members.forEachNear(area, reach, [&](std::size_t member) {
        bool meets = false;
        forEachBox(boxesOf(crowd.rowOf(member)), [&](const sf::FloatRect& local) {
            const sf::FloatRect world = detail::boxInWorld(local, members.transformOf(member));
            meets = meets || (!detail::isEmptyBox(world) && area.meets(Bounds::around(detail::cornersOf(world))));
        });
        if (meets) found.push_back(members.roster.ids()[member]);
    });
    return found;
}

void Crowd::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    state().refreshAll();
    state().drawing.draw(state(), target, states);
}

} // namespace flipbook
