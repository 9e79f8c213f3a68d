// A crowd's arrays, each in the order of ids(). Crowd::setPosition and the like write to them directly; playback is
// read and written through MemberStore.
#pragma once

#include "Columns.hpp"
#include "Roster.hpp"

#include <flipbook/detail/Looks.hpp>
#include <flipbook/detail/PlaybackState.hpp>

#include <crowd/Scan.hpp>
#include <sprite/Sampling.hpp>

#include <SFML/Graphics/Transform.hpp>

#include <cstdint>
#include <vector>

namespace flipbook::detail {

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
    std::uint32_t ownState = 0;   ///< 1 + the index of the state that has the rest, or 0 if there is no more.
    std::uint32_t lastLogged = 0; ///< The number of its latest entry in the FrameLog, if that is still there.
    Phase phase = Phase::Stopped;
    Role role = Role::None;
    Timer timer = Timer::Nothing;
    bool paused : 1 = false;
    bool ownOptions : 1 = false;
    bool untouched : 1 = false;
    bool cutShort : 1 = false;
    bool removeOnEnd : 1 = false;
    bool hasOpenWindows : 1 = false;
    bool isPending : 1 = false; ///< It is among those with work to do at once.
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
    [[nodiscard]] Axes axes() const {
        return {{scale.x * cosine, -(scale.x * sine)}, {scale.y * sine, scale.y * cosine}};
    }
    [[nodiscard]] sf::Transform at(sf::Vector2f position) const {
        return {scale.x * cosine, scale.y * sine, position.x, -(scale.x * sine), scale.y * cosine, position.y, 0, 0, 1};
    }
};

struct Members {
    /// In place of a count of edges: what is due at the deadline goes the long way.
    static constexpr std::int32_t noSteps = -1;
    static constexpr std::uint32_t notDrawn = StepTable::missing;

    [[nodiscard]] std::size_t size() const { return deadlines.size(); }
    /// For the roster's next handle. makeRoom() must come first, and then this cannot fail.
    void append(sf::Vector2f position);
    void makeRoom();
    void remove(std::size_t member);

    /// Asks for all the memory that unpacking reads. In a large crowd, waiting for it is half the cost of a visit.
    FLIPBOOK_ALWAYS_INLINE void prefetchPlayback(std::size_t member) const {
        prefetchEach(member, deadlines, rows, edgesAhead, plans, records, speeds.values(), travels.values(),
                     facings.values());
        prefetch(records.data(), (member + 1) * sizeof(Record) - 1);
    }
    /// After a change of its position, placement or colour.
    void markChanged(std::size_t member) { drawnRows.reset(member); }
    /// Visits at least those for which something within `local`, once scaled, rotated and moved, meets the area.
    template <class Visit> void forEachNear(const Bounds& area, const Bounds& local, Visit visit) const {
        forEachWhere(size(), isWithin(positions, area.widenedBy(reachOf(local))),
                     [visit](std::size_t member, std::size_t) { visit(member); });
    }
    /// Games ask on every frame, and most members need not have their record fetched for it.
    [[nodiscard]] Phase phaseOf(std::size_t member) const {
        return edgesAhead[member] == noSteps ? records[member].phase : Phase::Running;
    }
    [[nodiscard]] Pose poseOf(std::size_t member) const { return {flips[member].x, flips[member].y}; }
    [[nodiscard]] sf::Transform transformOf(std::size_t member) const {
        return placements[member].at(positions[member]);
    }

    Roster roster;
    // These three are all that a plain step reads and writes.
    std::vector<std::int64_t> deadlines;  ///< On the crowd's clock.
    std::vector<std::uint32_t> rows;      ///< In the Tables.
    std::vector<std::int32_t> edgesAhead; ///< See plainEdgesAhead().
    std::vector<std::uint32_t> plans;     ///< In the Tables.
    std::vector<Record> records;
    std::vector<sf::Vector2f> positions;

    OptionalColumn<Speeds> speeds;
    OptionalColumn<Travel> travels;
    // Each part of Looks has an array, so that a crowd pays only for those that it uses.
    OptionalColumn<Facing> facings;
    OptionalColumn<Flips> flips;
    OptionalColumn<Flash> flashes;
    OptionalColumn<Style> styles;
    OptionalColumn<Placement> placements;
    OptionalColumn<sf::Color> colors{sf::Color::White};
    OptionalColumn<std::uint32_t> drawnRows{notDrawn}; ///< What Crowd::vertices() last showed of each.
    mutable std::optional<float> largestScale;         ///< Nothing if it may have changed.

private:
    [[nodiscard]] Bounds reachOf(const Bounds& local) const;
    template <class Visit> void forEachColumn(Visit visit);
    template <class Visit> void forEachOptionalColumn(Visit visit);
};

} // namespace flipbook::detail
