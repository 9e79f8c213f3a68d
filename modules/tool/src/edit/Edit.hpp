// All that the editor can do to a sheet file, as values.
#pragma once

#include <flipbook/Sheet.hpp>

#include "edit/Item.hpp"

namespace flipbook::tool {

/// Frames of a clip, both ends included.
struct Span {
    std::size_t first = 0;
    std::size_t last = 0;

    auto operator<=>(const Span& other) const = default;
};

/// One of Sheet::clips(), whose frames an edit counts.
struct Target {
    std::string clip;
    std::string directional{}; ///< If not empty, the edit is for all the directions of this clip, which has `clip`.
};

enum class Scope { Frames, Clip, Sheet };
enum class SpanKind { Marker, Window };
enum class TimeUnit { Ticks, Milliseconds, Rate };

struct SetGrid {
    Grid grid;
};

struct AddClips {
    struct Clip {
        std::string name;
        std::vector<std::size_t> cells; ///< As the sheet file numbers the frames of its source.
    };
    std::vector<Clip> clips;
};

/// The rules follow. Like RemoveClip, it takes a directional clip too.
struct RenameClip {
    std::string name;
    std::string newName;
};

/// The rules that name it go with it.
struct RemoveClip {
    std::string name;
};

/// Reorders, repeats and removes frames, which take their timing, markers, windows and items along.
struct SetFrames {
    Target target;
    std::vector<std::size_t> order;   ///< The present frames that the clip is to have.
    std::vector<std::size_t> cells{}; ///< Further frames from the source, to follow them.
};

struct SetTiming {
    Target target;
    std::vector<Duration> durations;
    TimeUnit unit = TimeUnit::Ticks; ///< How to write them, where that is exact.
};

struct SetMode {
    Target target;
    Mode mode = Mode::ForwardLoop;
    int passes = 0;
    bool holdEnds = false;
};

/// All the markers or windows of one name. A marker's spans are single frames.
struct SetSpans {
    Target target;
    SpanKind kind = SpanKind::Marker;
    std::string name;
    std::vector<Span> spans;
};

struct RenameSpans {
    Target target;
    SpanKind kind = SpanKind::Marker;
    std::string name;
    std::string newName;
};

struct SetItem {
    Target target;
    Scope scope = Scope::Frames;
    /// With Scope::Sheet, these give up a value of their own, and other frames keep theirs.
    std::vector<std::size_t> frames;
    ItemKey key;
    ItemValue value;      ///< Nothing takes it off.
    bool reverts = false; ///< With nothing, lets what the sheet or the art says show again.
};

/// In the entry that gives it to this frame.
struct RenameItem {
    std::string clip;
    std::size_t frame = 0;
    ItemKey key;
    std::string newName;
};

/// Adds, changes or removes a rule.
struct SetRule {
    std::optional<Transition> old;
    std::optional<Transition> rule;
};

using Edit = std::variant<SetGrid, AddClips, RenameClip, RemoveClip, SetFrames, SetTiming, SetMode, SetSpans,
                          RenameSpans, SetItem, RenameItem, SetRule>;

} // namespace flipbook::tool
