#include "edit/Spelling.hpp"
#include "window/panels/Panels.hpp"

#include <algorithm>
#include <array>

namespace flipbook::tool {
namespace {

/// `other` stands first, for a rule's "*" or for no clip.
bool clipField(const Session& session, const char* name, std::string& clip, const char* other, const char* spelling) {
    const std::vector<ListedClip>& clips = session.preview.clips();
    const auto chosen = dropDown(name, clip == spelling ? other : clip, -FLT_MIN, [&] {
        std::vector<std::string> names{other};
        for (const ListedClip& row : clips) names.push_back(row.name);
        return names;
    });
    if (chosen) clip = *chosen == 0 ? spelling : clips[*chosen - 1].name;
    return chosen.has_value();
}

bool momentField(const Sheet& sheet, Transition& rule) {
    const auto windows = [&] {
        std::set<std::string> names;
        for (const SheetClip& clip : rule.from == "*" ? std::vector(sheet.clips().begin(), sheet.clips().end())
                                                      : std::vector{sheet.clip(rule.from)})
            for (const ClipWindow& window : clip.windows()) names.insert(window.name);
        return std::vector(names.begin(), names.end());
    };
    const auto choices = [&] {
        std::vector<std::string> all{"as with no rule", "at the end of the pass"};
        for (const std::string& name : windows()) all.push_back("in the window " + name);
        return all;
    };
    const std::string shown = !rule.window.empty() ? "in the window " + rule.window
                              : rule.finishPass    ? "at the end of the pass"
                                                   : "as with no rule";
    const auto chosen = dropDown("Leaves", shown, -FLT_MIN, choices);
    if (!chosen) return false;
    rule.finishPass = *chosen == 1;
    rule.window = *chosen > 1 ? windows()[*chosen - 2] : "";
    return true;
}

void layOutRule(Session& session, const Transition& old) {
    Transition rule = old;
    ImGui::TableNextColumn();
    if (button("Try", "Play the first clip and ask for the other, as a game would"))
        session.later([&session, old] { session.preview.tryRule(old); });
    ImGui::PushItemFlag(ImGuiItemFlags_Disabled, !session.canEdit());
    ImGui::TableNextColumn();
    // The window was one of the old clip.
    if (clipField(session, "From", rule.from, "any clip", "*") && rule.from != old.from) rule.window.clear();
    ImGui::TableNextColumn();
    clipField(session, "To", rule.to, "any clip", "*");
    ImGui::TableNextColumn();
    momentField(session.preview.sheet(), rule);
    ImGui::TableNextColumn();
    clipField(session, "Via", rule.via, "nothing", "");
    ImGui::TableNextColumn();
    checkbox("##keepPhase", rule.keepPhase, "Start the new clip at the fraction that the old one had reached");
    ImGui::TableNextColumn();
    checkbox("##atOnce", rule.atOnce, "Let select cut a one-shot short");
    ImGui::PopItemFlag();
    ImGui::TableNextColumn();
    if (!session.canEdit()) return;
    if (rule != old) session.ask(SetRule{old, rule});
    if (!placeOfRule(session.document->json(), old)) caption("art");
    else if (iconButton("Remove rule", Icon::Cross, "Remove the rule")) session.ask(SetRule{old, {}});
}

/// From the clip that shows, to the first that it has no rule for.
void addRule(Session& session) {
    const std::string& from = session.shown->clip.name();
    std::vector<std::string> others{"*"};
    for (const ListedClip& row : session.preview.clips()) others.push_back(row.name);
    for (const Transition& rule : session.shown->sheet.transitions())
        if (rule.from == from) std::erase(others, rule.to);
    session.ask(SetRule{{}, Transition{.from = from, .to = others.empty() ? "*" : others.front(), .finishPass = true}});
}

} // namespace

void layOutRules(Session& session, const ImRect& area) {
    beginPanel("Rules", area);
    const std::span<const Transition> rules = session.shown->sheet.transitions();
    // A new rule is the last, and is scrolled to.
    int& lastCount = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("count"), static_cast<int>(rules.size()));
    const bool hasGrown = std::exchange(lastCount, static_cast<int>(rules.size())) < std::ssize(rules);
    if (ImGui::BeginTable("rules", 8, ImGuiTableFlags_SizingFixedFit)) {
        constexpr std::array<std::pair<const char*, float>, 8> columns{{{"", 62},
                                                                        {"From", 155},
                                                                        {"To", 155},
                                                                        {"Leaves", 205},
                                                                        {"By way of", 145},
                                                                        {"Keep phase", 88},
                                                                        {"At once", 58},
                                                                        {"", 26}}};
        for (const auto& [name, width] : columns) ImGui::TableSetupColumn(name, 0, px(width));
        for (const auto& [name, width] : columns) {
            ImGui::TableNextColumn();
            if (ImGui::TableGetColumnIndex() > 0) caption(name);
            else if (session.canEdit() && button("+ Rule", "Add a rule from the clip that shows")) addRule(session);
        }
        ImGuiListClipper clipper;
        for (clipper.Begin(static_cast<int>(rules.size())); clipper.Step();) {
            for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
                ImGui::PushID(row);
                ImGui::TableNextRow();
                layOutRule(session, rules[static_cast<std::size_t>(row)]);
                ImGui::PopID();
            }
        }
        ImGui::EndTable();
    }
    if (hasGrown) ImGui::SetScrollHereY(1);
    if (rules.empty())
        paragraph(
            "There are no rules. A rule says when a sprite may leave one clip for another: in a combo's window, at the "
            "end of a stride, or by way of a landing.");
    ImGui::End();
}

} // namespace flipbook::tool
