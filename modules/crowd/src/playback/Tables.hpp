// What many members of a crowd have in common, kept once. A member refers to it by two numbers.
#pragma once

#include <flipbook/detail/Commands.hpp>
#include <flipbook/detail/Pose.hpp>

#include <sheet/Directions.hpp>
#include <sheet/SheetData.hpp>

#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

namespace flipbook::detail {

/// One clip in one mode.
struct PlayedClip {
    TimelinePtr clip;
    Mode mode = Mode::Stopped;
    StepTable steps;
    const Directions* directions = nullptr; ///< Valid while the sheet has this version of the clip.
    /// By direction and the two flips. StepTable::missing where no member has needed the rows yet.
    std::array<std::uint32_t, directionCount * 4> firstRows{};
};

/// One step of a PlayedClip, as it shows in one direction and with one set of flips.
struct Row {
    std::uint32_t clip = 0;
    std::uint32_t picture = 0; ///< In the sheet's frames.
    bool flipX = false;        ///< With the mirroring of a missing direction.
    bool flipY = false;
    std::optional<Direction> direction{};
};

/// The Plans of most members, which is none or a main clip to go back to, and the commands that they can ignore.
struct SharedPlans {
    Selection selection;
    TimelinePtr main;
    TimelinePtr destination;
};

/// Entries are added when a member first needs them, and never change. The clips given are the sheet's present ones.
class Tables {
public:
    /// `guess` is any row; one of the same clip saves a search.
    std::uint32_t rowOf(const SheetData& sheet, const Run& run, const Facing& facing, Pose pose, std::uint32_t guess);
    /// The same step as `row`.
    std::uint32_t rowLike(std::uint32_t row, const Facing& facing, Pose pose);
    std::uint32_t indexOf(const Selection& selection, const Timeline* main, const Timeline* destination);

    [[nodiscard]] std::span<const Row> rows() const { return m_rows; }
    /// One for each row.
    [[nodiscard]] std::span<const FrameStep> steps() const { return m_steps; }
    [[nodiscard]] const PlayedClip& clipOf(std::uint32_t row) const { return m_clips[m_rows[row].clip]; }
    [[nodiscard]] const SharedPlans& plans(std::uint32_t index) const { return m_plans[index]; }

    [[nodiscard]] std::size_t size() const { return m_rows.size() + m_plans.size(); }
    /// How much of size() is needed by members on these rows and with these plans.
    [[nodiscard]] std::size_t sizeInUse(std::span<const std::uint32_t> rows, std::span<const std::uint32_t> plans);

private:
    /// The addresses and numbers that tell one entry from another.
    using Key = std::array<std::uintptr_t, 4>;

    std::uint32_t findClip(const SheetData& sheet, const Run& run, Mode first);
    std::uint32_t findRow(std::uint32_t clip, Mode state, std::uint32_t frame, const Facing& facing, Pose pose);

    std::vector<PlayedClip> m_clips;
    std::map<Key, std::uint32_t> m_clipIndex;
    std::vector<Row> m_rows;
    std::vector<FrameStep> m_steps;
    std::vector<SharedPlans> m_plans;
    std::map<Key, std::uint32_t> m_plansIndex;
    std::vector<bool> m_inUse; ///< Working memory of sizeInUse().
};

} // namespace flipbook::detail
