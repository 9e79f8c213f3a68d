#include "window/stage/ClipStage.hpp"

#include "window/Actions.hpp"
#include <support/Text.hpp>

#include <cmath>

namespace flipbook::tool {
namespace {

/// Where the sprite is at the start of each frame, and at the end.
std::vector<sf::Vector2f> pathOf(const Session& session) {
    const Shown& shown = *session.shown;
    const sf::Vector2f mirroring = mirroringOf(session);
    const ItemValue shownMove = session.itemValue({ItemKind::Move});
    std::vector<sf::Vector2f> path(1);
    for (std::size_t frame = 0; frame < shown.clip.frameCount(); ++frame) {
        const auto* dragged = frame == shown.index ? std::get_if<sf::Vector2f>(&shownMove) : nullptr;
        const sf::Vector2f move = dragged ? *dragged : shown.frameAt(frame).move;
        path.push_back(path.back() + sf::Vector2f(move.x * mirroring.x, move.y * mirroring.y));
    }
    return path;
}

/// A line through the pivot, whose marks pass by as the sprite moves.
void paintGround(const Camera& camera, const ImRect& area, sf::Vector2f origin) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 start = camera.toScreen(origin);
    const ImU32 color = withAlpha(colors::ink, 60);
    list.AddRectFilled({area.Min.x, start.y}, {area.Max.x, start.y + 1}, color);
    const float gap = std::max(8 * camera.zoom(), px(16));
    const float first = area.Min.x + std::fmod(start.x - area.Min.x, gap);
    for (int mark = 0; mark <= static_cast<int>(area.GetWidth() / gap) + 1; ++mark) {
        const float x = std::floor(first + gap * static_cast<float>(mark));
        list.AddRectFilled({x, start.y}, {x + 1, start.y + px(6)}, color);
    }
}

void paintPixelGrid(const ImRect& frame, const ImRect& area, float zoom) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImU32 color = IM_COL32(128, 128, 128, 56);
    for (int line = 1; line < static_cast<int>(std::max(frame.GetWidth(), frame.GetHeight()) / zoom); ++line) {
        const ImVec2 at = frame.Min + ImVec2(zoom, zoom) * static_cast<float>(line);
        if (at.x < frame.Max.x && at.x > area.Min.x && at.x < area.Max.x)
            list.AddRectFilled({at.x, frame.Min.y}, {at.x + 1, frame.Max.y}, color);
        if (at.y < frame.Max.y && at.y > area.Min.y && at.y < area.Max.y)
            list.AddRectFilled({frame.Min.x, at.y}, {frame.Max.x, at.y + 1}, color);
    }
}

void paintCompass(const Compass& compass, const ImRect& area) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(area.Min, area.Max, withAlpha(colors::panel, 230), px(6));
    for (std::size_t index = 0; index < compass.looks.size(); ++index) {
        const auto direction = static_cast<Direction>(index);
        if (compass.lookOf(direction) == Compass::Look::Missing) continue;
        const ImVec2 at = area.GetCenter() + toImGui(stepOf(direction)) * px(22);
        const ImU32 color = direction == compass.shown ? colors::accent : colors::faint;
        const ImVec2 along = toImGui(stepOf(direction)) * px(7) * ImInvLength(toImGui(stepOf(direction)), 1);
        const ImVec2 across(-along.y, along.x);
        if (compass.lookOf(direction) == Compass::Look::Mirrored)
            list.AddTriangle(at + along, at - along + across, at - along - across, color, px(1.5F));
        else list.AddTriangleFilled(at + along, at - along + across, at - along - across, color);
        notePlace(detail::text("face ", nameOf(direction)), at);
    }
}

/// As AnimatedSprite::placeOn() puts it.
void paintCarried(const Session& session, Pictures& pictures, const Placement& place, bool behind) {
    if (!session.carried) return;
    const ItemValue value = session.itemValue({ItemKind::Point, session.carried->point});
    const auto* point = std::get_if<Point>(&value);
    if (!point || point->behind != behind) return;
    const Sheet& sheet = session.carried->preview.sheet();
    const std::size_t frame = session.carried->preview.player().current();
    const sf::Vector2f pivot = sheet.frames()[frame].pivot.value_or(sf::Vector2f());
    pictures.draw(sheet, frame,
                  [&](sf::Vector2f at) { return place(point->position + rotated(at - pivot, point->angle)); });
}

/// The frame before is red and the one after is green. With the move tool, each lies where it starts.
void paintNeighbours(const Session& session, Pictures& pictures, const Placement& place,
                     const std::vector<sf::Vector2f>& path) {
    const Shown& shown = *session.shown;
    const std::size_t count = shown.clip.frameCount();
    const bool travels = session.tool == Tool::Move;
    const auto paint = [&](std::size_t frame, sf::Vector2f position, ImU32 tint) {
        const Placement there{place.camera, shown.frameAt(frame), place.mirroring, travels ? position : sf::Vector2f()};
        pictures.draw(shown.sheet, shown.clip.value(frame), there, tint);
    };
    if (session.showsOnionSkin && count > 1) {
        const std::size_t before = (shown.index + count - 1) % count;
        paint(before, path[before], IM_COL32(255, 110, 110, 110));
        paint((shown.index + 1) % count, path[shown.index + 1], IM_COL32(110, 255, 150, 110));
    } else if (travels && !session.preview.isMoving()) {
        paint(shown.index, path[shown.index + 1], IM_COL32(255, 255, 255, 90));
    }
}

} // namespace

/// The picture stands still through a turn, as it would in a game.
void ClipStage::aimCamera(const Session& session, const ImRect& area, const std::vector<sf::Vector2f>& path) {
    const Shown& shown = *session.shown;
    const bool travels = session.tool == Tool::Move;
    const std::string boundsAreFor = detail::text(session.revision(), session.flipX, session.flipY, travels,
                                                  travels ? mirroringOf(session).x : 0, shown.clip.name());
    if (m_drag == Drag::Idle && std::exchange(m_boundsAreFor, boundsAreFor) != boundsAreFor) {
        m_bounds = {FLT_MAX, FLT_MAX, -FLT_MAX, -FLT_MAX};
        const sf::Vector2f flip(session.flipX ? -1.F : 1.F, session.flipY ? -1.F : 1.F);
        for (const std::size_t frame : picturesOf(session.preview.player())) {
            for (const float side : {flip.x, shown.compass ? -flip.x : flip.x}) {
                const Placement place{camera, shown.sheet.frames()[frame], {side, flip.y}};
                m_bounds.Add(toImGui(place.toPlane({})));
                m_bounds.Add(toImGui(place.toPlane(sf::Vector2f(place.frame.size))));
            }
        }
        const ImRect still = m_bounds;
        for (const sf::Vector2f stop : path)
            if (travels) m_bounds.Add(ImRect(still.Min + toImGui(stop), still.Max + toImGui(stop)));
        // The path's numbers lie below the ground.
        if (travels) m_bounds.Max.y += still.GetHeight() / 8;
    }
    camera.aim(area, m_bounds);
}

void ClipStage::takeMouse(Session& session, const Placement& place, const std::vector<ImVec2>& stops,
                          const ImRect& compass) {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemActivated() && ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        if (session.shown->compass && compass.Contains(io.MousePos)) m_drag = Drag::Compass;
        else m_drag = session.canEdit() && m_tools.press(session, place, stops) ? Drag::Item : Drag::Picture;
        if (m_drag == Drag::Picture && session.canEdit()) session.choose({});
    } else if (!ImGui::IsItemActive()) {
        if (m_drag == Drag::Item && ImGui::IsMouseReleased(ImGuiMouseButton_Left)) m_tools.release(session, place);
        m_drag = Drag::Idle;
    } else if (m_drag == Drag::Item) {
        m_tools.drag(session, place);
    } else if (m_drag == Drag::Picture) {
        camera.pan(io.MouseDelta);
    }
    if (m_drag == Drag::Compass) session.preview.face(toSfml(io.MousePos - compass.GetCenter()));
    camera.followMouse();
}

void ClipStage::layOut(Session& session, Pictures& pictures, const ImRect& area) {
    const Shown& shown = *session.shown;
    const std::vector<sf::Vector2f> path = pathOf(session);
    aimCamera(session, area, path);
    beginStage(area, backdropColor(session.backdrop));
    ImDrawList& list = *ImGui::GetWindowDrawList();

    // The sprite travels with the move tool, and otherwise the ground does.
    const bool travels = session.tool == Tool::Move;
    const sf::Vector2f travelled =
        path[shown.index] + (path[shown.index + 1] - path[shown.index]) * static_cast<float>(shown.fraction);
    const Placement place{camera, shown.frame(), mirroringOf(session), travels ? travelled : sf::Vector2f()};
    const ImRect frame = place({{}, sf::Vector2f(shown.frame().size)});
    list.AddRectFilled(frame.Min, frame.Max, IM_COL32(0, 0, 0, 36));
    const sf::Vector2f feet = shown.frame().pivot ? sf::Vector2f() : sf::Vector2f(shown.frame().size);
    const sf::Vector2f ground(feet.x / 2, feet.y);
    if (shown.frame().pivot || travels) paintGround(camera, area, place.position - travelled + ground);

    paintNeighbours(session, pictures, place, path);
    paintCarried(session, pictures, place, true);
    pictures.draw(shown.sheet, shown.clip.value(shown.index), place);
    paintCarried(session, pictures, place, false);
    if (camera.zoom() >= px(8) && !session.preview.isMoving()) paintPixelGrid(frame, area, camera.zoom());

    std::vector<ImVec2> stops;
    for (const sf::Vector2f stop : path)
        if (travels) stops.push_back(camera.toScreen(stop + ground));
    if (session.showsItems) paintItems(session, place);
    if (travels) paintPath(stops, shown.index);
    if (session.question && session.question->box) paintNewBox(*session.question->box, place);
    const ImRect compass(area.Max - ImVec2(px(84), px(84)), area.Max - ImVec2(px(10), px(10)));
    if (shown.compass) paintCompass(*shown.compass, compass);
    notePlace("frame top left", place(sf::Vector2f()));
    notePlace("frame pixel", place(sf::Vector2f(1, 1)));

    if (ImGui::IsItemHovered() && shown.compass && compass.Contains(ImGui::GetMousePos())) {
        tip("Turn (A, D). A hollow arrow is a mirrored side");
    } else if (ImGui::IsItemHovered() || m_drag == Drag::Item) {
        const sf::Vector2f at = place.pixelAt(ImGui::GetMousePos());
        const sf::Vector2f pixel(std::floor(at.x), std::floor(at.y));
        const ImRect square = place({pixel, {1, 1}});
        if (camera.zoom() >= 4 && m_drag == Drag::Idle)
            list.AddRect(square.Min, square.Max, withAlpha(colors::ink, 170));
        session.hint = detail::text("x ", pixel.x, "   y ", pixel.y);
    }
    takeMouse(session, place, stops, compass);
    ImGui::End();
}

} // namespace flipbook::tool
