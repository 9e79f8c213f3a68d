#include "window/Actions.hpp"
#include "window/panels/Panels.hpp"
#include "window/stage/Placement.hpp"
#include <support/Graphics.hpp>
#include <support/Text.hpp>

namespace flipbook::tool {
namespace {

/// True if something was typed. The frame stands still meanwhile.
bool pixelField(Session& session, const char* name, float& value) {
    caption(name);
    const std::optional<double> typed = numberField(name, value, px(46));
    if (ImGui::IsItemActivated()) session.preview.pause();
    ImGui::SameLine();
    value = static_cast<float>(typed.value_or(value));
    return typed.has_value();
}

bool vectorFields(Session& session, sf::Vector2f& vector, const char* x = "x", const char* y = "y") {
    const bool isXTyped = pixelField(session, x, vector.x);
    return pixelField(session, y, vector.y) || isXTyped;
}

bool valueFields(Session& session, ItemValue& value, std::size_t box) {
    bool isTyped = false;
    if (auto* boxes = std::get_if<Boxes>(&value)) {
        sf::FloatRect& rect = boxes->at(std::min(box, boxes->size() - 1));
        sf::Vector2f corner = compat::corner(rect);
        sf::Vector2f size = compat::extent(rect);
        isTyped = vectorFields(session, corner);
        isTyped = vectorFields(session, size, "w", "h") || isTyped;
        rect = {corner, size};
    } else if (auto* point = std::get_if<Point>(&value)) {
        isTyped = vectorFields(session, point->position);
        isTyped = pixelField(session, "angle", point->angle) || isTyped;
    } else {
        isTyped = vectorFields(session, std::get<sf::Vector2f>(value));
    }
    ImGui::NewLine();
    return isTyped;
}

/// About the pivot, or else the middle of the frame.
ItemValue mirroredItem(ItemValue value, const ItemKey& key, const SheetFrame& frame) {
    const auto width = static_cast<float>(frame.size.x);
    const float twice = key.kind == ItemKind::Move                   ? 0
                        : frame.pivot && key.kind != ItemKind::Pivot ? 2 * frame.pivot->x
                                                                     : width;
    if (auto* boxes = std::get_if<Boxes>(&value))
        for (sf::FloatRect& box : *boxes)
            box = {{twice - compat::corner(box).x - compat::extent(box).x, compat::corner(box).y}, compat::extent(box)};
    if (auto* point = std::get_if<Point>(&value)) {
        point->position.x = twice - point->position.x;
        point->angle = -point->angle;
    }
    if (auto* vector = std::get_if<sf::Vector2f>(&value)) vector->x = twice - vector->x;
    return value;
}

void layOutCopying(Session& session, const ItemKey& key, const ItemValue& value) {
    const Shown& shown = *session.shown;
    const auto offer = [&](const char* name, Reach reach, std::string_view help) {
        ImGui::SameLine(0, px(3));
        if (button(name, help))
            session.ask(session.setItem(key, value, reach),
                        [&session, help] { session.say(std::string(help) + " now"); });
    };
    caption("Give to");
    if (session.range) {
        offer("Range", {}, "The chosen frames have it");
    } else if (button("Next", "The next frame has it, and shows", shown.index + 1 < shown.clip.frameCount())) {
        SetItem edit = session.setItem(key, value, {Scope::Frames, session.reachOf(key.kind).allDirections});
        edit.frames = {shown.index + 1};
        session.ask(edit, [&session] { session.preview.step(1); });
    }
    offer("Clip##give", {Scope::Clip}, "Every frame of the clip has it");
    if (!shown.target.directional.empty())
        offer("Directions", {Scope::Frames, true}, "These frames have it in every direction");
    offer("Sheet##give", {Scope::Sheet}, "Every frame without one of its own has it");
}

void layOutOrigin(const Origin& origin) {
    if (origin.kind == Origin::Kind::Art)
        paragraph("It comes from the art. A change writes an override.", colors::warning);
    if (origin.kind == Origin::Kind::OtherClip)
        paragraph(detail::text("It comes from ", origin.entry, ", which has this picture too."));
}

} // namespace

void layOutItemFields(Session& session, const ChosenItem& chosen) {
    const ItemKey key = chosen.key;
    ItemValue value = session.itemValue(key);
    const bool isThere = !isNothing(value);
    const bool isNamed = key.kind == ItemKind::Boxes || key.kind == ItemKind::Point;
    heading(key.kind == ItemKind::Boxes   ? "Box"
            : key.kind == ItemKind::Point ? "Point"
            : key.kind == ItemKind::Pivot ? "Pivot"
                                          : "Move");
    if (isNamed && !isThere) return paragraph(detail::text("This frame has no ", key.name, '.'));
    if (isNamed) {
        if (const auto typed = textField("Item name", key.name, -FLT_MIN))
            session.ask(RenameItem{session.shown->target.clip, session.shown->index, key, *typed},
                        [&session, renamed = ChosenItem{{key.kind, *typed}, chosen.box}] { session.choose(renamed); });
        if (ImGui::IsItemActivated()) session.preview.pause();
    }
    if (!isThere) value = sf::Vector2f();
    if (valueFields(session, value, chosen.box)) session.ask(session.setItem(key, value));
    if (!isThere) return;
    if (auto* point = std::get_if<Point>(&value)) {
        if (checkbox("Behind", point->behind, "What is carried here is drawn behind the sprite"))
            session.ask(session.setItem(key, value));
        ImGui::SameLine();
        layOutCarrying(session, key.name);
    }
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2(px(4), ImGui::GetStyle().FramePadding.y));
    layOutCopying(session, key, value);
    ImGui::PopStyleVar();

    if (button("Copy", "To paste on other frames, directions or clips (Ctrl+C)")) copyItem(session);
    ImGui::SameLine(0, px(3));
    if (button("Mirror", "To the other side of the pivot"))
        session.ask(session.setItem(key, mirroredItem(value, key, session.shown->frame())));
    ImGui::SameLine(0, px(3));
    const Origin origin = session.originOf(key);
    if (button("Revert", "Drop the clip's own, so that what the sheet or the art says shows again",
               origin.kind == Origin::Kind::Frames || origin.kind == Origin::Kind::Clip)) {
        SetItem edit = session.setItem(key, {},
                                       {origin.kind == Origin::Kind::Clip ? Scope::Clip : Scope::Frames,
                                        origin.entry != session.shown->target.clip});
        edit.reverts = true;
        session.ask(edit);
    }
    ImGui::SameLine(0, px(3));
    if (button("Remove", "Take it off (Delete)")) removeChosen(session);
    layOutOrigin(origin);
}

} // namespace flipbook::tool
