// Animations that only the names of their frames imply.
#pragma once

#include <formats/SheetBuilder.hpp>

namespace flipbook::formats {

/// "run_07.png" is frame 7 of "run".
struct NumberedName {
    std::string_view stem;
    std::optional<std::uint64_t> number;
};

/// Adobe appends four digits to a symbol's name, even to one that ends in a digit.
enum class Numbering { Plain, Adobe };
constexpr std::size_t adobeDigits = 4;

/// What may stand between a stem and its number.
constexpr std::string_view namePunctuation = "_- ./\\:#";

constexpr bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

/// The extensions are in lower case, with no dot.
bool hasExtension(std::string_view name, std::initializer_list<std::string_view> extensions);
bool hasImageExtension(std::string_view name);
/// Drops all those of images and drawings: "01.png.png" is "01".
std::string_view withoutExtensions(std::string_view name);
/// Closes the gap that the part leaves, with any brackets and separators around it.
std::string withoutPart(std::string_view name, std::size_t first, std::size_t end);
/// Without the punctuation at its end, as a stem is.
std::string_view asStem(std::string_view name);
std::size_t trailingDigits(std::string_view name);
std::uint64_t numberOf(std::string_view digits);
/// A stem that is empty makes the clip "default".
std::string clipNameOf(std::string_view stem);

/// Splits off one extension and a number at the end.
NumberedName splitName(std::string_view name, Numbering numbering = Numbering::Plain);

/// "walk2_left.png" is frame 2 of "walk_left".
struct FrameName {
    std::string stem;
    std::optional<std::uint64_t> number{};
};

/// Finds the number in each name: at its end if that makes a run with other names, and else wherever the names vary.
std::vector<FrameName> readFrameNames(const std::vector<std::string_view>& names);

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

/// Makes a clip for each of Adobe's symbols in a sheet that has no clips yet. If the frames are named in another way,
/// it groups them as groupByName() does. `byAdobe` is whether the file says so.
void groupBySymbol(SheetBuilder& sheet, bool byAdobe, const ClipFrames& timed = {});

/// Makes Groups, and then clips, of the frames that no clip uses yet.
void groupByName(SheetBuilder& sheet, const ClipFrames& timed = {});

} // namespace flipbook::formats
