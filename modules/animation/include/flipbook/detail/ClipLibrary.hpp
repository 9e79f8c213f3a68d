#pragma once

#include <flipbook/Transition.hpp>
#include <flipbook/detail/Timeline.hpp>

#include <cstdint>
#include <string_view>

namespace flipbook::detail {

/// Named clips that may be replaced while they play, and the transitions between them. A sheet is one.
class ClipLibrary {
public:
    /// Goes up with every change, and is never 0. Players compare it with their own, so it needs no list of them.
    [[nodiscard]] std::uint64_t revision() const { return m_revision; }
    void revise() { ++m_revision; }

    /// Throws Error, listing the known names.
    [[nodiscard]] virtual const TimelinePtr& clipNamed(std::string_view name) const = 0;
    /// The clip that a command names while `showing` shows, which may be null. Null if there is none.
    [[nodiscard]] virtual const TimelinePtr* findClip(std::string_view /*name*/, const Timeline* /*showing*/) const {
        return nullptr;
    }
    /// As clipNamed(), for a name in stored data, or of a run that was restored from it.
    [[nodiscard]] virtual const TimelinePtr& storedClipNamed(std::string_view name) const { return clipNamed(name); }
    /// Null if no rule applies.
    [[nodiscard]] virtual const Transition* transitionFor(const Timeline& from, const Timeline& to) const = 0;
    /// These two give one of a present clip's timelines: the clip itself, unless it is directional.
    [[nodiscard]] virtual TimelinePtr timelineFacing(const TimelinePtr& clip, const Facing& /*facing*/) const {
        return clip;
    }
    /// If the clip lacks that direction, its mirror's or else its first.
    [[nodiscard]] virtual TimelinePtr timelineOf(const TimelinePtr& clip,
                                                 std::optional<Direction> /*direction*/) const {
        return clip;
    }
    /// Whether any frame of a present clip has a move, in any direction.
    [[nodiscard]] virtual bool hasMoves(const Timeline& /*clip*/) const { return false; }
    /// That of the picture which the frame shows.
    [[nodiscard]] virtual Motion moveOf(const Timeline& /*clip*/, std::size_t /*frame*/,
                                        const Facing& /*facing*/) const {
        return {};
    }

protected:
    ~ClipLibrary() = default;

private:
    std::uint64_t m_revision = 1;
};

} // namespace flipbook::detail
