#pragma once

#include <flipbook/Sheet.hpp>

#include <string>
#include <utility>
#include <vector>

namespace flipbook::detail {

/// A clip taken apart, to be changed and put together again.
struct ClipDraft {
    explicit ClipDraft(const std::string& name) : options{name} {}
    explicit ClipDraft(const SheetClip& clip) : options(static_cast<const ClipOptions&>(*Access::core(clip))) {
        frames.reserve(clip.frameCount());
        for (std::size_t i = 0; i < clip.frameCount(); ++i)
            frames.push_back({clip.value(i), clip.duration(i), {clip.markers(i).begin(), clip.markers(i).end()}});
    }

    /// Throws Error, naming the clip, if it cannot be played.
    [[nodiscard]] SheetClip finish() { return SheetClip(std::move(frames), std::move(options)); }

    std::vector<Frame<std::size_t>> frames;
    ClipOptions options;
};

} // namespace flipbook::detail
