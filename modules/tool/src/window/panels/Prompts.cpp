#include "window/panels/Panels.hpp"
#include <support/Text.hpp>

namespace flipbook::tool {
namespace {

constexpr ImGuiWindowFlags floating =
    ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove;

bool beginDialog(const char* name, ImVec2 at, ImVec2 pivot, bool isWanted) {
    if (isWanted && !ImGui::IsPopupOpen(name)) ImGui::OpenPopup(name);
    ImGui::SetNextWindowPos(at, ImGuiCond_Always, pivot);
    ImGui::SetNextWindowSize({px(360), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(6));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, px(1.5F));
    ImGui::PushStyleColor(ImGuiCol_Border, colors::accent);
    const bool isOpen = ImGui::BeginPopupModal(name, nullptr, floating);
    ImGui::PopStyleColor();
    ImGui::PopStyleVar(2);
    if (!isOpen || isWanted) return isOpen;
    ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    return false;
}

void layOutConflict(Session& session) {
    const bool isBroken = !session.error().empty();
    if (!isBroken)
        paragraph("Another program has changed the sheet file, and there is unsaved work here.", colors::warning);
    if (!isBroken && button("Load the file", "Undo brings your work back"))
        session.later([&session] { session.document->takeTheirs(); });
    if (!isBroken) ImGui::SameLine();
    if (button("Keep mine", "The next save replaces the file with what shows here"))
        session.later([&session] { session.document->keepMine(); });
}

void answer(Session& session, const std::string& text) {
    session.later([&session, text] {
        // Accepting may ask a further question.
        Question asked = *std::exchange(session.question, {});
        try {
            asked.accept(text);
        } catch (const std::exception& error) {
            asked.refusal = error.what();
            asked.isNew = true;
            session.question = asked;
        }
    });
}

} // namespace

void layOutNews(Session& session, const ImRect& stage) {
    const bool hasConflict = session.document && session.document->hasConflict();
    const bool hasRefusal = session.notice && session.notice->isError;
    const bool hasWarnings = session.showsWarnings && !session.warnings.empty();
    if (!hasConflict && !hasRefusal && !hasWarnings && session.error().empty()) return;
    ImGui::SetNextWindowPos(stage.Min + ImVec2(px(8), px(8)));
    ImGui::SetNextWindowSizeConstraints({stage.GetWidth() - px(16), 0},
                                        {stage.GetWidth() - px(16), stage.GetHeight() / 2});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(6));
    // Unless it has buttons, clicks go through it to the stage.
    ImGui::Begin("News", nullptr,
                 floating | ImGuiWindowFlags_NoFocusOnAppearing | (hasConflict ? 0 : ImGuiWindowFlags_NoInputs));
    ImGui::PopStyleVar();
    if (hasRefusal) paragraph(session.notice->text, colors::error);
    if (!session.error().empty()) paragraph(session.error(), colors::error);
    if (hasConflict) layOutConflict(session);
    for (const std::string& warning : session.warnings)
        if (hasWarnings) paragraph(warning, colors::warning);
    ImGui::End();
}

void layOutQuestion(Session& session, const ImRect& stage) {
    if (!beginDialog("Question", {stage.GetCenter().x, stage.Max.y + px(4)}, {0.5F, 0}, session.question.has_value()))
        return;
    Question& question = *session.question;
    paragraph(question.title, colors::ink);
    if (std::exchange(question.isNew, false)) ImGui::SetKeyboardFocusHere();
    const bool isEntered = liveTextField("Answer", question.answer, px(216), "");
    ImGui::SameLine();
    std::optional<std::string> given;
    if (toggle("OK", true, "Enter") || isEntered) given = question.answer;
    ImGui::SameLine();
    const bool isCancelled = button("Cancel", "Esc") || ImGui::IsKeyPressed(ImGuiKey_Escape);
    for (std::size_t place = 0; place < question.suggestions.size(); ++place) {
        const std::string& name = question.suggestions[place];
        const ImVec2 padding = ImGui::GetStyle().FramePadding;
        if (place > 0) ImGui::SameLine();
        if (ImGui::GetContentRegionAvail().x < widthOf(name) + 2 * padding.x) ImGui::NewLine();
        ImGui::PushID(static_cast<int>(place));
        if (ImGui::Button("##name", {widthOf(name) + 2 * padding.x, 0})) given = name;
        drawText(ImGui::GetItemRectMin() + padding, name, colorOfName(name));
        ImGui::PopID();
    }
    if (!question.refusal.empty()) paragraph(question.refusal, colors::error);
    if (isCancelled) session.question.reset();
    else if (given) answer(session, *given);
    ImGui::EndPopup();
}

void layOutClosing(Session& session, Closing& closing) {
    if (closing == Closing::Asking) session.question.reset();
    if (!beginDialog("Closing", ImGui::GetIO().DisplaySize / 2, {0.5F, 0.5F}, closing == Closing::Asking)) return;
    paragraph(detail::text("Save the changes to ", detail::toUtf8(session.path().filename()), '?'), colors::ink);
    ImGui::Spacing();
    if (toggle("Save and close", true, "Enter") || ImGui::IsKeyPressed(ImGuiKey_Enter)) {
        closing = Closing::No;
        session.later([&session, &closing] {
            session.document->save();
            closing = Closing::Done;
        });
    }
    ImGui::SameLine();
    if (button("Close unsaved", "")) closing = Closing::Done;
    ImGui::SameLine();
    if (button("Keep editing", "Esc") || ImGui::IsKeyPressed(ImGuiKey_Escape)) closing = Closing::No;
    ImGui::EndPopup();
}

} // namespace flipbook::tool
