#include "edit/Spelling.hpp"
#include "window/Actions.hpp"
#include "window/panels/Panels.hpp"
#include "window/stage/Placement.hpp"
#include <support/Graphics.hpp>
#include <support/Text.hpp>

namespace flipbook::tool {
namespace {

std::vector<std::string> modeNames() {
    std::vector<std::string> names;
    for (const Mode mode : detail::clipModes()) names.emplace_back(mode.name());
    return names;
}

void layOutMode(Session& session) {
    const SheetClip& clip = session.shown->clip;
    SetMode edit{session.shown->target, clip.mode(), ownPassesOf(clip), clip.holdEnds()};
    if (const auto chosen = dropDown("Mode", clip.mode().name(), px(160), modeNames)) {
        edit.mode = detail::clipModes().at(*chosen);
        session.ask(edit);
    }
    ImGui::SameLine();
    caption("passes");
    if (const auto typed = numberField("Passes", edit.passes, -FLT_MIN)) {
        edit.passes = static_cast<int>(*typed);
        session.ask(edit);
    }
    tip("Ends a run after this many; 0 leaves it to the mode");
    const bool turnsRound = edit.mode == Mode::PingPong || edit.mode == Mode::PingPongReverse;
    if (turnsRound && checkbox("Hold the ends", edit.holdEnds, "Show the turning frames twice")) session.ask(edit);
}

void layOutClip(Session& session) {
    const Shown& shown = *session.shown;
    const std::string& name = shown.clip.name();
    if (!session.canEdit()) {
        label(name);
        label(detail::text(shown.clip.mode().name(),
                           shown.clip.passes() > 1 ? detail::text(", ", shown.clip.passes(), " passes") : ""),
              colors::faint);
    } else {
        const bool isTheArts = isFromTheArt(session.document->json(), shown.target.clip);
        ImGui::BeginDisabled(isTheArts);
        if (const auto typed = textField("Clip name", name, -ImGui::GetFrameHeightWithSpacing() - px(1)))
            session.ask(RenameClip{name, *typed}, [&session, newName = *typed] { session.preview.jumpTo(newName); });
        ImGui::EndDisabled();
        tip(isTheArts ? "This clip comes from the art, which gives its name" : "Type to rename the clip");
        ImGui::SameLine();
        if (iconButton("Remove clip", Icon::Cross,
                       isTheArts ? "This clip comes from the art" : "Remove the clip, and the rules that name it",
                       !isTheArts))
            session.ask(RemoveClip{name});
        layOutMode(session);
        if (!shown.target.directional.empty())
            paragraph("The timeline is for all directions. Unfold the clip in the list to change one alone.");
    }
    if (const std::optional<Mode> mode = session.preview.modeOverride())
        paragraph(detail::text("Previewed as ", mode->name(), " (M)"), colors::warning);
}

std::string summaryOf(const ItemValue& value, std::size_t box) {
    const auto pair = [](sf::Vector2f vector, const char* between) {
        return shortNumber(vector.x) + between + shortNumber(vector.y);
    };
    if (const auto* boxes = std::get_if<Boxes>(&value))
        return pair(compat::corner(boxes->at(box)), ", ") + "  " + pair(compat::extent(boxes->at(box)), "x");
    if (const auto* point = std::get_if<Point>(&value))
        return pair(point->position, ", ") + (point->angle != 0 ? "  " + shortNumber(point->angle) + "\u00B0" : "") +
               (point->behind ? " behind" : "");
    return pair(std::get<sf::Vector2f>(value), ", ");
}

void layOutItemRow(Session& session, const ChosenItem& item, const ItemValue& value) {
    const ChosenItem* chosen = session.chosenItem();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const bool isChosen = chosen && chosen->key == item.key && chosen->box == item.box;
    const std::string origin = session.canEdit() ? "  " + originName(session.originOf(item.key)) : "";
    if (listRow(titleOf(item.key), isChosen, summaryOf(value, item.box) + origin, px(18))) {
        session.preview.pause();
        session.later([&session, item, isChosen] { isChosen ? session.choose({}) : session.choose(item); });
    }
    const ImVec2 middle = corner + ImVec2(px(6), px(9));
    if (item.key.kind == ItemKind::Boxes)
        ImGui::GetWindowDrawList()->AddRect(middle - ImVec2(px(5), px(5)), middle + ImVec2(px(5), px(5)),
                                            colorOf(item.key), 0, 0, px(2));
    else ImGui::GetWindowDrawList()->AddCircleFilled(middle, px(4), colorOf(item.key));
}

void layOutItems(Session& session) {
    int rows = 0;
    for (const ItemKey& key : itemsOf(session.shown->frame())) {
        const ItemValue value = session.itemValue(key);
        const auto* boxes = std::get_if<Boxes>(&value);
        for (std::size_t box = 0; key.kind != ItemKind::Data && box < (boxes ? boxes->size() : 1); ++box) {
            ImGui::PushID(rows++);
            layOutItemRow(session, {key, box}, value);
            ImGui::PopID();
        }
    }
    if (rows == 0)
        paragraph(session.canEdit() ? "No boxes or points yet. Choose Box above, and drag over the picture."
                                    : "No boxes or points.");
}

void layOutSpan(Session& session, const ChosenSpan& chosen) {
    const bool isMarker = chosen.kind == SpanKind::Marker;
    heading(isMarker ? detail::text("Marker on frame ", chosen.span.first)
                     : detail::text("Window over frames ", chosen.span.first, '-', chosen.span.last));
    if (const auto typed = textField("Span name", chosen.name, -ImGui::GetFrameHeightWithSpacing() - px(1)))
        session.ask(RenameSpans{session.shown->target, chosen.kind, chosen.name, *typed},
                    [&session, renamed = ChosenSpan{chosen.kind, *typed, chosen.span}] { session.choose(renamed); });
    ImGui::SameLine();
    if (iconButton("Remove span", Icon::Cross, "Remove it (Delete)")) removeChosen(session);
}

} // namespace

std::string originName(const Origin& origin) {
    switch (origin.kind) {
    case Origin::Kind::Frames: return "frame";
    case Origin::Kind::Clip: return "clip";
    case Origin::Kind::Picture:
    case Origin::Kind::Sheet: return "sheet";
    case Origin::Kind::OtherClip: return "shared";
    case Origin::Kind::Art: break;
    }
    return "art";
}

void Inspector::layOut(Session& session, const ImRect& area) {
    beginPanel("Inspector", area);
    const Shown& shown = *session.shown;
    // What is chosen takes the clip's place, so that its fields need no scrolling.
    const ChosenItem* item = session.canEdit() ? session.chosenItem() : nullptr;
    if (item) layOutItemFields(session, *item);
    else if (const ChosenSpan* span = session.chosenSpan()) layOutSpan(session, *span);
    else layOutClip(session);
    heading(shown.compass ? detail::text("Frame ", shown.index, ", ", nameOf(shown.compass->drawn))
                          : detail::text("Frame ", shown.index));
    layOutItems(session);
    if (session.copied &&
        button("Paste", "Give the copy of " + titleOf(session.copied->first) + " to this frame (Ctrl+V)"))
        pasteItem(session);
    m_data.layOut(session);
    ImGui::End();
}

} // namespace flipbook::tool
