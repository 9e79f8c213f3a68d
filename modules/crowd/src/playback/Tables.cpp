#include "Tables.hpp"

#include <sheet/Facing.hpp>

#include <algorithm>

namespace flipbook::detail {
namespace {

std::uintptr_t addressOf(const void* object) {
    return reinterpret_cast<std::uintptr_t>(object);
}

} // namespace

std::uint32_t Tables::findClip(const SheetData& sheet, const Run& run, Mode first) {
    const Timeline& clip = *run.clip;
    const Key key{addressOf(&clip), addressOf(&run.mode.animator()), addressOf(&first.animator())};
    if (const auto known = m_clipIndex.find(key); known != m_clipIndex.end()) return known->second;
    m_clips.push_back({run.clip, run.mode, first == clip.mode ? clip.steps : StepTable(clip, first),
                       sheet.compiled().directionsOf(clip)});
    m_clips.back().firstRows.fill(StepTable::missing);
    return m_clipIndex[key] = static_cast<std::uint32_t>(m_clips.size() - 1);
}

std::uint32_t Tables::rowOf(const SheetData& sheet, const Run& run, const Facing& facing, Pose pose,
                            std::uint32_t guess) {
    const bool isGuessed = guess < m_rows.size() && clipOf(guess).clip == run.clip && clipOf(guess).mode == run.mode;
    std::uint32_t clip = isGuessed ? m_rows[guess].clip : findClip(sheet, run, run.mode);
    // reverse() can put a user's mode in a state that it never comes to by itself.
    const Mode state = run.movingState();
    if (m_clips[clip].steps.find(state, 0) == StepTable::missing) clip = findClip(sheet, run, state);
    return findRow(clip, state, run.cursor.frame, facing, pose);
}

std::uint32_t Tables::rowLike(std::uint32_t row, const Facing& facing, Pose pose) {
    return findRow(m_rows[row].clip, m_steps[row].state, m_steps[row].frame, facing, pose);
}

std::uint32_t Tables::findRow(std::uint32_t clip, Mode state, std::uint32_t frame, const Facing& facing, Pose pose) {
    auto& [timeline, mode, steps, directions, firstRows] = m_clips[clip];
    const Side side = sideOf(facing, directions);
    const std::optional<Direction> direction = directionShown(side, directions);
    std::uint32_t& first = firstRows[static_cast<std::size_t>(direction.value_or(Direction::Right)) * 4 +
                                     (pose.flipX ? 2 : 0) + (pose.flipY ? 1 : 0)];
    if (first == StepTable::missing) {
        const std::size_t end = m_rows.size();
        m_steps.resize(end + steps.size());
        m_rows.resize(end + steps.size());
        for (std::size_t i = 0; i < steps.size(); ++i) {
            const auto picture = static_cast<std::uint32_t>(pictureOf(*timeline, directions, side, steps[i].frame));
            m_steps[end + i] = steps[i];
            m_rows[end + i] = {clip, picture, pose.flipX != side.mirrored, pose.flipY, direction};
        }
        first = static_cast<std::uint32_t>(end);
    }
    return first + steps.find(state, frame);
}

std::uint32_t Tables::indexOf(const Selection& selection, const Timeline* main, const Timeline* destination) {
    const auto& [clip, nameEnd, nameSize, shortNameSize, shows, hasUsualSpeed, coversPlay] = selection;
    const Key key{addressOf(clip), addressOf(main), addressOf(destination),
                  std::uintptr_t{shortNameSize} * 8 + (shows ? 4 : 0) + (hasUsualSpeed ? 2 : 0) + (coversPlay ? 1 : 0)};
    if (const auto known = m_plansIndex.find(key); known != m_plansIndex.end()) return known->second;
    m_plans.push_back({selection, main, destination});
    return m_plansIndex[key] = static_cast<std::uint32_t>(m_plans.size() - 1);
}

std::size_t Tables::sizeInUse(std::span<const std::uint32_t> rows, std::span<const std::uint32_t> plans) {
    m_inUse.assign(m_clips.size(), false);
    for (const std::uint32_t row : rows) m_inUse[m_rows[row].clip] = true;
    const auto usedRows = std::ranges::count_if(m_rows, [&](const Row& row) -> bool { return m_inUse[row.clip]; });
    m_inUse.assign(m_plans.size(), false);
    for (const std::uint32_t index : plans) m_inUse[index] = true;
    return static_cast<std::size_t>(usedRows + std::count(m_inUse.begin(), m_inUse.end(), true));
}

} // namespace flipbook::detail
