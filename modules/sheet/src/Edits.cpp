#include <sheet/Edits.hpp>

#include <flipbook/Error.hpp>

#include <sheet/DirectionNames.hpp>

namespace flipbook::detail {
namespace {

/// One for each field, given or not, in the order in which ClipDraft::apply takes them.
std::array<ClipSettings, 5> fieldsOf(const ClipSettings& all) {
    return {{{.fps = all.fps},
             {.durations = all.durations},
             {.mode = all.mode},
             {.passes = all.passes},
             {.holdEnds = all.holdEnds}}};
}

/// The first that is given, counted from 1, or else 0.
std::size_t firstFieldOf(const ClipSettings& settings) {
    return settings.fps                  ? 1
           : !settings.durations.empty() ? 2
           : settings.mode               ? 3
           : settings.passes             ? 4
           : settings.holdEnds           ? 5
                                         : 0;
}

/// None if it no longer fits.
std::vector<Change> partsThatFit(Compiler& sheet, const Change& change) {
    try {
        return sheet.byDirection(change);
    } catch (const Error&) {
        return {};
    }
}

template <class Steps> auto inOrder(const Steps& steps) {
    std::vector<const typename Steps::mapped_type*> kept;
    kept.reserve(steps.size());
    for (const auto& [key, each] : steps) kept.push_back(&each);
    std::ranges::sort(kept, {}, [](const auto* each) { return each->order; });
    std::vector<decltype(kept.front()->step)> ordered;
    ordered.reserve(kept.size());
    for (const auto* each : kept) ordered.push_back(each->step);
    return ordered;
}

} // namespace

Edits::Target Edits::targetOf(const Change& change) {
    const std::size_t kind = change.what.index();
    if (const auto* settings = std::get_if<ClipSettings>(&change.what))
        return {change.clip, {kind, firstFieldOf(*settings)}, {}, {}};
    if (const auto* marker = std::get_if<FrameMarker>(&change.what))
        return {change.clip, {kind, marker->frame}, {}, marker->name};
    if (const auto* window = std::get_if<ClipWindow>(&change.what))
        return {change.clip, {kind, window->first, window->last}, {}, window->name};
    if (const auto* data = std::get_if<ClipDatum>(&change.what)) {
        const auto& [first, last, datum] = *data;
        return {change.clip, {kind, first, last, datum.value.index(), datum.clipOnly ? 1U : 0U}, {}, datum.name};
    }
    if (const auto* data = std::get_if<PictureDatum>(&change.what))
        return {{}, {kind, data->datum.value.index()}, data->picture, data->datum.name};
    return {{}, {kind}, {}, {}};
}

void Edits::keep(Kept<Change> change) {
    // Markers and windows come in the order in which they were first given; of all else, the last word counts.
    const bool firstCounts =
        std::holds_alternative<FrameMarker>(change.step.what) || std::holds_alternative<ClipWindow>(change.step.what);
    Kept<Change>& kept = m_changes.try_emplace(targetOf(change.step), change).first->second;
    if (firstCounts == (change.order < kept.order)) kept = std::move(change);
}

std::vector<Edits::Kept<Change>> Edits::take(const std::string& clip) {
    std::vector<Kept<Change>> taken;
    for (auto each = m_changes.lower_bound({clip, {}, {}, {}});
         each != m_changes.end() && each->second.step.clip == clip;)
        taken.push_back(std::move(m_changes.extract(each++).mapped()));
    return taken;
}

void Edits::add(Compiler& sheet, const Change& change) {
    sheet.add(change);
    const auto* settings = std::get_if<ClipSettings>(&change.what);
    if (!settings) return keep({++m_count, change});
    // Field by field, since a later change may give only some, and a reload may spoil only the durations.
    for (const ClipSettings& field : fieldsOf(*settings))
        if (firstFieldOf(field) > 0) keep({++m_count, {field, change.clip}});
}

void Edits::add(Compiler& sheet, const ClipRecipe& clip) {
    const std::string& name = clip.name();
    // Changes are followed after clips, so one to a directional clip has to be handed to the directions that it met.
    NameSet affected{name};
    for (DirectedName& reading : readDirections(name)) affected.insert(std::move(reading.clip));
    for (const std::string& each : affected) {
        if (sheet.lists(each)) continue;
        for (const auto& [order, change] : take(each))
            if (sheet.directionsOf(each))
                for (Change& part : partsThatFit(sheet, change)) keep({order, std::move(part)});
    }
    // The clip starts afresh, but its pictures keep what they got through it.
    for (const auto& [order, change] : take(name)) {
        const auto* data = std::get_if<ClipDatum>(&change.what);
        if (!data || data->datum.clipOnly || data->last >= sheet.frameCountOf(name)) continue;
        for (std::size_t frame = data->first; frame <= data->last; ++frame)
            keep({order, {PictureDatum{sheet.idAtFrame(name, frame), data->datum}}});
    }

    const auto old = m_clips.find(name);
    const std::uint64_t order = old != m_clips.end() && sheet.lists(name) ? old->second.order : ++m_count;
    sheet.add(clip);
    m_clips.insert_or_assign(name, Kept<ClipRecipe>{order, clip});
}

void Edits::add(Compiler& sheet, const Rule& rule) {
    sheet.add(rule);
    m_rules.try_emplace({rule.from, rule.to}, Kept<Rule>{++m_count, rule}).first->second.step = rule;
}

Recipe Edits::recipe() const {
    return {inOrder(m_clips), inOrder(m_changes), inOrder(m_rules), {}};
}

} // namespace flipbook::detail
