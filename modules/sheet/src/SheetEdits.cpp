#include <sheet/SheetEdits.hpp>

#include <flipbook/Error.hpp>

#include <support/Text.hpp>

#include <algorithm>
#include <tuple>

namespace flipbook::detail {
namespace {

std::string nameOfMark(const PictureMark& mark) {
    if (const auto* box = std::get_if<Box>(&mark)) return box->name;
    if (const auto* point = std::get_if<Point>(&mark)) return point->name;
    return {};
}

template <class Change> void tryAgain(const Change& change, std::vector<std::string>& misfits) {
    try {
        change();
    } catch (const Error& error) {
        misfits.push_back(text("a change made in code no longer fits the file: ", error.what()));
    }
}

} // namespace

bool SheetEdits::Key::operator<(const Key& other) const {
    const auto fields = [](const Key& key) {
        return std::tie(key.clip, key.directional, key.kind, key.frame, key.detail, key.name);
    };
    return fields(*this) < fields(other);
}

void SheetEdits::keepInPlace(const Key& key, Change change) {
    m_changes[m_turns.try_emplace(key, m_nextTurn++).first->second] = std::move(change);
}

void SheetEdits::keepLast(const Key& key, Change change) {
    if (const auto old = m_turns.extract(key)) m_changes.erase(old.mapped());
    keepInPlace(key, std::move(change));
}

/// A directional clip of the file's is kept under its own name, so that a direction which the artist adds gets the
/// change too. One with a direction made in code is kept by direction, since that may be replaced, and its changes with
/// it.
std::vector<SheetEdits::Subject> SheetEdits::subjectsOf(const SheetContents& sheet, const std::string& clip) const {
    if (!m_keeping) return {};
    std::vector<Subject> subjects;
    for (const SheetContents::Target& target : sheet.targetsOf(clip)) subjects.push_back({target});
    if (subjects.size() == 1 ||
        std::ranges::any_of(subjects, [&](const auto& each) { return isMadeInCode(each.name); }))
        return subjects;
    const std::size_t frameCount = subjects.front().namedFrameCount;
    return {{{clip, frameCount, frameCount}, true}};
}

void SheetEdits::keepClip(const SheetContents& sheet, const std::string& name, const ClipSettings& settings) {
    if (!m_keeping) return;
    const auto end = m_turns.lower_bound({name, false, Kind::MarkByClip});
    for (auto old = m_turns.upper_bound({name}); old != end; old = m_turns.erase(old)) m_changes.erase(old->second);

    const SheetClip& clip = sheet.clip(name);
    std::vector<FrameKey> frames;
    frames.reserve(clip.frameCount());
    for (std::size_t i = 0; i < clip.frameCount(); ++i) frames.push_back(sheet.keyOf(clip.value(i)));
    keepInPlace({name}, [=](SheetContents& again) { again.addClipFromKeys(name, frames, settings); });
}

void SheetEdits::addClip(SheetContents& sheet, const std::string& name, const std::vector<std::size_t>& frames,
                         const ClipSettings& settings) {
    sheet.addClip(name, frames, settings);
    keepClip(sheet, name, settings);
}

void SheetEdits::addClipFromRects(SheetContents& sheet, const std::string& name, const std::vector<sf::IntRect>& rects,
                                  const ClipSettings& settings) {
    sheet.addClipFromRects(name, rects, settings);
    keepClip(sheet, name, settings);
}

void SheetEdits::changeClip(SheetContents& sheet, const std::string& name, const ClipSettings& settings) {
    sheet.changeClip(name, settings);
    for (const Subject& subject : subjectsOf(sheet, name)) {
        // Field by field, since a later change may give only some of them.
        const auto keep = [&](Kind kind, const ClipSettings& part) {
            keepLast(subject.key(kind),
                     [clip = subject.name, part](SheetContents& again) { again.changeClip(clip, part); });
        };
        const ClipSettings all = subject.map(settings);
        if (all.fps || !all.durations.empty()) keep(Kind::Timing, {.fps = all.fps, .durations = all.durations});
        if (all.mode) keep(Kind::Mode, {.mode = all.mode});
        if (all.passes) keep(Kind::Passes, {.passes = all.passes});
        if (all.holdEnds) keep(Kind::HoldEnds, {.holdEnds = all.holdEnds});
    }
}

void SheetEdits::addMarker(SheetContents& sheet, const std::string& clip, std::size_t frame, const std::string& name) {
    sheet.addMarker(clip, frame, name);
    for (const Subject& subject : subjectsOf(sheet, clip)) {
        const std::size_t place = subject.map(frame);
        keepInPlace(subject.key(Kind::Marker, place, 0, name),
                    [to = subject.name, place, name](SheetContents& again) { again.addMarker(to, place, name); });
    }
}

void SheetEdits::addWindow(SheetContents& sheet, const std::string& clip, const ClipWindow& window) {
    sheet.addWindow(clip, window);
    for (const Subject& subject : subjectsOf(sheet, clip)) {
        const ClipWindow mapped = subject.map(window);
        keepInPlace(subject.key(Kind::Window, mapped.first, mapped.last, mapped.name),
                    [to = subject.name, mapped](SheetContents& again) { again.addWindow(to, mapped); });
    }
}

void SheetEdits::addBoxForClip(SheetContents& sheet, const std::string& clip, std::size_t frame, const Box& box) {
    sheet.addBoxForClip(clip, frame, box);
    for (const Subject& subject : subjectsOf(sheet, clip)) {
        const std::size_t place = subject.map(frame);
        keepLast(subject.key(Kind::ClipBox, place, 0, box.name),
                 [to = subject.name, place, box](SheetContents& again) { again.addBoxForClip(to, place, box); });
    }
}

/// A mark stays on its picture when the clip is replaced. So only with a clip of the file's, whose pictures a reload
/// may move, is it kept by the clip's name.
void SheetEdits::markPicture(SheetContents& sheet, const std::string& clip, std::size_t frame,
                             const PictureMark& mark) {
    sheet.markPicture(clip, frame, mark);
    for (const Subject& subject : subjectsOf(sheet, clip)) {
        const std::size_t place = subject.map(frame);
        if (isMadeInCode(subject.name)) {
            const FrameKey picture = sheet.keyOf(sheet.clip(subject.name).value(place));
            keepLast({.kind = Kind::MarkByFrame, .frame = picture, .detail = mark.index(), .name = nameOfMark(mark)},
                     [picture, mark](SheetContents& again) { again.markFrame(picture, mark); });
        } else {
            keepLast(subject.key(Kind::MarkByClip, place, mark.index(), nameOfMark(mark)),
                     [to = subject.name, place, mark](SheetContents& again) { again.markPicture(to, place, mark); });
        }
    }
}

void SheetEdits::setPivots(SheetContents& sheet, sf::Vector2f pixels, sf::Vector2f fraction) {
    sheet.setPivots(pixels, fraction);
    if (m_keeping) keepLast({.kind = Kind::Pivots}, [=](SheetContents& again) { again.setPivots(pixels, fraction); });
}

void SheetEdits::addTransition(SheetContents& sheet, const Transition& rule) {
    sheet.addTransition(rule);
    if (!m_keeping) return;
    const auto [entry, isNew] = m_ruleOfPair.emplace(std::pair(rule.from, rule.to), m_rules.size());
    if (isNew) m_rules.push_back(rule);
    else m_rules[entry->second] = rule;
}

void SheetEdits::replayChanges(SheetContents& sheet, std::vector<std::string>& misfits) const {
    for (const auto& entry : m_changes) tryAgain([&] { entry.second(sheet); }, misfits);
}

void SheetEdits::replayRules(SheetContents& sheet, std::vector<std::string>& misfits) const {
    for (const Transition& rule : m_rules) tryAgain([&] { sheet.addTransition(rule); }, misfits);
}

} // namespace flipbook::detail
