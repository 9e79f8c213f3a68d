#pragma once

#include <flipbook/Easing.hpp>
#include <flipbook/Error.hpp>
#include <flipbook/PlayOptions.hpp>
#include <flipbook/Playback.hpp>
#include <flipbook/Snapshot.hpp>
#include <flipbook/detail/Blend.hpp>

#include <algorithm>
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace flipbook {

/// A value that a Tween passes through, and the way from it to the next.
template <class T> struct Keyframe {
    T value;                            ///< The value at this key.
    Duration duration{};                ///< The time to the next key. The last key's value is held for this long.
    Easing easing = ease::linear;       ///< The curve to the next key.
    std::vector<std::string> markers{}; ///< Fired on reaching this key, from either side.
};

/// How a Tween plays unless a command says otherwise.
struct TweenOptions {
    std::string name{};            ///< For events and errors.
    Mode mode = Mode::ForwardOnce; ///< Any but Mode::Stopped.
    int passes = 0;                ///< Ends a run after this many; 0 leaves it to the mode.
};

/// A value that moves through keyframes, with a Player's modes, commands and signals. Copies share the keyframes.
/// The value depends only on the position, so reversing half way does not jump.
/// In events and frameIndex(), key `i` is frame `2 * i`, which lasts no time, and the way from it is frame `2 * i + 1`.
template <class T> class Tween : public Playback<Tween<T>> {
public:
    /// Gives the value at `t` between two keys: `from` at 0 and `to` at 1. Some easings overshoot.
    using Interpolation = std::function<T(const T& from, const T& to, float t)>;

    /// For numbers, vectors, colours and any type with `+`, `-` and `* float`. It waits for play().
    /// Throws Error as Clip's constructor does.
    explicit Tween(const std::vector<Keyframe<T>>& keys, const TweenOptions& options = {})
        requires detail::Blendable<T>
        : Tween(keys, options, [](const T& a, const T& b, float t) { return detail::blend(a, b, t); }) {}

    /// For any other type, or to blend in another way.
    Tween(const std::vector<Keyframe<T>>& keys, const TweenOptions& options, Interpolation interpolation)
        : m_clip(stretches(keys, options.name, std::make_shared<const Interpolation>(std::move(interpolation))),
                 {options.name, options.mode, options.passes}) {}

    /// Lets time pass and fires the signals. Throws Error if `elapsed` is negative or one of its slots is running.
    void update(Duration elapsed) { m_driver.update(elapsed, this); }
    /// Starts from the beginning, or only unpauses if a run is under way.
    void play(const PlayOptions& options = {}) { m_driver.give(detail::play, {detail::Access::core(m_clip), options}); }
    /// Starts from the beginning.
    void restart(const PlayOptions& options = {}) {
        m_driver.give(detail::restart, {detail::Access::core(m_clip), options});
    }

    /// The value now. Before the first play(), that of the key where it will start.
    [[nodiscard]] T value() const {
        const detail::Run& run = m_driver.state().run;
        if (!run.clip) return m_clip.value(m_clip.mode().animator().firstFrame(m_clip.frameCount())).from;
        const auto& stretch = detail::valueOf<Stretch>(*run.clip, run.cursor.frame);
        if (!stretch.easing) return stretch.from;
        const float progress = run.isBackward() ? 1 - this->transition() : this->transition();
        if (progress <= 0) return stretch.from;
        if (progress >= 1) return stretch.to;
        return (*stretch.interpolation)(stretch.from, stretch.to, stretch.easing(progress));
    }
    /// The time of one pass.
    [[nodiscard]] Duration length() const { return m_clip.length(); }

    /// All that decides future values and events.
    [[nodiscard]] Snapshot<Keyframe<T>> snapshot() const {
        return detail::Access::wrap<Snapshot<Keyframe<T>>>(m_driver.snapshot());
    }
    /// Goes back to a snapshot. Fires nothing and keeps the subscribers. Throws Error if it is a Player's.
    void restore(const Snapshot<Keyframe<T>>& snapshot) {
        m_driver.restore(detail::checkValues<Stretch>(detail::Access::core(snapshot)));
    }

private:
    friend struct detail::Access;

    struct Stretch {
        T from;
        T to;
        Easing easing; // Null at a key.
        std::shared_ptr<const Interpolation> interpolation;
    };

    static std::vector<Frame<Stretch>> stretches(const std::vector<Keyframe<T>>& keys, const std::string& name,
                                                 const std::shared_ptr<const Interpolation>& interpolation) {
        if (std::ranges::all_of(keys, [](const Keyframe<T>& key) { return key.duration == Duration(); }))
            throw Error("the tween \"" + name + "\" has a length of zero: give each key the time to the next");
        std::vector<Frame<Stretch>> frames;
        for (std::size_t i = 0; i < keys.size(); ++i) {
            const Keyframe<T>& key = keys[i];
            const bool last = i + 1 == keys.size();
            if (!key.easing || !*interpolation) throw Error("a tween was given a null easing or interpolation");
            frames.push_back({{key.value, key.value, nullptr, nullptr}, {}, key.markers});
            if (!last) frames.push_back({{key.value, keys[i + 1].value, key.easing, interpolation}, key.duration});
            else if (key.duration != Duration()) frames.push_back({{key.value, key.value, nullptr, {}}, key.duration});
        }
        return frames;
    }

    detail::Driver& driver() { return m_driver; }
    [[nodiscard]] const detail::Driver& driver() const { return m_driver; }
    boost::signals2::connection connect(detail::Filter filter, detail::Slot slot) {
        return m_driver.connect(std::move(filter), std::move(slot));
    }

    detail::Driver m_driver;
    Clip<Stretch> m_clip;
};

} // namespace flipbook
