#include <sheet/ClipDraft.hpp>

#include <flipbook/Error.hpp>

#include <support/Text.hpp>

namespace flipbook::detail {

ClipDraft::ClipDraft(const SheetClip& clip) : options(static_cast<const ClipOptions&>(*Access::core(clip))) {
    frames.reserve(clip.frameCount());
    for (std::size_t i = 0; i < clip.frameCount(); ++i)
        frames.push_back({clip.value(i), clip.duration(i), {clip.markers(i).begin(), clip.markers(i).end()}});
}

void ClipDraft::apply(const ClipSettings& settings) {
    const auto refuse = [&](const auto&... parts) { throw Error(text("clip ", inQuotes(options.name), parts...)); };
    if (settings.fps && !settings.durations.empty()) refuse(" was given fps and durations: give one");
    if (!settings.durations.empty() && settings.durations.size() != frames.size())
        refuse(" has ", frames.size(), " frames but was given ", settings.durations.size(),
               " durations: give one for each");
    try {
        for (std::size_t i = 0; i < frames.size(); ++i) {
            if (settings.fps) frames[i].duration = fps(*settings.fps);
            else if (!settings.durations.empty()) frames[i].duration = settings.durations[i];
        }
    } catch (const Error& error) {
        refuse(": ", error.what());
    }
    options.passes = settings.passes.value_or(settings.mode ? 0 : options.passes);
    options.mode = settings.mode.value_or(options.mode);
    options.holdEnds = settings.holdEnds.value_or(options.holdEnds);
}

} // namespace flipbook::detail
