#include <flipbook/Crowd.hpp>
#include <flipbook/detail/TimeScale.hpp>

#include "CrowdState.hpp"
#include <sprite/SheetData.hpp>

#include <SFML/Graphics/RenderTarget.hpp>

namespace flipbook {
namespace {

using detail::CrowdState;
using detail::Head;
using detail::Place;
using detail::Pose;

Head headOf(const CrowdState& crowd, CrowdId id) {
    return crowd.headOf(crowd.find(id));
}

const Place& placeOf(const CrowdState& crowd, CrowdId id) {
    return crowd.steps.place(headOf(crowd, id).step);
}

const Pose& poseOf(const CrowdState& crowd, CrowdId id) {
    return crowd.members.poses[crowd.find(id)];
}

template <class Change> void changePose(CrowdState& crowd, CrowdId id, Change change) {
    detail::Members& members = crowd.members;
    const std::size_t member = crowd.find(id);
    change(members.poses[member]);
    detail::Members::paintShape(members.quad(member), crowd.steps.picture(members.stepOf(member)),
                                members.poses[member]);
}

/// Only the step changes, so the member keeps its place in time and in the agenda.
void setFlip(CrowdState& crowd, CrowdId id, bool Place::* axis, bool flip) {
    const std::size_t member = crowd.find(id);
    if (crowd.steps.place(crowd.members.stepOf(member)).*axis == flip) return;
    Head head = crowd.members.load(member);
    Place place = crowd.steps.place(head.step);
    place.*axis = flip;
    head.step = crowd.steps.find(place, crowd.sheet);
    crowd.members.store(member, head);
    crowd.members.paint(member, crowd.steps.picture(head.step));
}

} // namespace

Crowd::Crowd(const Sheet& sheet) : m_sheet(sheet) {}

Crowd::Crowd(const Crowd& other)
    : sf::Drawable(other), m_sheet(other.m_sheet), m_state(std::make_unique<CrowdState>(other.state())) {}

Crowd::Crowd(Crowd&& other) noexcept = default;

Crowd& Crowd::operator=(const Crowd& other) {
    if (this != &other) *this = Crowd(other);
    return *this;
}

Crowd& Crowd::operator=(Crowd&& other) noexcept = default;

Crowd::~Crowd() = default;

CrowdState& Crowd::state() const {
    if (!m_state) m_state = std::make_unique<CrowdState>(m_sheet);
    m_state->followSheet();
    return *m_state;
}

CrowdId Crowd::add(std::string_view clip, sf::Vector2f position, const CrowdOptions& options) {
    CrowdState& crowd = state();
    const Head head = crowd.newRun(clip, options, nullptr);
    const CrowdId id = crowd.members.add(position);
    crowd.commit(crowd.members.size() - 1, head);
    return id;
}

bool Crowd::remove(CrowdId id) {
    if (!contains(id)) return false;
    state().members.remove(state().find(id));
    return true;
}

void Crowd::clear() {
    detail::Members& members = state().members;
    while (members.size() > 0) members.remove(members.size() - 1);
}

bool Crowd::contains(CrowdId id) const {
    return state().members.roster.contains(id);
}

std::span<const CrowdId> Crowd::ids() const {
    return state().members.roster.ids();
}

void Crowd::update(Duration elapsed) {
    state().update(elapsed);
}

std::span<const sf::Vertex> Crowd::vertices() const {
    return state().members.vertices;
}

void Crowd::restart(CrowdId id, std::string_view clip, const CrowdOptions& options) {
    state().restart(id, clip, options);
}

void Crowd::play(CrowdId id, std::string_view clip, const CrowdOptions& options) {
    CrowdState& crowd = state();
    const Head now = headOf(crowd, id);
    const detail::Timeline& running = *crowd.steps.place(now.step).clip;
    if (now.finished || running.name != clip) {
        restart(id, clip, options);
        return;
    }
    detail::checkOptions(running, {options.mode, options.passes, options.speed, options.offset});
    if (!now.paused && now.runSpeed == options.speed) return;
    crowd.command(id, [&](Head& head) {
        head.setSpeeds(crowd.steps, head.speed, options.speed);
        head.paused = false;
    });
}

void Crowd::pause(CrowdId id) {
    state().command(id, [](Head& head) { head.paused = true; });
}

void Crowd::resume(CrowdId id) {
    state().command(id, [](Head& head) { head.paused = false; });
}

void Crowd::setSpeed(CrowdId id, double speed) {
    CrowdState& crowd = state();
    crowd.command(id, [&](Head& head) { head.setSpeeds(crowd.steps, detail::checkSpeed(speed), head.runSpeed); });
}

SheetClip Crowd::clip(CrowdId id) const {
    return detail::Access::wrap<SheetClip>(placeOf(state(), id).clip);
}

std::size_t Crowd::frameIndex(CrowdId id) const {
    return placeOf(state(), id).frame;
}

bool Crowd::isPaused(CrowdId id) const {
    return headOf(state(), id).paused;
}

bool Crowd::isFinished(CrowdId id) const {
    return headOf(state(), id).finished;
}

double Crowd::speed(CrowdId id) const {
    return headOf(state(), id).speed;
}

void Crowd::setPosition(CrowdId id, sf::Vector2f position) {
    changePose(state(), id, [&](Pose& pose) { pose.position = position; });
}

void Crowd::setScale(CrowdId id, sf::Vector2f scale) {
    changePose(state(), id, [&](Pose& pose) { pose.turn(scale, pose.degrees); });
}

void Crowd::setRotation(CrowdId id, float degrees) {
    changePose(state(), id, [&](Pose& pose) { pose.turn(pose.scale, degrees); });
}

void Crowd::setFlipX(CrowdId id, bool flip) {
    setFlip(state(), id, &Place::flipX, flip);
}

void Crowd::setFlipY(CrowdId id, bool flip) {
    setFlip(state(), id, &Place::flipY, flip);
}

void Crowd::setColor(CrowdId id, sf::Color color) {
    CrowdState& crowd = state();
    detail::setColors(crowd.members.quad(crowd.find(id)), color);
}

sf::Vector2f Crowd::getPosition(CrowdId id) const {
    return poseOf(state(), id).position;
}

sf::Vector2f Crowd::getScale(CrowdId id) const {
    return poseOf(state(), id).scale;
}

float Crowd::getRotation(CrowdId id) const {
    return poseOf(state(), id).degrees;
}

bool Crowd::isFlippedX(CrowdId id) const {
    return placeOf(state(), id).flipX;
}

bool Crowd::isFlippedY(CrowdId id) const {
    return placeOf(state(), id).flipY;
}

sf::Color Crowd::getColor(CrowdId id) const {
    CrowdState& crowd = state();
    return crowd.members.quad(crowd.find(id))->color;
}

boost::signals2::connection Crowd::connect(detail::Filter filter, detail::Slot slot) {
    if (filter.marker) detail::dataOf(m_sheet).contents().checkMarker(*filter.marker);
    return state().subscribers.connect(std::move(filter), std::move(slot));
}

/// One call, unless the sheet has several pages: then one for each run of members on one page.
void Crowd::draw(sf::RenderTarget& target, sf::RenderStates states) const {
    CrowdState& crowd = state();
    detail::Members& members = crowd.members;
    const auto pageOf = [&](std::size_t member) { return crowd.steps.page(members.stepOf(member)); };
    for (std::size_t first = 0, end = 0; first < members.size(); first = end) {
        if (m_sheet.pageCount() == 1) end = members.size();
        while (end < members.size() && pageOf(end) == pageOf(first)) ++end;
        compat::setTexture(states, m_sheet.texture(pageOf(first)));
        target.draw(members.quad(first), (end - first) * detail::verticesPerQuad, sf::PrimitiveType::Triangles, states);
    }
}

} // namespace flipbook
