#pragma once

#include <sheet/Recipe.hpp>

namespace flipbook::detail {

/// A sheet's transitions, found by the pair of clips that they join.
class Rules {
public:
    /// Adds the rule, or replaces the one for its pair. Rules with a scope stand side by side.
    void put(const Rule& rule);
    /// Both named wins, then a named `to`, then a named `from`. Null if no rule applies.
    [[nodiscard]] const Transition* find(std::string_view from, std::string_view to) const;

    [[nodiscard]] std::span<const Transition> all() const { return m_rules; }
    [[nodiscard]] Rule at(std::size_t index) const { return {m_rules[index], m_scopes[index]}; }
    /// Those that ask for nothing, and set no other rule aside.
    [[nodiscard]] std::vector<const Transition*> withoutEffect() const;

private:
    [[nodiscard]] const Transition* findWritten(std::string_view ruleFrom, std::string_view ruleTo,
                                                std::string_view from, std::string_view to) const;

    std::vector<Transition> m_rules;
    std::vector<std::shared_ptr<const NameSet>> m_scopes; ///< One for each rule.
    ByName<ByName<std::vector<std::size_t>>> m_places;    ///< In m_rules: by `from`, then by `to`.
    std::set<std::size_t> m_empty;                        ///< The places of those that ask for nothing.
};

} // namespace flipbook::detail
