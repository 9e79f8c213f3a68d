#pragma once

#include <flipbook/Sheet.hpp>

#include <string>
#include <utility>
#include <vector>

namespace flipbook::detail {

/// A clip taken apart, to be changed and put together again.
struct ClipDraft {
    explicit ClipDraft(const std::string& name) : options{name} {}
    explicit ClipDraft(const SheetClip& clip);

    /// Throws Error, naming the clip, if the settings contradict each other or the number of frames.
    void apply(const ClipSettings& settings);
    /// Leaves the draft empty. Throws Error, naming the clip, if it cannot be played.
    [[nodiscard]] SheetClip finish() { return SheetClip(std::move(frames), std::move(options)); }

    std::vector<Frame<std::size_t>> frames;
    ClipOptions options;
};

} // namespace flipbook::detail
