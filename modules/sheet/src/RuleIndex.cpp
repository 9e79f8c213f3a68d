#include <sheet/RuleIndex.hpp>

namespace flipbook::detail {

void RuleIndex::put(SheetDescription& sheet, const Transition& rule, const std::shared_ptr<const NameSet>& scope) {
    auto& scopes = sheet.extras.ruleScopes;
    std::vector<std::size_t>& positions = m_positions[rule.from][rule.to];
    if (!scope && !positions.empty() && (positions.size() == 1 || !scopes.contains(positions.back()))) {
        sheet.transitions[positions.back()] = rule;
        scopes.erase(positions.back());
        return;
    }
    positions.push_back(sheet.transitions.size());
    sheet.transitions.push_back(rule);
    if (scope) scopes[positions.back()] = scope;
}

const Transition* RuleIndex::find(const SheetDescription& sheet, std::string_view from, std::string_view to) const {
    const auto written = [&](std::string_view ruleFrom, std::string_view ruleTo) -> const Transition* {
        const auto byTo = m_positions.find(ruleFrom);
        if (byTo == m_positions.end()) return nullptr;
        const auto found = byTo->second.find(ruleTo);
        if (found == byTo->second.end()) return nullptr;
        const auto& scopes = sheet.extras.ruleScopes;
        for (std::size_t i = found->second.size(); i-- > 0;) {
            const auto scope = scopes.find(found->second[i]);
            if (scope == scopes.end() || (scope->second->contains(from) && scope->second->contains(to)))
                return &sheet.transitions[found->second[i]];
        }
        return nullptr;
    };
    if (const Transition* rule = written(from, to); rule || from == to) return rule;
    if (const Transition* rule = written(anyClip, to)) return rule;
    if (const Transition* rule = written(from, anyClip)) return rule;
    return written(anyClip, anyClip);
}

} // namespace flipbook::detail
