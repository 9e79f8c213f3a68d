#pragma once

#include <flipbook/ClipOptions.hpp>

#include <sheet/Directions.hpp>
#include <sheet/Names.hpp>

#include <algorithm>
#include <optional>

namespace flipbook::detail {

/// The frame of a clip of `to` frames that lies at the same fraction as `frame` does among `from`.
constexpr std::size_t frameAtFraction(std::size_t frame, std::size_t from, std::size_t to) {
    return static_cast<std::size_t>(std::uint64_t{frame} * to / from);
}

/// The same for the last frame of a range, which takes in all the frames that share its time.
constexpr std::size_t lastAtFraction(std::size_t last, std::size_t from, std::size_t to) {
    return std::max(frameAtFraction(last, from, to) + 1, frameAtFraction(last + 1, from, to)) - 1;
}

/// The clips in which something holds: those of that name, that face that way. What is left empty takes in all.
struct Occasion {
    std::string clip{};
    std::optional<Direction> direction{};

    bool operator==(const Occasion& other) const = default;
};

/// What a clip is to the rest of its sheet. "walk_up" is also "walk" and faces up, but only beside another direction.
struct ClipRole {
    std::vector<std::string> names{};
    std::optional<Direction> direction{};

    [[nodiscard]] bool fits(const Occasion& occasion) const;
};

/// The clips that a sheet's clips make up by their names: "walk" from "walk_down" and "walk_up".
class DirectionalClips {
public:
    struct Member {
        std::size_t clip = 0;
        Direction direction = Direction::Down;
        int rank = 0;
    };
    using Members = std::vector<Member>; ///< In the sheet's order.

    /// `clip` is the caller's number for it, and higher than those before.
    void add(const std::string& name, std::size_t clip);
    /// Null unless it has two directions.
    [[nodiscard]] const Members* find(std::string_view name) const;
    /// Its directions so far, however few.
    [[nodiscard]] Members candidates(const std::string& name) const;
    /// The directional clips that a clip is a direction of.
    [[nodiscard]] std::vector<std::string> around(const std::string& name, std::size_t clip) const;
    [[nodiscard]] ClipRole roleOf(const std::string& name, std::size_t clip) const;
    /// In the order in which they got their second direction.
    [[nodiscard]] const std::vector<std::string>& names() const { return m_names; }

private:
    ByName<Members> m_members;
    std::vector<std::string> m_names;
};

} // namespace flipbook::detail
