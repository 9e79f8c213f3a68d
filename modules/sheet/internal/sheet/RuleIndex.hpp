#pragma once

#include <sheet/Names.hpp>
#include <sheet/SheetDescription.hpp>

namespace flipbook::detail {

/// In a rule, in place of a clip's name.
inline constexpr std::string_view anyClip = "*";

/// Finds the transitions of a description by the pair of clips that they join.
class RuleIndex {
public:
    /// Adds the rule to the description, or replaces the one for its pair. Rules with a scope stand side by side.
    void put(SheetDescription& sheet, const Transition& rule, const std::shared_ptr<const NameSet>& scope = {});
    /// Both named wins, then a named `to`, then a named `from`. Null if no rule applies.
    [[nodiscard]] const Transition* find(const SheetDescription& sheet, std::string_view from,
                                         std::string_view to) const;

private:
    ByName<ByName<std::vector<std::size_t>>> m_positions; ///< By `from`, then by `to`.
};

} // namespace flipbook::detail
