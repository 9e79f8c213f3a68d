// A crowd's arrays, each in the order of ids(). Crowd::setPosition and the like write to them directly; playback is
// read and written through CrowdState.
#pragma once

#include "Arrays.hpp"
#include "Roster.hpp"

#include <flipbook/detail/Looks.hpp>
#include <flipbook/detail/PlaybackState.hpp>

#include <sprite/Sampling.hpp>

#include <SFML/Graphics/Transform.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace flipbook::detail {

/// With its deadline, all that a plain step reads and writes of a member.
struct Progress {
    /// In place of a count: what is due at the deadline goes the long way.
    static constexpr std::int32_t noSteps = -1;

    std::uint32_t row = 0;
    std::int32_t edgesAhead = noSteps; ///< See plainEdgesAhead().
};

/// What ends at a member's deadline.
enum class Timer : std::uint8_t {
    Nothing,
    Frame,
    Hold,
    WithinFrame ///< See timeWithinFrame(). It takes no plain steps, and the time is counted when it is unpacked.
};

/// The common part of a member's PlaybackState, as it was when last stored. Plain steps leave it alone: what they have
/// done since can be told from how far they have moved the deadline and counted the edges down.
struct Record {
    std::uint64_t passPlusEdgesAhead = 0;
    std::int64_t playedAtFrameEnd = 0;
    /// When its frame was to end: on the crowd's clock under Timer::Frame, and otherwise on one that stands at 0.
    std::int64_t frameEnd = 0;
    std::uint64_t clockAhead = 0; ///< Of the crowd's.
    std::uint32_t passLimit = 0;
    std::uint32_t rare = 0;      ///< 1 + the index of the state that has the rest, or 0 if there is no more.
    std::uint32_t enteredIn = 0; ///< The number of the update that entered its frame, or 0.
    Phase phase = Phase::Stopped;
    Role role = Role::None;
    Timer timer = Timer::Nothing;
    bool paused : 1 = false;
    bool ownOptions : 1 = false;
    bool untouched : 1 = false;
    bool cutShort : 1 = false;
    bool removeOnEnd : 1 = false;
    bool selected : 1 = false; ///< Selecting its clip with no options would change nothing.
    bool listed : 1 = false;   ///< It is among those with work to do at once.
};

struct Speeds {
    double own = 1;
    double run = 1;

    [[nodiscard]] double rate() const { return own * run; }
    friend bool operator==(const Speeds& a, const Speeds& b) = default;
};

/// For Crowd::motion.
struct Travel {
    Motion move{};            ///< Of the frame that shows.
    Motion sum{};             ///< Up to when the member was last packed.
    std::uint32_t update = 0; ///< The number of the update that the sum is for.

    friend bool operator==(const Travel& a, const Travel& b) = default;
};

struct Flips {
    bool x = false;
    bool y = false;

    friend bool operator==(Flips a, Flips b) = default;
};

/// A scale and a rotation. The arithmetic is SFML's, so that a member covers the very pixels that a sprite would.
struct Placement {
    sf::Vector2f scale{1, 1};
    float degrees = 0;
    float cosine = 1;
    float sine = 0;

    void setRotation(float newDegrees);
    [[nodiscard]] float largestScale() const { return std::max(std::abs(scale.x), std::abs(scale.y)); }
    [[nodiscard]] Axes axes() const {
        return {{scale.x * cosine, -(scale.x * sine)}, {scale.y * sine, scale.y * cosine}};
    }
    [[nodiscard]] Corners apply(Corners corners) const {
        for (const Axes placed = axes(); sf::Vector2f & corner : corners) corner = placed(corner);
        return corners;
    }
    [[nodiscard]] sf::Transform at(sf::Vector2f position) const {
        return {scale.x * cosine, scale.y * sine, position.x, -(scale.x * sine), scale.y * cosine, position.y, 0, 0, 1};
    }
};

struct Members {
    [[nodiscard]] std::size_t size() const { return deadlines.size(); }
    /// For the roster's next handle. makeRoom() must come first, and then this cannot fail.
    void append(sf::Vector2f position);
    void makeRoom();
    void remove(std::size_t member);

    /// Asks for the memory that a turn reads.
    FLIPBOOK_ALWAYS_INLINE void prefetchPlayback(CrowdId id, std::size_t member) const {
        roster.prefetchHandle(id, member);
        prefetch(deadlines.data(), member * sizeof(std::int64_t));
        prefetch(progress.data(), member * sizeof(Progress));
        prefetch(records.data(), member * sizeof(Record) + offsetof(Record, frameEnd));
        prefetch(records.data(), member * sizeof(Record) + offsetof(Record, timer));
    }
    [[nodiscard]] Pose poseOf(std::size_t member) const { return {flips[member].x, flips[member].y}; }
    [[nodiscard]] sf::Transform transformOf(std::size_t member) const {
        return placements[member].at(positions[member]);
    }

    Roster roster;
    std::vector<std::int64_t> deadlines; ///< On the crowd's clock.
    std::vector<Progress> progress;
    std::vector<Record> records;
    std::vector<sf::Vector2f> positions;

    RareField<Speeds> speeds;
    RareField<Travel> travels;
    // Each part of Looks has an array, so that a crowd pays only for those that it uses.
    RareField<Facing> facings;
    RareField<Flips> flips;
    RareField<Flash> flashes;
    RareField<Style> styles;
    RareField<Placement> placements;
    RareField<sf::Color> colors{sf::Color::White};
    RareField<std::uint32_t> lastLogged; ///< Its latest entry in the FrameLog, if that is still there.

private:
    template <class Visit> void forEachRareField(Visit visit);
};

} // namespace flipbook::detail
