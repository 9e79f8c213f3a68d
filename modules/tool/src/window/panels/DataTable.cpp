#include "edit/Draft.hpp"
#include "window/panels/Panels.hpp"
#include <formats/Strings.hpp>
#include <support/Text.hpp>

#include <iomanip>

namespace flipbook::tool {
namespace {

/// A text that would read as a number is shown, and typed, in quotes.
std::string spellDatum(const ItemValue& value) {
    if (const auto* number = std::get_if<double>(&value)) return detail::text(std::setprecision(15), *number);
    const auto& words = std::get<std::string>(value);
    return formats::parseNumber(formats::trimmed(words)) || words.starts_with('"') ? detail::inQuotes(words) : words;
}

ItemValue readDatum(const std::string& typed) {
    if (const auto number = formats::parseNumber(formats::trimmed(typed))) return *number;
    const bool isQuoted = typed.size() > 1 && typed.starts_with('"') && typed.ends_with('"');
    return isQuoted ? typed.substr(1, typed.size() - 2) : typed;
}

std::vector<std::string> scopeNames() {
    return {"frame", "clip", "sheet"};
}

/// What the art gives to each frame by itself is overridden for one frame.
Reach reachFrom(const Origin& origin, const Shown& shown, const ItemKey& key) {
    const bool allDirections = origin.entry != shown.target.clip;
    if (origin.kind == Origin::Kind::Sheet) return {Scope::Sheet, allDirections};
    bool isForClip = origin.kind == Origin::Kind::Clip || origin.kind == Origin::Kind::Art;
    for (std::size_t frame = 0; isForClip && frame < shown.clip.frameCount(); ++frame)
        isForClip = valueOf(shown.frameAt(frame), key) == valueOf(shown.frame(), key);
    return {isForClip ? Scope::Clip : Scope::Frames, allDirections && origin.kind != Origin::Kind::Art};
}

void askForDatum(Session& session) {
    session.preview.pause();
    const SetItem edit = session.setItem({ItemKind::Data}, {}, {session.range ? Scope::Frames : Scope::Clip, true});
    std::set<std::string> names;
    for (const SheetFrame& frame : session.shown->sheet.frames())
        for (const FrameValue& datum : frame.data)
            if (names.size() < 12) names.insert(datum.name);
    const auto askForValue = [&session, edit](const std::string& name) {
        checkName(name);
        const auto accept = [&session, named = edit, name](const std::string& typed) mutable {
            named.key.name = name;
            named.value = readDatum(typed);
            session.apply(named);
        };
        session.question = {"Give a number or a text for " + name, "", accept};
    };
    session.question = {"Name the data", "damage", askForValue, {names.begin(), names.end()}};
}

} // namespace

void DataTable::layOutRow(Session& session, const ItemKey& key) {
    const ItemValue value = session.itemValue(key);
    ImGui::TableNextColumn();
    if (!session.canEdit()) {
        label(key.name, colors::faint);
        ImGui::TableNextColumn();
        return label(spellDatum(value));
    }
    const auto holdStill = [&] { ImGui::IsItemActivated() ? session.preview.pause() : void(); };
    if (const auto typed = textField("name", key.name, -FLT_MIN))
        session.ask(RenameItem{session.shown->target.clip, session.shown->index, key, *typed});
    holdStill();

    // A change goes to where the value is from, unless the user has chosen otherwise.
    const Origin origin = session.originOf(key);
    const auto chosen = m_scopes.find(key.name);
    Reach reach = reachFrom(origin, *session.shown, key);
    if (chosen != m_scopes.end()) reach.scope = chosen->second;

    ImGui::TableNextColumn();
    if (const auto typed = textField("value", spellDatum(value), -FLT_MIN))
        session.ask(session.setItem(key, readDatum(*typed), reach));
    notePlace("value of " + key.name, (ImGui::GetItemRectMin() + ImGui::GetItemRectMax()) / 2);
    holdStill();
    ImGui::TableNextColumn();
    const std::string where =
        chosen == m_scopes.end() ? originName(origin) : scopeNames()[static_cast<std::size_t>(reach.scope)];
    if (const auto place = dropDown("where", where, -FLT_MIN, scopeNames)) {
        const bool widens = static_cast<Scope>(*place) > reach.scope;
        m_scopes[key.name] = reach.scope = static_cast<Scope>(*place);
        if (widens) session.ask(session.setItem(key, value, reach));
    }
    tip("What a change to the value is for");
    ImGui::TableNextColumn();
    if (iconButton("remove", Icon::Cross, "Remove it")) session.ask(session.setItem(key, {}, reach));
}

void DataTable::layOut(Session& session) {
    const Shown& shown = *session.shown;
    if (std::exchange(m_clip, shown.clip.name()) != shown.clip.name()) m_scopes.clear();
    if (shown.frame().data.empty() && !session.canEdit()) return;
    heading("Data");
    if (ImGui::BeginTable("data", session.canEdit() ? 4 : 2)) {
        ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthStretch, 1.1F);
        ImGui::TableSetupColumn("value", ImGuiTableColumnFlags_WidthStretch, 1);
        if (session.canEdit()) {
            ImGui::TableSetupColumn("where", ImGuiTableColumnFlags_WidthFixed, px(72));
            ImGui::TableSetupColumn("remove", ImGuiTableColumnFlags_WidthFixed, ImGui::GetFrameHeight());
        }
        for (const ItemKey& key : itemsOf(shown.frame())) {
            if (key.kind != ItemKind::Data) continue;
            // By its hash, since Dear ImGui reads "###" in a text as an order.
            ImGui::PushID(static_cast<int>(std::hash<std::string>()(key.name)));
            layOutRow(session, key);
            ImGui::PopID();
        }
        ImGui::EndTable();
    }
    if (session.canEdit() && button("+ Data", "A number or a text for the game to read, such as damage or a sound"))
        askForDatum(session);
}

} // namespace flipbook::tool
