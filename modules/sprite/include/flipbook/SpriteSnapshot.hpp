#pragma once

#include <flipbook/Sheet.hpp>
#include <flipbook/detail/Looks.hpp>
#include <flipbook/detail/PlaybackState.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace flipbook {

namespace detail {
struct SpriteState {
    SnapshotState playback{};
    std::optional<Looks> looks{};
};
} // namespace detail

/// A sprite's or crowd member's playback at one moment, with its hold, all that waits, and undelivered events, and its
/// facing, flip and flash, but not its transform or colour. A cheap value: it allocates only if there is a queue.
class SpriteSnapshot {
public:
    /// The state of a sprite that has not played anything. Restoring it leaves facing, flip and flash alone.
    SpriteSnapshot() = default;

    /// For a saved game: versioned bytes, the same on every machine, that refer to clips and modes by name.
    [[nodiscard]] std::vector<std::byte> toBytes() const;

    /// Reads what toBytes() wrote, in this release or an earlier one. `modes` lists any modes of your own.
    /// Bytes of versions 1 and 2 have no facing, flip or flash, and restoring them leaves those alone.
    /// Throws Error if the bytes are damaged, or name a clip or mode that is missing.
    [[nodiscard]] static SpriteSnapshot fromBytes(std::span<const std::byte> bytes, const Sheet& sheet,
                                                  const std::vector<Mode>& modes = {});

    /// True exactly when toBytes() gives the same, so a rollback game can look for a desync with either.
    friend bool operator==(const SpriteSnapshot& a, const SpriteSnapshot& b) { return a.toBytes() == b.toBytes(); }

private:
    friend struct detail::Access;
    SpriteSnapshot(detail::Access /*key*/, detail::SpriteState state) : m_core(std::move(state)) {}

    detail::SpriteState m_core;
};

} // namespace flipbook
