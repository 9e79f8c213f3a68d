#include "window/Actions.hpp"

#include "edit/Spelling.hpp"
#include <support/Graphics.hpp>

#include <algorithm>
#include <set>

namespace flipbook::tool {
namespace {

std::vector<std::size_t> allFramesOf(const Session& session) {
    return framesOf({0, session.shown->clip.frameCount() - 1});
}

/// Afterwards the frames `chosen` are.
void reorder(Session& session, const std::vector<std::size_t>& order, Span chosen) {
    session.ask(SetFrames{session.shown->target, order}, [&session, chosen] {
        session.preview.scrub(chosen.first);
        session.range = chosen.first == chosen.last ? std::nullopt : std::optional(chosen);
    });
}

std::vector<std::string> someOf(const std::set<std::string>& names) {
    constexpr std::size_t most = 12;
    return {names.begin(), std::next(names.begin(), static_cast<std::ptrdiff_t>(std::min(names.size(), most)))};
}

std::vector<std::string> namesInUse(const Sheet& sheet, ItemKind kind) {
    std::set<std::string> names;
    for (const SheetFrame& frame : sheet.frames())
        for (const ItemKey& key : itemsOf(frame))
            if (key.kind == kind) names.insert(key.name);
    return someOf(names);
}

/// The answer is for the frames that were chosen when the question was asked.
void askForItem(Session& session, Question question, ItemKind kind,
                const std::function<ItemValue(const ItemValue& old)>& valueFrom) {
    question.suggestions = namesInUse(session.shown->sheet, kind);
    question.accept = [&session, valueFrom, edit = session.setItem({kind}, {}),
                       frame = session.shown->frame()](const std::string& name) mutable {
        edit.key.name = name;
        edit.value = valueFrom(valueOf(frame, edit.key));
        session.apply(edit);
        const auto* boxes = std::get_if<Boxes>(&edit.value);
        session.choose(ChosenItem{edit.key, boxes ? boxes->size() - 1 : 0});
    };
    session.question = std::move(question);
}

} // namespace

void repeatFrames(Session& session) {
    const Span chosen = session.frames();
    std::vector<std::size_t> order = allFramesOf(session);
    const std::vector<std::size_t> again = framesOf(chosen);
    order.insert(order.begin() + static_cast<std::ptrdiff_t>(chosen.last + 1), again.begin(), again.end());
    reorder(session, order, {chosen.last + 1, chosen.last + again.size()});
}

void removeFrames(Session& session) {
    const Span chosen = session.frames();
    std::vector<std::size_t> order = allFramesOf(session);
    std::erase_if(order, [&](std::size_t frame) { return chosen.first <= frame && frame <= chosen.last; });
    reorder(session, order, {chosen.first, chosen.first});
}

void moveFrames(Session& session, std::size_t place) {
    const auto [first, last] = session.frames();
    if (place >= first && place <= last + 1) return;
    std::vector<std::size_t> order = allFramesOf(session);
    const auto at = [&](std::size_t frame) { return order.begin() + static_cast<std::ptrdiff_t>(frame); };
    if (place < first) std::rotate(at(place), at(first), at(last + 1));
    else std::rotate(at(first), at(last + 1), at(place));
    const std::size_t start = place < first ? place : place - (last + 1 - first);
    reorder(session, order, {start, start + last - first});
}

void chooseAllFrames(Session& session) {
    const Span all{0, session.shown->clip.frameCount() - 1};
    if (session.tool == Tool::Select && !session.chosenItem()) session.choose(ChosenFrames());
    session.range = session.range == all ? std::nullopt : std::optional(all);
}

SetSpans withSpan(const Shown& shown, SpanKind kind, const std::string& name, std::optional<Span> old,
                  std::optional<Span> span) {
    std::vector<Span> spans = spansOf(shown.clip, kind, name);
    if (old) std::erase(spans, *old);
    if (span) spans.push_back(*span);
    return {shown.target, kind, name, spans};
}

void addSpan(Session& session, SpanKind kind) {
    session.preview.pause();
    const bool isMarker = kind == SpanKind::Marker;
    const Span span = isMarker ? Span{session.shown->index, session.shown->index} : session.frames();
    std::set<std::string> names;
    for (const SheetClip& clip : session.shown->sheet.clips())
        for (const std::string& name : spanNamesOf(clip, kind)) names.insert(name);
    const auto accept = [&session, kind, span, shown = *session.shown](const std::string& name) {
        session.apply(withSpan(shown, kind, name, {}, span));
        session.choose(ChosenSpan{kind, name, span});
    };
    session.question = {isMarker ? "Name the marker" : "Name the window", isMarker ? "strike" : "combo", accept,
                        someOf(names)};
}

void addBox(Session& session, const sf::FloatRect& box) {
    askForItem(session, {.title = "Name the box", .answer = "hit", .accept = {}, .box = box}, ItemKind::Boxes,
               [box](const ItemValue& old) {
                   Boxes boxes = isNothing(old) ? Boxes() : std::get<Boxes>(old);
                   boxes.push_back(box);
                   return boxes;
               });
}

void addPoint(Session& session, sf::Vector2f position) {
    askForItem(session, {.title = "Name the point", .answer = "hand", .accept = {}, .box = sf::FloatRect(position, {})},
               ItemKind::Point, [position](const ItemValue& old) {
                   Point point = isNothing(old) ? Point() : std::get<Point>(old);
                   point.position = position;
                   return point;
               });
}

void removeChosen(Session& session) {
    if (const ChosenSpan* span = session.chosenSpan())
        return session.ask(withSpan(*session.shown, span->kind, span->name, span->span, {}));
    const ChosenItem* item = session.chosenItem();
    if (!item) return session.hasChosenFrames() && !session.preview.isMoving() ? removeFrames(session) : void();
    ItemValue value = session.itemValue(item->key);
    auto* boxes = std::get_if<Boxes>(&value);
    if (boxes && boxes->size() > 1 && item->box < boxes->size())
        boxes->erase(boxes->begin() + static_cast<std::ptrdiff_t>(item->box));
    else value = Nothing();
    session.ask(session.setItem(item->key, value), [&session] { session.choose({}); });
}

sf::Vector2f mirroringOf(const Session& session) {
    const std::optional<Compass>& compass = session.shown->compass;
    const bool isMirrored = compass && compass->lookOf(compass->shown) == Compass::Look::Mirrored;
    return {isMirrored != session.flipX ? -1.F : 1.F, session.flipY ? -1.F : 1.F};
}

bool nudge(Session& session, sf::Vector2f by, bool resizes) {
    const ChosenItem* item = session.chosenItem();
    if (!item || !session.canEdit() || session.view != View::Clip) return false;
    ItemValue value = session.itemValue(item->key);
    if (isNothing(value) && item->key.kind == ItemKind::Move) value = sf::Vector2f();
    by = {by.x * mirroringOf(session).x, by.y * mirroringOf(session).y};
    if (auto* boxes = std::get_if<Boxes>(&value); boxes && item->box < boxes->size()) {
        sf::FloatRect& box = (*boxes)[item->box];
        const sf::Vector2f size = compat::extent(box) + (resizes ? by : sf::Vector2f());
        box = {compat::corner(box) + (resizes ? sf::Vector2f() : by), {std::max(size.x, 1.F), std::max(size.y, 1.F)}};
    } else if (auto* point = std::get_if<Point>(&value)) {
        point->position += by;
    } else if (auto* vector = std::get_if<sf::Vector2f>(&value)) {
        *vector += by;
    } else {
        return false;
    }
    session.preview.pause();
    session.ask(session.setItem(item->key, value));
    return true;
}

void copyItem(Session& session) {
    const ChosenItem* item = session.chosenItem();
    if (!item || isNothing(session.itemValue(item->key))) return;
    session.copied = {item->key, session.itemValue(item->key)};
    session.say("Copied. Go to other frames, or another direction or clip, and paste it with Ctrl+V");
}

void pasteItem(Session& session) {
    if (!session.copied) return;
    session.preview.pause();
    session.ask(session.setItem(session.copied->first, session.copied->second),
                [&session] { session.choose(ChosenItem{session.copied->first}); });
}

} // namespace flipbook::tool
