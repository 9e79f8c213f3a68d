#include <sheet/Rules.hpp>

#include <algorithm>

namespace flipbook::detail {

void Rules::put(const Rule& rule) {
    std::vector<std::size_t>& places = m_places[rule.from][rule.to];
    if (rule.scope || places.empty() || (places.size() > 1 && m_scopes[places.back()])) {
        places.push_back(m_rules.size());
        m_rules.emplace_back();
        m_scopes.emplace_back();
    }
    m_rules[places.back()] = static_cast<const Transition&>(rule);
    m_scopes[places.back()] = rule.scope;
    if (rule == Transition{rule.from, rule.to}) m_empty.insert(places.back());
    else m_empty.erase(places.back());
}

const Transition* Rules::findWritten(std::string_view ruleFrom, std::string_view ruleTo, std::string_view from,
                                     std::string_view to) const {
    const auto byTo = m_places.find(ruleFrom);
    if (byTo == m_places.end()) return nullptr;
    const auto places = byTo->second.find(ruleTo);
    if (places == byTo->second.end()) return nullptr;
    const auto applies = [&](std::size_t place) {
        return !m_scopes[place] || (m_scopes[place]->contains(from) && m_scopes[place]->contains(to));
    };
    const auto latest = std::find_if(places->second.rbegin(), places->second.rend(), applies);
    return latest == places->second.rend() ? nullptr : &m_rules[*latest];
}

const Transition* Rules::find(std::string_view from, std::string_view to) const {
    if (m_rules.empty()) return nullptr;
    if (const Transition* rule = findWritten(from, to, from, to); rule || from == to) return rule;
    if (const Transition* rule = findWritten(anyClip, to, from, to)) return rule;
    if (const Transition* rule = findWritten(from, anyClip, from, to)) return rule;
    return findWritten(anyClip, anyClip, from, to);
}

std::vector<const Transition*> Rules::withoutEffect() const {
    std::vector<const Transition*> rules;
    for (const std::size_t place : m_empty) {
        const Transition& rule = m_rules[place];
        const auto setsAside = [&](std::string_view from, std::string_view to) {
            const auto byTo = m_places.find(from);
            return (from != rule.from || to != rule.to) && byTo != m_places.end() && byTo->second.contains(to);
        };
        // One with a "*" may stand in the way of so many others that it is only taken for idle if they all are.
        const bool mayCount = rule.from == anyClip ? m_empty.size() < m_rules.size()
                                                   : setsAside(anyClip, rule.to) || setsAside(rule.from, anyClip) ||
                                                         setsAside(anyClip, anyClip);
        if (!mayCount || rule.from == rule.to) rules.push_back(&rule);
    }
    return rules;
}

} // namespace flipbook::detail
