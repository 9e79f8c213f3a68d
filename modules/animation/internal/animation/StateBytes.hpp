// The saved form of one player's state; docs/saved-formats.md lays it out. Games keep these bytes for ever: any change
// needs a new version, a reader for each old one, and a fixture in the tests.
#pragma once

#include <flipbook/detail/ClipLibrary.hpp>
#include <flipbook/detail/PlaybackState.hpp>

#include <animation/Bytes.hpp>
#include <animation/Rebind.hpp>

#include <string>
#include <vector>

namespace flipbook::detail {

/// A state is a list of parts, each after its tag, and left out where it has its default value. So a new rule adds a
/// tag, and what was saved before it reads as it stands.
enum class StatePart : std::uint8_t {
    End,
    Player,
    Run,
    Hold,
    Arrival,
    Departure,
    Windows,
    Main,
    Rest,
    OneShot,
    Destination,
    Queue,
    RunDirection,
    RestDirection,
    Expiry
};

void writeState(ByteWriter& out, const SnapshotState& state);

/// Reads states onto a sheet's present clips. Throws Error if one is damaged, or names a clip or mode that is missing.
class StateReader {
public:
    /// `modes` are the user's own.
    StateReader(ByteReader& in, const ClipLibrary& library, std::vector<Mode> modes);

    /// What writeState() writes.
    SnapshotState read();
    /// The body of a version 1 snapshot.
    SnapshotState readVersion1();

private:
    void readPart(StatePart part, SnapshotState& state);
    void readPlayer(Playhead& head);
    /// The run is not yet on its clip: that takes moveOnto(), once its direction is known.
    Run readRun(double playerSpeed, OldClip& old);
    void readDirection(Run* run);
    void readRunVersion1(Playhead& head);
    void readPlansVersion1(SnapshotState& state);
    Request readRequest();
    /// A Request without the fields that came after version 1.
    Request readClipAndOptions();
    TimelinePtr readClip();
    Mode readMode();
    double readSpeed();
    std::uint32_t readPasses();
    std::int64_t readTime();

    /// Fills in the rest of a run, and checks it.
    void finishRun(Run& run, Mode state, double playerSpeed, const OldClip& old) const;
    void check(const SnapshotState& state) const;

    ByteReader& m_in;
    const ClipLibrary& m_library;
    std::vector<Mode> m_modes;
    OldClip m_oldOfRun;
    OldClip m_oldOfRest;
};

/// Stands for a clip of which only names are still needed, so the sheet need not have it any more.
TimelinePtr namesOnly(std::string clip, const std::vector<std::string>& windows = {});

} // namespace flipbook::detail
