#pragma once

#include <flipbook/detail/NeedsCpp20.hpp>

#include <array>
#include <string_view>

// A Windows DLL exports functions by itself, but not data.
#if defined(_MSC_VER) && defined(FLIPBOOK_SHARED) && defined(flipbook_animation_EXPORTS)
#define FLIPBOOK_DETAIL_DATA __declspec(dllexport)
#elif defined(_MSC_VER) && defined(FLIPBOOK_SHARED)
#define FLIPBOOK_DETAIL_DATA __declspec(dllimport)
#else
#define FLIPBOOK_DETAIL_DATA
#endif

namespace flipbook {

class Animator;

/// A way to play a clip: a small, comparable handle to an Animator.
/// The constants are safe to use during static initialisation. Below, `|` is a Cycle edge and `.` is End.
class Mode {
public:
    /// A mode of your own. The animator must outlive everything that uses the mode, so make it a static constant.
    constexpr explicit Mode(const Animator& animator) : m_animator(&animator) {}
    explicit Mode(const Animator&&) = delete;

    FLIPBOOK_DETAIL_DATA static const Mode ForwardOnce;     ///< `A B C .`
    FLIPBOOK_DETAIL_DATA static const Mode ForwardLoop;     ///< `A B C | A B C | ...`
    FLIPBOOK_DETAIL_DATA static const Mode ReverseOnce;     ///< `C B A .`
    FLIPBOOK_DETAIL_DATA static const Mode ReverseLoop;     ///< `C B A | C B A | ...`
    FLIPBOOK_DETAIL_DATA static const Mode PingPong;        ///< `A B C | B A | B C | ...`
    FLIPBOOK_DETAIL_DATA static const Mode PingPongReverse; ///< `C B A | B C | B A | ...`
    FLIPBOOK_DETAIL_DATA static const Mode Stopped;         ///< Holds its frame. No mode for a clip.

    /// The state in which a run in this mode starts.
    [[nodiscard]] constexpr const Animator& animator() const { return *m_animator; }
    /// Such as "PingPong".
    [[nodiscard]] std::string_view name() const;

    /// Equal when they refer to the same Animator object.
    friend constexpr bool operator==(Mode a, Mode b) = default;

private:
    const Animator* m_animator;
};

namespace detail {

/// The built-in modes that a clip can have.
inline std::array<Mode, 6> clipModes() {
    return {Mode::ForwardLoop, Mode::ForwardOnce, Mode::ReverseLoop,
            Mode::ReverseOnce, Mode::PingPong,    Mode::PingPongReverse};
}

} // namespace detail
} // namespace flipbook
