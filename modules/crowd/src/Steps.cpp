#include "Steps.hpp"

#include <flipbook/Error.hpp>

#include <animation/Walk.hpp>
#include <sprite/Quad.hpp>

#include <algorithm>
#include <unordered_set>

namespace flipbook::detail {

std::size_t Steps::PlaceHash::operator()(const Place& place) const {
    const std::hash<const void*> address;
    const std::size_t flags = (place.custom ? 4U : 0U) | (place.flipX ? 2U : 0U) | (place.flipY ? 1U : 0U);
    return (address(place.clip.get()) * 8191 + address(&place.state.animator())) * 8191 + place.frame * 8 + flags;
}

std::uint32_t Steps::find(const Place& place, const Sheet& sheet) {
    if (const auto known = m_index.find(place); known != m_index.end()) return known->second;

    // First all that can throw: follow the mode until it stops or comes to a place that it has been.
    std::vector<Place> path;
    std::vector<Animator::Step> ways;
    std::unordered_set<Place, PlaceHash> seen;
    Place at = place;
    while (!m_index.contains(at) && seen.insert(at).second) {
        if (m_steps.size() + path.size() >= most)
            throw Error(at.clip->title() + " does not fit: a crowd's clips can have 16 million frames in all");
        path.push_back(at);
        ways.push_back(stepFrom(*at.clip, at.state, at.frame));
        if (ways.back().state == Mode::Stopped) break;
        at.state = ways.back().state;
        at.frame = ways.back().frame;
    }

    const std::size_t first = m_steps.size();
    for (const Place& each : path) add(each, sheet);
    for (std::size_t i = 0; i < path.size(); ++i)
        link(first + i, ways[i], m_index.at(i + 1 < path.size() ? path[i + 1] : at));
    return static_cast<std::uint32_t>(first);
}

void Steps::add(const Place& place, const Sheet& sheet) {
    // A slot may turn a member round just after reloading the sheet, while the member is still on its old clip.
    const std::size_t index = std::min(valueOf<std::size_t>(*place.clip, place.frame), sheet.frames().size() - 1);
    const SheetFrame& frame = sheet.frames()[index];
    const Stance stance{place.flipX, place.flipY};
    const sf::FloatRect rect(flippedRect(frame, stance));
    const sf::Vector2f from = compat::corner(rect);
    const sf::Vector2f to = from + compat::extent(rect);

    m_index.emplace(place, static_cast<std::uint32_t>(m_steps.size()));
    m_steps.emplace_back();
    m_pictures.push_back({{{from, {to.x, from.y}, {from.x, to.y}, to}}, pictureBounds(frame, stance)});
    m_places.push_back(place);
    m_pages.push_back(frame.page);
}

void Steps::link(std::size_t from, const Animator::Step& way, std::uint32_t to) {
    Step& step = m_steps[from];
    const Place& next = m_places[to];
    step.toNext = to - static_cast<std::uint32_t>(from);
    step.edge = way.edge;
    step.stops = way.state == Mode::Stopped;
    m_reshapes = m_reshapes || m_pictures[from].bounds != m_pictures[to].bounds;
    step.nextPicture = m_pictures[to];
    if (!step.stops && next.duration() < shortTime) step.nextSpan = static_cast<std::uint32_t>(next.duration());

    // An edge counts as a marker in any clip that has one, so that no lap is skipped unheard that might hold it.
    const auto& markers = next.clip->markers;
    const bool marked = way.edge ? !std::ranges::all_of(markers, [](const auto& names) { return names.empty(); })
                                 : !markers[next.frame].empty();
    step.kinds =
        only(EventKind::Frame) | (way.edge ? only(EventKind::Cycle) : 0) | (marked ? only(EventKind::Marker) : 0);
}

} // namespace flipbook::detail
