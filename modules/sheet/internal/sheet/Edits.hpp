#pragma once

#include <sheet/Compiler.hpp>

namespace flipbook::detail {

/// The recipe that calls in code fill. Each function hands one step to the compiler, and if that takes it, keeps it in
/// place of the steps that it supersedes, so that making one on every frame costs no memory.
class Edits {
public:
    /// For a clip from Compiler::clipOf, which has checked it.
    void add(Compiler& sheet, const ClipRecipe& clip);
    void add(Compiler& sheet, const Change& change);
    void add(Compiler& sheet, const Rule& rule);

    [[nodiscard]] bool empty() const { return m_count == 0; }
    [[nodiscard]] Recipe recipe() const;

private:
    template <class Step> struct Kept {
        std::uint64_t order = 0;
        Step step;
    };
    /// What a change sets: its clip, its kind, its frames or picture, and its name. It supersedes one that sets the
    /// same.
    using Target = std::tuple<std::optional<std::string>, std::array<std::size_t, 5>, PictureId, std::string>;

    static Target targetOf(const Change& change);
    void keep(Kept<Change> change);
    /// Removes the changes that name the clip.
    std::vector<Kept<Change>> take(const std::string& clip);

    std::uint64_t m_count = 0;
    std::map<std::string, Kept<ClipRecipe>> m_clips;
    std::map<Target, Kept<Change>> m_changes;
    std::map<std::pair<std::string, std::string>, Kept<Rule>> m_rules;
};

} // namespace flipbook::detail
