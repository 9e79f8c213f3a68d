// Animations that only the names of their frames imply.
#pragma once

#include "SheetBuilder.hpp"

namespace flipbook::formats {

/// "run_07.png" is frame 7 of "run".
struct NumberedName {
    std::string_view stem;
    std::optional<std::uint64_t> number;

    friend auto operator<=>(const NumberedName&, const NumberedName&) = default;
};

/// Adobe appends four digits to a symbol's name, even to one that ends in a digit.
enum class Numbering { Plain, Adobe };

bool hasImageExtension(std::string_view name);

NumberedName splitName(std::string_view name, Numbering numbering = Numbering::Plain);

/// Adobe if every numbered frame fits that scheme.
Numbering guessNumbering(const std::vector<SheetFrame>& frames);

/// Frames gathered by the stems of their names, which must outlive it.
class Groups {
public:
    void add(const NumberedName& name, std::size_t frame);
    /// A clip for each stem, in the order first seen, of its frames sorted by number.
    /// `timed` has the duration and markers of every frame, or is empty if the file has none.
    void addClips(SheetBuilder& sheet, const ClipFrames& timed = {}) &&;

private:
    struct Group {
        std::string_view stem;
        std::vector<std::pair<std::optional<std::uint64_t>, std::size_t>> members{}; ///< Number and frame.
    };
    std::vector<Group> m_groups;
    std::unordered_map<std::string_view, std::size_t> m_groupOfStem;
};

/// Makes Groups, and then clips, of the frames that no clip uses yet.
void groupByName(SheetBuilder& sheet, Numbering numbering = Numbering::Plain, const ClipFrames& timed = {});

} // namespace flipbook::formats
