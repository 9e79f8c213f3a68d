#include "view/Timeline.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

namespace flipbook::tool::viewer {
namespace {

/// The scale at which the cells fill the page, once the short frames have had their least width.
double pixelsPerSecond(std::vector<double> lengths, double pageWidth) {
    std::ranges::sort(lengths, std::greater());
    double room = pageWidth - Timeline::narrowestCell * static_cast<double>(lengths.size());
    // Too many for one page: a frame of middling length gets the least width, and longer ones more.
    if (room < 0) return Timeline::narrowestCell / std::max(lengths[lengths.size() / 2], lengths.front() / 8);

    double time = 0;
    for (const double length : lengths) {
        if (time > 0 && length * room / time < Timeline::narrowestCell) break;
        time += length;
        room += Timeline::narrowestCell;
    }
    return room / time;
}

} // namespace

std::vector<std::string> windowNamesOf(const SheetClip& clip) {
    std::vector<std::string> names;
    for (const ClipWindow& window : clip.windows())
        if (std::ranges::find(names, window.name) == names.end()) names.push_back(window.name);
    return names;
}

Timeline::Timeline(const SheetClip& clip, double pageWidth) : m_pageWidth(pageWidth), m_edges{0} {
    std::vector<double> lengths(clip.frameCount());
    for (std::size_t i = 0; i < lengths.size(); ++i) lengths[i] = clip.duration(i).asSeconds();
    const double scale = pixelsPerSecond(lengths, pageWidth);
    double x = 0;
    for (const double length : lengths) m_edges.push_back(std::round(x += std::max(length * scale, narrowestCell)));
}

double Timeline::pageAt(double x) const {
    return std::floor(std::clamp(x, 0.0, width() - 0.5) / m_pageWidth) * m_pageWidth;
}

double Timeline::xOf(Place place) const {
    return std::lerp(m_edges[place.frame], m_edges[place.frame + 1], place.fraction);
}

Timeline::Place Timeline::placeAt(double x) const {
    x = std::clamp(x, 0.0, width());
    const auto right = std::upper_bound(m_edges.begin(), m_edges.end() - 1, x);
    const auto left = right - 1;
    return {static_cast<std::size_t>(left - m_edges.begin()), (x - *left) / (*right - *left)};
}

} // namespace flipbook::tool::viewer
