#include "grid/Silhouette.hpp"

#include <algorithm>
#include <cstring>
#include <span>

namespace flipbook::formats {
namespace {

constexpr std::size_t smallestCell = 4;
constexpr std::size_t longestShape = 6; ///< A cell is at most this many times as long as it is thick.
constexpr double mostCrossing = 0.7;    ///< Beyond it, likeness is not worth working out.

} // namespace

Silhouette::Silhouette(const sf::Image& image)
    : m_lines(image.getSize().y), m_length(image.getSize().x), m_ink(m_lines * m_length) {
    constexpr std::uint8_t faintest = 16;
    const std::uint8_t* pixels = image.getPixelsPtr();
    std::uint8_t* ink = m_ink.data();
    const std::size_t area = m_ink.size();
    for (std::size_t at = 0; at < area; ++at) ink[at] = pixels[at * 4 + 3] >= faintest ? 1 : 0;
    if (std::memchr(ink, 0, area) == nullptr) {
        for (std::size_t at = 0; at < area; ++at) ink[at] = std::memcmp(pixels + at * 4, pixels, 4) != 0 ? 1 : 0;
        const bool hasBackdrop = static_cast<std::size_t>(std::ranges::count(m_ink, 0)) > area / 3;
        if (!hasBackdrop) std::ranges::fill(m_ink, 1);
    }
    countInk();
}

Silhouette Silhouette::turned() const {
    Silhouette other;
    other.m_lines = m_length;
    other.m_length = m_lines;
    other.m_ink.resize(m_ink.size());
    const std::uint8_t* from = m_ink.data();
    std::uint8_t* to = other.m_ink.data();
    constexpr std::size_t block = 64; // Lines at a time, so that they stay in the cache.
    for (std::size_t first = 0; first < m_lines; first += block) {
        const std::size_t end = std::min(first + block, m_lines);
        for (std::size_t at = 0; at < m_length; ++at)
            for (std::size_t line = first; line < end; ++line) to[at * m_lines + line] = from[line * m_length + at];
    }
    other.countInk();
    return other;
}

void Silhouette::countInk() {
    std::size_t total = 0;
    std::size_t inked = 0;
    std::size_t pieces = 0;
    m_inkOfLine.reserve(m_lines);
    for (std::size_t line = 0; line < m_lines; ++line) {
        total += m_inkOfLine.emplace_back(overlap(line, 1, 0));
        if (m_inkOfLine[line] == 0) continue;
        ++inked;
        if (line == 0 || m_inkOfLine[line - 1] == 0) ++pieces;
    }
    m_isOnePiece = pieces == 1;
    m_usualInk = inked > 0 ? static_cast<double>(total) / static_cast<double>(inked) : 0;
}

std::size_t Silhouette::overlap(std::size_t first, std::size_t count, std::size_t apart) const {
    const std::uint8_t* here = m_ink.data() + first * m_length;
    const std::uint8_t* there = here + apart * m_length;
    std::size_t both = 0;
    for (std::size_t at = 0, end = count * m_length; at < end; ++at) both += here[at] & there[at];
    return both;
}

double Silhouette::crossing(std::size_t side) const {
    double crossed = 0;
    double inkedCells = 0; // Blank ones do not count, or thin slices of a small figure in a wide cell would pass.
    for (std::size_t first = 0; first < m_lines; first += side) {
        const auto cell = std::span(m_inkOfLine).subspan(first, side);
        if (std::ranges::any_of(cell, [](std::size_t ink) { return ink > 0; })) ++inkedCells;
        if (first > 0) crossed += static_cast<double>(overlap(first - 1, 1, 1));
    }
    const double eachCut = crossed / std::max(inkedCells - 1, 1.);
    // The outline of a long bar is little ink, but it is no thinner at the cuts than anywhere else.
    const auto isThicker = [&](std::size_t ink) { return static_cast<double>(ink) > eachCut; };
    const auto thicker = static_cast<double>(std::ranges::count_if(m_inkOfLine, isThicker));
    if (eachCut > 0 && thicker * 4 < inkedCells * static_cast<double>(side) && m_isOnePiece) return 1;
    return eachCut / m_usualInk;
}

double Silhouette::likeness(std::size_t side) const {
    const auto share = [](std::size_t common, std::size_t sum) {
        return static_cast<double>(common) / static_cast<double>(sum - common);
    };
    std::size_t end = m_lines;
    while (m_inkOfLine[end - 1] == 0) --end; // An effect may have faded out before its last cells.
    double sum = 0;
    double pairs = 0;
    for (std::size_t first = 0; first + side < end; first += side) {
        std::size_t ink = 0;
        std::size_t inSameLines = 0;
        for (std::size_t line = first; line < first + side; ++line) {
            ink += m_inkOfLine[line] + m_inkOfLine[line + side];
            inSameLines += std::min(m_inkOfLine[line], m_inkOfLine[line + side]);
        }
        if (ink == 0) continue;
        // Half the marks are for ink in the same lines, as a figure that jumps or falls still has.
        sum += (share(overlap(first, side, side), ink) + share(inSameLines, ink)) / 2;
        ++pairs;
    }
    return pairs > 0 ? sum / pairs : 0;
}

std::vector<Division> Silhouette::divisions() const {
    std::vector<Division> found;
    if (m_usualInk == 0) return found;
    for (std::size_t side = smallestCell; side <= std::min(m_lines / 2, m_length * longestShape); ++side) {
        if (m_lines % side != 0) continue;
        const double crossed = crossing(side);
        if (crossed > mostCrossing) continue;
        found.push_back({static_cast<int>(side), static_cast<int>(m_lines / side), crossed, likeness(side)});
    }
    return found;
}

int Silhouette::countBands() const {
    std::vector<std::size_t> bands{0};
    for (const std::size_t ink : m_inkOfLine) {
        if (ink > 0) ++bands.back();
        else if (bands.back() > 0) bands.push_back(0);
    }
    const std::size_t thinnest = std::max(std::ranges::max(bands) / 2, smallestCell);
    return static_cast<int>(std::ranges::count_if(bands, [&](std::size_t band) { return band >= thinnest; }));
}

} // namespace flipbook::formats
