// An Animator is pure, so a crowd asks it once what follows each place and keeps the answers in a table.
// Any mode, a user's own too, then costs a member one look-up a frame.
#pragma once

#include <flipbook/Sheet.hpp>
#include <flipbook/detail/Slot.hpp>

#include <SFML/Graphics/Rect.hpp>

#include <array>
#include <cstdint>
#include <unordered_map>
#include <vector>

namespace flipbook::detail {

/// One frame of one clip, in one state of a mode, facing one way.
struct Place {
    TimelinePtr clip;
    Mode state = Mode::Stopped;
    std::size_t frame = 0;
    bool custom = false; ///< The run has a mode or passes of its own, which a reload leaves alone.
    bool flipX = false;
    bool flipY = false;

    [[nodiscard]] std::int64_t duration() const { return clip->durations[frame].units(); }
    friend bool operator==(const Place& a, const Place& b) = default;
};

/// Times below this, about 0.6 s, are handled in 32 bits.
inline constexpr std::int64_t shortTime = std::int64_t{1} << 31;

/// How a Place looks.
struct Picture {
    std::array<sf::Vector2f, 4> corners; ///< On the texture: top left, top right, bottom left, bottom right.
    sf::FloatRect bounds;                ///< About the member's position.
};

/// All that a tick needs to go on from a Place, in one cache line.
struct alignas(64) Step {
    Picture nextPicture;
    std::uint32_t toNext = 0;   ///< Added to this step's index, gives the next one's.
    std::uint32_t nextSpan = 0; ///< The length of the next frame if that is a short time, and otherwise 0.
    Kinds kinds = 0;            ///< A subscriber to any of these has to be told of going on to the next.
    bool edge = false;          ///< Going on ends a pass.
    bool stops = false;         ///< The mode ends the run here.
};

class Steps {
public:
    /// A member's word has room for this many.
    static constexpr std::size_t most = std::size_t{1} << 24;

    /// The index of the place's step. Adds it if it is new, with all that follow it.
    /// Throws Error, and adds nothing, if the mode strays outside the clip.
    std::uint32_t find(const Place& place, const Sheet& sheet);

    /// Whether any step leads to a picture with other bounds.
    [[nodiscard]] bool reshapes() const { return m_reshapes; }
    [[nodiscard]] const Step* data() const { return m_steps.data(); }
    [[nodiscard]] const Step& operator[](std::uint32_t index) const { return m_steps[index]; }
    [[nodiscard]] const Place& place(std::uint32_t index) const { return m_places[index]; }
    [[nodiscard]] const Picture& picture(std::uint32_t index) const { return m_pictures[index]; }
    [[nodiscard]] std::size_t page(std::uint32_t index) const { return m_pages[index]; }

private:
    struct PlaceHash {
        std::size_t operator()(const Place& place) const;
    };
    using Index = std::unordered_map<Place, std::uint32_t, PlaceHash>;

    void add(const Place& place, const Sheet& sheet);
    void link(std::size_t from, const Animator::Step& way, std::uint32_t to);

    std::vector<Step> m_steps;
    std::vector<Place> m_places;
    std::vector<Picture> m_pictures;
    std::vector<std::size_t> m_pages;
    Index m_index;
    bool m_reshapes = false;
};

} // namespace flipbook::detail
