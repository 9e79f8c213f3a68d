#pragma once

#include <flipbook/Sheet.hpp>

#include <cstddef>
#include <string>
#include <vector>

namespace flipbook::tool::viewer {

/// The names of a clip's windows, each once, in the order of their lanes.
std::vector<std::string> windowNamesOf(const SheetClip& clip);

/// A clip's frames as a row of cells. A cell's width follows its frame's length, but is never too small for its label.
/// A row that is wider than the window shows one page at a time: the one with the playhead.
class Timeline {
public:
    static constexpr double narrowestCell = 22;

    struct Place {
        std::size_t frame;
        double fraction; ///< From 0 to 1 through the frame, in forward time.
    };

    Timeline() = default;
    Timeline(const SheetClip& clip, double pageWidth);

    [[nodiscard]] double width() const { return m_edges.back(); }
    [[nodiscard]] bool hasPages() const { return width() > m_pageWidth; }
    /// The left end of the page that holds `x`.
    [[nodiscard]] double pageAt(double x) const;

    [[nodiscard]] double xOf(Place place) const;
    /// Clamps to the row's ends.
    [[nodiscard]] Place placeAt(double x) const;

private:
    double m_pageWidth = 1;
    std::vector<double> m_edges{0, 1};
};

} // namespace flipbook::tool::viewer
