#pragma once

#include <flipbook/Sheet.hpp>

#include <sheet/Directions.hpp>
#include <sheet/Names.hpp>

#include <map>
#include <optional>
#include <set>
#include <span>

namespace flipbook::detail {

/// The frame of a clip of `to` frames that lies at the same fraction as `frame` does among `from`.
constexpr std::size_t frameAtFraction(std::size_t frame, std::size_t from, std::size_t to) {
    return static_cast<std::size_t>(std::uint64_t{frame} * to / from);
}

/// The clips that a sheet's list of clips makes up by their names: "walk" from "walk_down" and "walk_up".
class DirectionalClips {
public:
    struct Member {
        std::size_t position = 0; ///< In the sheet's list.
        Direction direction = Direction::Down;
    };
    struct Group {
        std::vector<Member> members;   ///< In the sheet's order.
        std::optional<SheetClip> clip; ///< Once it has two directions: the first member under the group's name.
        /// The markers and windows that the first member has, and those that it lacks, with a member that has each.
        std::set<std::string> reported;
        std::map<std::string, std::string> unreported;
    };
    enum class Flaw { UnevenLengths, UnreportedName };
    using Warnings = std::map<std::pair<std::string, Flaw>, std::string>;

    /// Call it whenever clips[position] is new or has been replaced.
    void follow(std::span<const SheetClip> clips, std::size_t position);
    /// The clips that repeat the timeline of clips[position], to which a marker has to be added too.
    [[nodiscard]] std::vector<SheetClip*> ledBy(std::size_t position);
    /// In place of follow(), where clips[position] and those have been given a marker and are otherwise the same.
    void followMarker(std::span<const SheetClip> clips, std::size_t position, const std::string& marker);

    /// Null unless it has two directions.
    [[nodiscard]] const Group* find(std::string_view name) const;
    [[nodiscard]] const Directions* directionsOf(const Timeline& clip) const {
        if (m_directions.empty()) return nullptr;
        const auto found = m_directions.find(&clip);
        return found == m_directions.end() ? nullptr : &found->second;
    }
    /// In the order in which they got their second direction.
    [[nodiscard]] const std::vector<std::string>& names() const { return m_names; }
    /// By the group's name.
    [[nodiscard]] const Warnings& warnings() const { return m_warnings; }

private:
    void rebuild(const std::string& name, std::span<const SheetClip> clips);
    void warnOfUnreported(const std::string& name, std::span<const SheetClip> clips);

    ByName<Group> m_groups;
    std::vector<std::vector<std::string>> m_groupsOfClip; ///< By position.
    std::unordered_map<const Timeline*, Directions> m_directions;
    std::vector<std::string> m_names;
    Warnings m_warnings;
};

} // namespace flipbook::detail
