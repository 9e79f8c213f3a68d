// Where members stand, how they look, and what they touch.
#include <flipbook/AnimatedSprite.hpp>
#include <flipbook/Crowd.hpp>
#include <flipbook/SpriteBatch.hpp>

#include "CrowdState.hpp"

#include <crowd/Scan.hpp>
#include <sprite/SheetPlayback.hpp>

#include <SFML/Graphics/RenderTarget.hpp>

#include <algorithm>
#include <cmath>

namespace flipbook {
namespace detail {

void CrowdState::writeVertices(std::size_t member) {
    const std::uint32_t row = rowOf(member);
    const Quad& upright = rows.quads()[row];
    const sf::Vector2f position = members.positions[member];
    sf::Vertex* into = &vertices[member * verticesPerQuad];
    if (!members.placements.isUsed())
        return writeQuad(into, moved(upright.positions, position), rows.texCoords()[row], members.colors[member]);
    const Placement& placement = members.placements[member];
    writeQuad(into, moved(placement.apply(upright.positions), position), rows.texCoordsOf(row, placement.axes()),
              members.colors[member]);
}

void CrowdState::keepVertices() {
    refreshAll();
    const bool hasNewBias = rows.setBias(Bias(*sheetData().textures().page(0), zoom));
    if (keepsVertices && !hasNewBias) return;
    vertices.resize(members.size() * verticesPerQuad);
    keepsVertices = true;
    for (std::size_t member = 0; member < members.size(); ++member) writeVertices(member);
}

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
    lastFlashEnd = std::max(lastFlashEnd, saturatingAdd(now, static_cast<std::int64_t>(looks.flash.end)));
}

void CrowdState::includeScale(std::size_t member) {
    const float scale = members.placements[member].largestScale();
    if (!(scale > largestScale)) return;
    largestScale = scale;
    largestMember = members.roster.ids()[member];
}

Bounds CrowdState::reachOf(const Bounds& local) {
    if (!members.placements.isUsed()) return local;
    const Roster& roster = members.roster;
    if (largestScale > 1 && (!roster.contains(largestMember) ||
                             members.placements[roster.positionOf(largestMember)].largestScale() != largestScale)) {
        largestScale = 1;
        for (std::size_t member = 0; member < members.size(); ++member) includeScale(member);
    }
    const float radius =
        largestScale * std::hypot(std::max(-local.left, local.right), std::max(-local.top, local.bottom));
    return std::isfinite(radius) ? Bounds{-radius, -radius, radius, radius} : Bounds::everywhere();
}

namespace {

template <class T, class Change>
void changeLook(CrowdState& crowd, CrowdId id, RareField<T> Members::* field, Change change) {
    const std::size_t member = crowd.find(id);
    change((crowd.members.*field).change(member, crowd.members.size()));
    crowd.paint(member);
}

template <class T> void setStyle(CrowdState& crowd, CrowdId id, T Style::* field, T value) {
    const std::size_t member = crowd.find(id);
    Style style = crowd.members.styles[member];
    style.*field = value;
    crowd.members.styles.set(member, crowd.members.size(), style);
}

void setFlip(CrowdState& crowd, CrowdId id, bool Flips::* axis, bool flip) {
    const std::size_t member = crowd.find(id);
    if (crowd.members.flips[member].*axis == flip) return;
    crowd.refresh(member);
    crowd.members.flips.change(member, crowd.members.size()).*axis = flip;
    crowd.chooseRow(member);
}

PosedFrame shownBy(CrowdState& crowd, std::size_t member) {
    crowd.refresh(member);
    const std::uint32_t row = crowd.rowOf(member);
    return posedFrame(crowd.sheetData(), *crowd.rows.clipOf(row), crowd.rows[row].step.frame,
                      crowd.members.facings[member], crowd.members.poseOf(member));
}

} // namespace
} // namespace detail

using detail::Bounds;
using detail::CrowdState;
using detail::Members;

std::span<const sf::Vertex> Crowd::vertices() const {
    state().keepVertices();
    return state().vertices;
}

void Crowd::setPosition(CrowdId id, sf::Vector2f position) {
    CrowdState& crowd = state();
    const std::size_t member = crowd.find(id);
    crowd.members.positions[member] = position;
    crowd.paint(member);
}

void Crowd::setPositions(std::span<const sf::Vector2f> positions) {
    CrowdState& crowd = state();
    if (positions.size() != crowd.members.size())
        throw Error(detail::text("setPositions() was given ", positions.size(), " positions for ", crowd.members.size(),
                                 " members: give one for each, in the order of ids()"));
    if (positions.data() != crowd.members.positions.data())
        std::ranges::copy(positions, crowd.members.positions.begin());
    if (crowd.keepsVertices)
        for (std::size_t member = 0; member < positions.size(); ++member) crowd.paint(member);
}

void Crowd::setScale(CrowdId id, sf::Vector2f scale) {
    CrowdState& crowd = state();
    detail::changeLook(crowd, id, &Members::placements, [&](detail::Placement& placement) { placement.scale = scale; });
    crowd.includeScale(crowd.find(id));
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
    CrowdState& crowd = state();
    const std::size_t member = crowd.find(id);
    crowd.refresh(member);
    const detail::Directions* directions =
        crowd.sheetData().compiled().directionsOf(*crowd.rows.clipOf(crowd.rowOf(member)));
    if (!turn(crowd.members.facings.change(member, crowd.members.size()), towards, directions)) return;
    crowd.chooseRow(member);
    crowd.countMotion(member);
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
    return placeOn(detail::shownBy(crowd.state(), crowd.state().find(id)), point, member,
                   {crowd.getLayer(id), member.getPosition().y});
}

sf::Color Crowd::getColor(CrowdId id) const {
    return state().members.colors[state().find(id)];
}

detail::PlacedBoxes detail::placedBoxes(const Crowd& crowd, CrowdId id, std::string_view name) {
    const std::size_t member = crowd.state().find(id);
    dataOf(crowd.m_sheet).compiled().checkName(NameKind::Box, name);
    const PosedFrame shown = shownBy(crowd.state(), member);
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
    return detail::findValue<double>(*detail::shownBy(state(), state().find(id)).frame, name);
}

std::optional<std::string> Crowd::text(CrowdId id, std::string_view name) const {
    detail::dataOf(m_sheet).compiled().checkName(detail::NameKind::Text, name);
    return detail::findValue<std::string>(*detail::shownBy(state(), state().find(id)).frame, name);
}

std::vector<sf::FloatRect> Crowd::playedBoxes(CrowdId id, std::string_view name) const {
    CrowdState& crowd = state();
    const std::size_t member = crowd.find(id);
    detail::dataOf(m_sheet).compiled().checkName(detail::NameKind::Box, name);
    return detail::findPlayedBoxes(crowd.sheetData(), crowd.enteredFrames(member), crowd.members.facings[member],
                                   crowd.members.poseOf(member), name, crowd.members.transformOf(member));
}

std::optional<sf::Vector2f> Crowd::point(CrowdId id, std::string_view name) const {
    const std::size_t member = state().find(id);
    detail::dataOf(m_sheet).compiled().checkName(detail::NameKind::Point, name);
    return findPoint(detail::shownBy(state(), member), name, state().members.transformOf(member));
}

std::vector<CrowdId> Crowd::overlapping(std::string_view box, const sf::FloatRect& rect) const {
    detail::dataOf(m_sheet).compiled().checkName(detail::NameKind::Box, box);
    if (detail::isEmptyBox(rect)) return {};
    CrowdState& crowd = state();
    crowd.refreshAll();
    const auto boxesOf = [&](std::uint32_t index) {
        const detail::Row& row = crowd.rows[index];
        return detail::PlacedBoxes{&crowd.sheetData().frames()[row.picture], {row.flipX, row.flipY}, {}, box};
    };
    Bounds reach;
    for (std::uint32_t row = 0; row < crowd.rows.links().size(); ++row)
        forEachBox(boxesOf(row),
                   [&](const sf::FloatRect& local) { reach.include(Bounds::around(detail::cornersOf(local))); });

    std::vector<CrowdId> found;
    const Bounds area = Bounds::around(detail::cornersOf(rect));
    const Members& members = crowd.members;
    const auto test = [&](std::size_t first, std::span<const std::uint16_t> nearby) {
        for (const std::uint16_t index : nearby) {
            const std::size_t member = first + index;
            bool meets = false;
            forEachBox(boxesOf(crowd.rowOf(member)), [&](const sf::FloatRect& local) {
                const sf::FloatRect world = detail::boxInWorld(local, members.transformOf(member));
                meets = meets || (!detail::isEmptyBox(world) && area.meets(Bounds::around(detail::cornersOf(world))));
            });
            if (meets) found.push_back(members.roster.ids()[member]);
        }
    };
    detail::scanAll<sf::Vector2f>(members.positions, detail::scanWithin, area.widenedBy(crowd.reachOf(reach)), test);
    return found;
}

/// One call, unless the sheet has several pages: then one for each run of members on one page.
void Crowd::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    CrowdState& crowd = state();
    if (crowd.lastFlashEnd > crowd.now || crowd.members.styles.isUsed() ||
        crowd.sheetData().textures().page(0)->blursNeighbours()) {
        SpriteBatch& batch = crowd.ownBatch;
        batch.clear();
        batch.add(*this);
        target.draw(batch, states);
        return;
    }
    crowd.zoom = detail::zoomOf(target, states.transform);
    crowd.keepVertices();
    const std::size_t count = crowd.members.size();
    const auto pageOf = [&](std::size_t member) { return crowd.rows[crowd.rowOf(member)].page; };
    for (std::size_t first = 0, end = 0; first < count; first = end) {
        if (m_sheet.pageCount() == 1) end = count;
        while (end < count && pageOf(end) == pageOf(first)) ++end;
        compat::setTexture(states, m_sheet.texture(pageOf(first)));
        target.draw(&crowd.vertices[first * detail::verticesPerQuad], (end - first) * detail::verticesPerQuad,
                    sf::PrimitiveType::Triangles, states);
    }
}

} // namespace flipbook
