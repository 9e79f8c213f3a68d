// Which images of a folder are strips. Each image's pixels give a guess, and its name and neighbours settle it.
#include "folder/FolderImage.hpp"
#include "folder/Neighbours.hpp"
#include "grid/StripName.hpp"
#include "naming/Names.hpp"

#include <algorithm>
#include <span>

namespace flipbook::formats {
namespace {

constexpr std::string_view howToSayTheCell =
    ", put the cell in the name, as in \"Run (WxH).png\", or give the grid option (--grid WxH) or a sheet file";

/// An image that nothing says how to cut.
struct UncutImage {
    FolderImage* image = nullptr;
    CellGuess guess;
    std::optional<std::uint64_t> number{}; ///< In its name.
    bool isNumbered = false;               ///< Along with others.
    bool isFrame = false;                  ///< Those others are the frames of one clip.
};

using NumberedRun = std::vector<UncutImage*>;

std::vector<NumberedRun> numberedRuns(std::vector<UncutImage>& images) {
    std::vector<std::string_view> names;
    names.reserve(images.size());
    for (const UncutImage& each : images) names.emplace_back(each.image->name);
    const std::vector<FrameName> numbered = readFrameNames(names);
    std::map<std::string_view, NumberedRun> byStem;
    for (std::size_t index = 0; index < numbered.size(); ++index) {
        images[index].number = numbered[index].number;
        if (numbered[index].number) byStem[numbered[index].stem].push_back(&images[index]);
    }
    std::vector<NumberedRun> runs;
    for (auto& [stem, run] : byStem)
        if (run.size() > 1) runs.push_back(std::move(run));
    return runs;
}

template <class Test> bool holdsForMost(const NumberedRun& run, const Test& test) {
    const auto count = std::ranges::count_if(run, [&](const UncutImage* each) { return test(each->guess); });
    return static_cast<std::size_t>(count) * 2 > run.size();
}

/// Cells that touch hide their columns, so two rows count too.
bool mayHoldFrames(const CellGuess& guess) {
    return guess.count >= (guess.cell.y < guess.size.y ? 2 : 3);
}

bool isLong(sf::Vector2i size) {
    return size.x >= 3 * size.y;
}

/// Numbering that runs on means frames, unless most of the files are plainly strips.
bool areStrips(const NumberedRun& run, const Neighbours& neighbours) {
    const bool evenSized =
        std::ranges::all_of(run, [&](const UncutImage* each) { return each->guess.size == run.front()->guess.size; });
    const bool startsAtZero = std::ranges::any_of(run, [](const UncutImage* each) { return each->number == 0U; });
    return holdsForMost(run, [&](const CellGuess& guess) {
        const std::optional<sf::Vector2i> cell = neighbours.stripCell(guess);
        if (!cell || guess.count == 1) return false;
        if (neighbours.vouchFor(*cell)) return true;
        if (!guess.isSure() || guess.count < 3) return false;
        // Frames of one size may well show three fish, scattered sparks, or a row of spikes that move as one.
        return !evenSized || (!startsAtZero && guess.count >= 4 && guess.likeness >= 0.3 && guess.likeness < 1);
    });
}

void settle(const UncutImage& uncut, const Neighbours& neighbours, Load& load) {
    FolderImage& image = *uncut.image;
    const CellGuess& guess = uncut.guess;
    const std::optional<sf::Vector2i> cell = neighbours.stripCell(guess);
    const std::optional<sf::Vector2i> ofRows = neighbours.cellOfRows(guess);
    // Otherwise a sheet "run.png" would become the first frame of the run "run_0.png", "run_1.png".
    if (cell || uncut.isNumbered || (!uncut.number && guess.count > 3)) image.clip = stripStem(image.name);
    if (cell) {
        image.grid = Grid{*cell};
        load.warnOfEach(text("cut by a guess into cells of ", cell->x, " x ", cell->y, ": "), image.name,
                        text(". If that is wrong", howToSayTheCell));
    } else if (ofRows || (!neighbours.vouchFor(guess.size) &&
                          (guess.layout != CellGuess::Layout::Picture || isLong(guess.size)))) {
        const sf::Vector2i likely = ofRows.value_or(guess.cell);
        load.warnOfEach(text("kept whole, but may hold ",
                             likely == guess.size ? "several frames" : text("frames of ", likely.x, " x ", likely.y),
                             ": "),
                        image.name, text(". If so", howToSayTheCell));
    }
}

/// For the images that lie side by side in one folder.
void guessAmong(std::span<FolderImage* const> images, Load& load) {
    Neighbours neighbours;
    std::vector<UncutImage> uncut;
    for (FolderImage* image : images) {
        const std::optional<StripName> named = readStripName(image->name);
        if (image->grid) neighbours.addStrip(image->grid->cell);
        else if (named && named->cellIn(image->size())) neighbours.addSize({.size = image->size()});
        else neighbours.addSize(uncut.emplace_back(UncutImage{image, guessCell(*image->still)}).guess);
    }

    const std::vector<NumberedRun> runs = numberedRuns(uncut);
    for (const NumberedRun& run : runs)
        for (UncutImage* each : run) each->isNumbered = true;
    for (const UncutImage& each : uncut)
        if (!each.isNumbered) neighbours.addGuess(each.guess);
    for (const NumberedRun& run : runs) {
        const bool areFrames = !areStrips(run, neighbours);
        for (UncutImage* each : run) each->isFrame = areFrames;
        if (areFrames && holdsForMost(run, mayHoldFrames))
            load.warnOfEach("numbered files are taken for whole frames, though each could hold several: ",
                            run.front()->image->name, text(" and those that follow. If they do", howToSayTheCell));
    }
    for (const UncutImage& each : uncut)
        if (each.isNumbered && !each.isFrame) neighbours.addGuess(each.guess);
    for (const UncutImage& each : uncut)
        if (!each.isFrame) settle(each, neighbours, load);
}

} // namespace

void guessStrips(Load& load, std::vector<FolderImage>& images) {
    std::map<std::string_view, std::vector<FolderImage*>> byFolder;
    for (FolderImage& image : images)
        if (image.still) byFolder[std::string_view(image.name).substr(0, image.name.rfind('/') + 1)].push_back(&image);
    for (const auto& [folder, sideBySide] : byFolder) guessAmong(sideBySide, load);
}

} // namespace flipbook::formats
