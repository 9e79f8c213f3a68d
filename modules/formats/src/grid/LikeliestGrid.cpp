#include <formats/LikeliestGrid.hpp>

#include "grid/CellGuess.hpp"
#include "load/Images.hpp"

namespace flipbook::formats {

std::optional<Grid> likeliestGrid(const Path& file, const LoadLimits& limits) {
    detail::FileWatch unwatched;
    DiskFiles disk({}, unwatched, limits.fileBytes);
    Load load({.limits = limits}, disk);
    try {
        return Grid{guessCell(*decodeStrip(load, disk.read(file))).cell};
    } catch (const Error&) {
        return {};
    }
}

} // namespace flipbook::formats
