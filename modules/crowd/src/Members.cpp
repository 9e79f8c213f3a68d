#include "Members.hpp"

#include <algorithm>

namespace flipbook::detail {

void Pose::turn(sf::Vector2f newScale, float newDegrees) {
    scale = newScale;
    degrees = newDegrees;
    // SFML's own arithmetic, so that a member covers the very pixels that a sprite would.
    sf::Transformable model;
    model.setScale(scale);
    compat::setRotation(model, degrees);
    const float* matrix = model.getTransform().getMatrix();
    xAxis = {matrix[0], matrix[1]};
    yAxis = {matrix[4], matrix[5]};
}

CrowdId Members::add(sf::Vector2f position) {
    // Grow everything first, so that running out of memory leaves the arrays of one length.
    if (vertices.size() + verticesPerQuad > vertices.capacity()) {
        const std::size_t room = 2 * size() + 16;
        keys.reserve(room);
        pulses.reserve(room);
        passesLeft.reserve(room);
        speeds.reserve(room);
        poses.reserve(room);
        vertices.reserve(room * verticesPerQuad);
    }
    const CrowdId id = roster.add();
    keys.emplace_back();
    pulses.emplace_back();
    passesLeft.emplace_back();
    speeds.emplace_back();
    poses.push_back({position});
    vertices.resize(vertices.size() + verticesPerQuad);
    return id;
}

void Members::remove(std::size_t member) {
    if ((pulses[member].word & Pulse::moving) != 0) --movingCount;
    if (member + 1 < size()) std::copy_n(quad(size() - 1), verticesPerQuad, quad(member));
    vertices.resize(vertices.size() - verticesPerQuad);
    swapOut(keys, member);
    swapOut(pulses, member);
    swapOut(passesLeft, member);
    swapOut(speeds, member);
    swapOut(poses, member);
    roster.remove(member);
}

Head Members::load(std::size_t member) const {
    const auto has = [word = pulses[member].word](std::uint32_t flag) { return (word & flag) != 0; };
    return {.step = stepOf(member),
            .passesLeft = has(Pulse::limited) ? passesLeft[member] : 0,
            .time = Key::time(keys[member], pulses[member].fine),
            .speed = speeds[member].own,
            .runSpeed = speeds[member].run,
            .moving = has(Pulse::moving),
            .paused = has(Pulse::paused),
            .finished = has(Pulse::finished),
            .unannounced = has(Pulse::unannounced),
            .listed = has(Pulse::listed),
            .removeOnEnd = has(Pulse::removeOnEnd)};
}

void Members::store(std::size_t member, const Head& head) {
    const auto flag = [](bool set, std::uint32_t bit) { return set ? bit : 0; };
    if ((pulses[member].word & Pulse::moving) != 0) --movingCount;
    if (head.moving) ++movingCount;
    keys[member] = head.moving && head.time < Key::horizon ? Key::soon(head.time) : Key::parked(head.time);
    pulses[member] = {static_cast<std::uint32_t>(head.time),
                      head.step | flag(head.moving, Pulse::moving) | flag(head.paused, Pulse::paused) |
                          flag(head.finished, Pulse::finished) | flag(head.unannounced, Pulse::unannounced) |
                          flag(head.listed, Pulse::listed) | flag(head.removeOnEnd, Pulse::removeOnEnd) |
                          flag(head.passesLeft != 0, Pulse::limited) | flag(head.rate() != 1, Pulse::scaled)};
    passesLeft[member] = head.passesLeft;
    speeds[member] = {head.speed, head.runSpeed};
}

} // namespace flipbook::detail
