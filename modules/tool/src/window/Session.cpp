#include "window/Session.hpp"

#include <flipbook/LoadSheet.hpp>

#include "edit/Spelling.hpp"
#include <images/LoadError.hpp>
#include <support/Text.hpp>

#include <algorithm>
#include <numeric>

namespace flipbook::tool {
namespace {

std::optional<Document> documentFor(const std::filesystem::path& path, const LoadOptions& options, Access access) {
    if (access == Access::ReadOnly) return {};
    return std::optional<Document>(std::in_place, path, options);
}

/// True when the time is up.
bool countDown(Duration& left, Duration elapsed) {
    return (left -= elapsed) <= Duration();
}

/// Runs it, and says whether that left time to draw a frame.
bool runsQuickly(const Session::Action& action) {
    const auto start = std::chrono::steady_clock::now();
    action();
    return std::chrono::steady_clock::now() - start < std::chrono::milliseconds(12);
}

} // namespace

std::vector<std::size_t> framesOf(Span span) {
    std::vector<std::size_t> frames(span.last - span.first + 1);
    std::iota(frames.begin(), frames.end(), span.first);
    return frames;
}

Session::Session(const std::filesystem::path& path, const LoadOptions& options, Access access)
    : document(documentFor(path, options, access)), preview(document ? document->sheet() : loadSheet(path, options)),
      m_path(path) {
    follow(preview.sheet());
    const bool isBare = document && !document->json().find("clips") && gridOf(document->json(), preview.sheet());
    if (isBare || preview.clips().empty()) view = View::Sheet;
}

void Session::follow(const Sheet& sheet) {
    if (m_revision++ > 0) preview.show(sheet);
    const std::vector<std::string> before = std::exchange(warnings, {sheet.warnings().begin(), sheet.warnings().end()});
    if (warnings == before) return;
    showsWarnings = true;
    m_warningsTimeLeft = std::chrono::seconds(6);
}

bool Session::reloadViewed(Duration interval) {
    Sheet sheet = preview.sheet();
    const ReloadResult result = sheet.reloadIfChanged(interval);
    if (!result.reloaded && result.error.empty()) return false;
    m_error = result.reloaded ? "" : result.error;
    if (!result.reloaded) return true;
    follow(sheet);
    if (!result.error.empty()) warnings.push_back("in a running game, " + result.error);
    say("Reloaded");
    return true;
}

bool Session::advanceCarried(Duration elapsed, Duration interval) {
    Preview& other = carried->preview;
    const bool isReloaded = Sheet(other.sheet()).reloadIfChanged(interval).reloaded;
    if (isReloaded) other.show(other.sheet());
    other.face(preview.player().facing());
    if (preview.isMoving()) other.update(elapsed * preview.player().speed());
    return isReloaded;
}

bool Session::advance(Duration elapsed) {
    constexpr std::chrono::milliseconds interval(100);
    bool hasChanged = preview.isMoving() && view == View::Clip;
    if (!document) {
        hasChanged = reloadViewed(interval) || hasChanged;
    } else if (!m_dragged) {
        const auto news = [&] { return std::pair(document->hasConflict(), document->error()); };
        const auto before = news();
        document->followDisk(interval);
        hasChanged = hasChanged || news() != before || document->sheet() != preview.sheet();
        if (document->sheet() != preview.sheet()) {
            follow(document->sheet());
            say("Reloaded");
        }
    }
    if (view == View::Clip) preview.update(elapsed);
    if (carried) hasChanged = advanceCarried(elapsed, interval) || hasChanged;

    if (notice && countDown(notice->timeLeft, elapsed)) {
        notice.reset();
        hasChanged = true;
    }
    if (m_warningsTimeLeft && (!showsWarnings || countDown(*m_warningsTimeLeft, elapsed))) {
        m_warningsTimeLeft.reset();
        showsWarnings = false;
        hasChanged = true;
    }
    return hasChanged;
}

void Session::lookAtPreview() {
    if (preview.clips().empty()) {
        shown.reset();
        view = View::Sheet;
        return;
    }
    const bool isSameClip = shown && shown->clip.name() == preview.clip().name();
    const AnimatedSprite& player = preview.player();
    shown = {preview.sheet(),     preview.clip(),      preview.target(),
             player.frameIndex(), player.transition(), preview.compass()};
    const bool hasLeft = range && !preview.isMoving() && (shown->index < range->first || shown->index > range->last);
    if (range && (!isSameClip || hasLeft || range->last >= shown->clip.frameCount())) range.reset();
    if (const ChosenSpan* each = chosenSpan();
        each && !m_dragged && std::ranges::count(spansOf(shown->clip, each->kind, each->name), each->span) == 0)
        m_chosen = Nothing();
    if (const ChosenItem* item = chosenItem();
        item && tool == Tool::Select && !preview.isMoving() && isNothing(itemValue(item->key)))
        m_chosen = Nothing();
}

void Session::perform(const Action& action) {
    try {
        action();
    } catch (const std::exception& error) {
        notice = {error.what(), true, std::chrono::seconds(20)};
    }
    if (document && document->sheet() != preview.sheet()) follow(document->sheet());
}

void Session::endFrame() {
    if (m_dragged && !m_isDragging) ask(*std::exchange(m_dragged, {}));
    m_isDragging = false;
    for (const Action& action : std::exchange(m_actions, {})) perform(action);
    if (!std::exchange(m_wantsSave, false) || !document) return;
    perform([&] {
        document->save();
        say("Saved " + detail::toUtf8(path().filename()));
    });
}

void Session::apply(const Edit& edit) {
    if (!document) return;
    const auto isTheArts = [&] { return shown && isFromTheArt(document->json(), shown->target.clip); };
    const bool wasTheArts = isTheArts();
    m_isQuick = runsQuickly([&] { detail::within([&] { document->apply(edit); }, "Not done"); });
    notice.reset();
    if (wasTheArts && !isTheArts())
        notice = {
            "The sheet file lists this clip's frames now, so it no longer follows the timing and markers of the art",
            false, std::chrono::seconds(12)};
    if (document->sheet() != preview.sheet()) follow(document->sheet());
}

void Session::ask(const Edit& edit, const Action& then) {
    later([this, edit, then] {
        apply(edit);
        if (then) then();
    });
}

void Session::drag(Edit edit, bool hasChanged) {
    m_isDragging = true;
    // A rule may take playback on to another clip in the middle of a drag.
    if (!m_dragged) m_draggedClip = shown ? shown->target.clip : "";
    if (shown && shown->target.clip != m_draggedClip && view == View::Clip) return;
    m_dragged = std::move(edit);
    // The widgets show any other drag well enough by themselves.
    const bool changesPlayback =
        dragged<SetTiming>() || (dragged<SetItem>() && dragged<SetItem>()->key.kind == ItemKind::Move);
    if (!hasChanged || !changesPlayback || !m_isQuick) return;
    later([this] {
        if (m_dragged) m_isQuick = runsQuickly([&] { document->tryOut(*m_dragged); });
    });
}

void Session::cancelDrag() {
    m_dragged.reset();
    if (document) later([this] { document->endTry(); });
}

void Session::undo() {
    notice.reset();
    if (document) later([this] { detail::within([&] { document->undo(); }, "Not undone"); });
}

void Session::redo() {
    notice.reset();
    if (document) later([this] { detail::within([&] { document->redo(); }, "Not redone"); });
}

ItemValue Session::itemValue(const ItemKey& key) const {
    const auto* edit = dragged<SetItem>();
    return edit && edit->key == key ? edit->value : valueOf(shown->frame(), key);
}

Origin Session::originOf(const ItemKey& key) const {
    const std::string& parent = preview.listed().parent;
    const Target target{shown->target.clip, parent.empty() ? shown->target.directional : parent};
    return tool::originOf(document->json(), shown->sheet, target, shown->index, key);
}

SetItem Session::setItem(const ItemKey& key, const ItemValue& value, Reach reach) const {
    const bool isForAll = reach.allDirections || reach.scope == Scope::Sheet;
    return {
        {shown->target.clip, isForAll ? shown->target.directional : ""}, reach.scope, framesOf(frames()), key, value};
}

void Session::useTool(Tool wanted) {
    if (!shown || (!document && wanted != Tool::Move && wanted != Tool::Select)) return;
    tool = wanted;
    view = View::Clip;
    if (tool == Tool::Select) return;
    showsItems = true;
    if (tool != Tool::Move) preview.pause();
    if (tool == Tool::Pivot || tool == Tool::Move)
        m_chosen = ChosenItem{{tool == Tool::Pivot ? ItemKind::Pivot : ItemKind::Move}};
    else m_chosen = Nothing();
}

void Session::choose(Choice what) {
    m_chosen = std::move(what);
    const ChosenItem* item = chosenItem();
    tool = item && item->key.kind == ItemKind::Move ? Tool::Move : Tool::Select;
}

} // namespace flipbook::tool
