#pragma once

#include "Head.hpp"
#include "Roster.hpp"
#include <sprite/Quad.hpp>

#include <cstdint>
#include <vector>

namespace flipbook::detail {

/// A 64-bit time is kept in two halves, so that the scan reads only 32 bits a member and yet nothing is rounded.
/// `fine` is always its low 32 bits. For a frame that ends before the horizon the key is negative and counts coarse
/// ticks of 19 µs; for any other time it is the high bits, and so is never found due.
struct Key {
    static constexpr int tickBits = 16;
    /// About 11 hours. The crowd sets its clock back to zero long before it gets there.
    static constexpr std::int64_t horizon = std::int64_t{1} << (31 + tickBits);

    static std::int32_t soon(std::int64_t time) { return static_cast<std::int32_t>((time - horizon) >> tickBits); }
    static std::int32_t parked(std::int64_t time) { return static_cast<std::int32_t>(time >> 32); }
    static std::int64_t time(std::int32_t key, std::uint32_t fine) {
        return key < 0 ? (std::int64_t{key} << tickBits) + horizon + (fine & 0xFFFFU) : std::int64_t{key} << 32 | fine;
    }
};

/// What a tick reads of a member that is due.
struct Pulse {
    static constexpr std::uint32_t stepMask = Steps::most - 1;
    static constexpr std::uint32_t moving = 1U << 24U, paused = 1U << 25U, finished = 1U << 26U,
                                   unannounced = 1U << 27U, listed = 1U << 28U, removeOnEnd = 1U << 29U,
                                   limited = 1U << 30U, scaled = 1U << 31U;

    std::uint32_t fine = 0;
    std::uint32_t word = 0; ///< The step and the flags.
};

struct Speeds {
    double own = 1;
    double run = 1;
};

/// Where a member stands.
struct Pose {
    sf::Vector2f position;
    sf::Vector2f xAxis{1, 0}; ///< With `yAxis`, what `scale` and `degrees` come to.
    sf::Vector2f yAxis{0, 1};
    sf::Vector2f scale{1, 1};
    float degrees = 0;

    void turn(sf::Vector2f newScale, float newDegrees);
};

/// A crowd's arrays, each in the order of drawing.
struct Members {
    static constexpr std::size_t playbackBytes =
        sizeof(std::int32_t) + sizeof(Pulse) + sizeof(std::uint32_t) + sizeof(Speeds);
    static_assert(playbackBytes <= 32);

    [[nodiscard]] std::size_t size() const { return keys.size(); }
    CrowdId add(sf::Vector2f position);
    void remove(std::size_t member);

    [[nodiscard]] Head load(std::size_t member) const;
    /// Leaves the vertices alone.
    void store(std::size_t member, const Head& head);
    [[nodiscard]] std::uint32_t stepOf(std::size_t member) const { return pulses[member].word & Pulse::stepMask; }

    [[nodiscard]] sf::Vertex* quad(std::size_t member) { return &vertices[member * verticesPerQuad]; }
    static void paintTexture(sf::Vertex* quad, const Picture& picture) {
        const auto& [topLeft, topRight, bottomLeft, bottomRight] = picture.corners;
        setCorners<&sf::Vertex::texCoords>(quad, topLeft, topRight, bottomLeft, bottomRight);
    }
    /// The sum is ordered as in `sf::Transform`, so the result is the same to the last bit.
    static void paintShape(sf::Vertex* quad, const Picture& picture, const Pose& pose) {
        setPositions(quad, picture.bounds,
                     [x = pose.xAxis, y = pose.yAxis, origin = pose.position](sf::Vector2f corner) {
                         return x * corner.x + y * corner.y + origin;
                     });
    }
    void paint(std::size_t member, const Picture& picture) {
        paintTexture(quad(member), picture);
        paintShape(quad(member), picture, poses[member]);
    }

    Roster roster;
    std::vector<std::int32_t> keys;
    std::vector<Pulse> pulses;
    std::vector<std::uint32_t> passesLeft;
    std::vector<Speeds> speeds;
    std::vector<Pose> poses;
    std::vector<sf::Vertex> vertices;
    std::size_t movingCount = 0;
};

} // namespace flipbook::detail
