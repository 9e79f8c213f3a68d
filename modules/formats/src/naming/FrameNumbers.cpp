// Which of the numbers in a name counts its frames.
#include "naming/Names.hpp"

#include <algorithm>
#include <unordered_set>

namespace flipbook::formats {
namespace {

/// A name, and the numbers in the last part of it that could count frames.
struct NameWithNumbers {
    std::size_t index = 0;
    std::string_view name;
    std::vector<std::string_view> numbers{}; ///< Parts of the name.

    [[nodiscard]] std::size_t startOf(std::size_t place) const {
        return static_cast<std::size_t>(numbers[place].data() - name.data());
    }
    /// The name with a mark in place of each of these numbers, which are in order.
    [[nodiscard]] std::string pattern(const std::vector<std::size_t>& places) const {
        std::string marked(name);
        for (std::size_t i = places.size(); i-- > 0;)
            marked.replace(startOf(places[i]), numbers[places[i]].size(), 1, '\0');
        return marked;
    }
    [[nodiscard]] std::string without(const std::vector<std::size_t>& places) const {
        std::string rest = pattern(places);
        for (std::size_t mark = rest.find('\0'); mark != std::string::npos; mark = rest.find('\0'))
            rest = withoutPart(rest, mark, mark + 1);
        return rest;
    }
};

constexpr std::size_t mostNumbers = 8; ///< In a name. One with more is a date or a checksum.

/// Such as the 2 of "@2x", and both numbers of "32x32".
bool isScaleOrSize(std::string_view name, std::size_t first, std::size_t end) {
    const bool isWidth = end + 1 < name.size() && name[end] == 'x' && isDigit(name[end + 1]);
    const bool isHeight = first >= 2 && name[first - 1] == 'x' && isDigit(name[first - 2]);
    return isWidth || isHeight || (first > 0 && name[first - 1] == '@');
}

NameWithNumbers findNumbers(std::size_t index, std::string_view wholeName) {
    NameWithNumbers found{index, withoutExtensions(wholeName)};
    const std::string_view name = found.name;
    if (name.find('\0') != std::string_view::npos) return found;
    for (std::size_t at = name.find_last_of("/\\") + 1; at < name.size(); ++at) {
        const std::size_t first = at;
        while (at < name.size() && isDigit(name[at])) ++at;
        if (at > first && !isScaleOrSize(name, first, at)) found.numbers.push_back(name.substr(first, at - first));
    }
    if (found.numbers.size() > mostNumbers) found.numbers.clear();
    return found;
}

std::vector<std::size_t> allPlaces(const NameWithNumbers& name) {
    std::vector<std::size_t> places(name.numbers.size());
    for (std::size_t place = 0; place < places.size(); ++place) places[place] = place;
    return places;
}

/// Finds runs among the names that the numbers at their ends leave by themselves.
class InnerNumbers {
public:
    explicit InnerNumbers(std::vector<FrameName>& result) : m_result(result) {
        for (const FrameName& name : result) ++m_uses[name.stem];
    }

    void regroup(const std::vector<std::string_view>& names) {
        std::map<std::string, std::vector<NameWithNumbers>> alike;
        for (std::size_t index = 0; index < names.size(); ++index) {
            const FrameName& byEnd = m_result[index];
            if (m_uses[byEnd.stem] > 1) {
                noteLabels(byEnd.stem);
            } else {
                NameWithNumbers name = findNumbers(index, names[index]);
                if (!name.numbers.empty()) alike[name.pattern(allPlaces(name))].push_back(std::move(name));
            }
        }
        for (const auto& [pattern, family] : alike)
            if (family.size() > 1) regroupFamily(family);
    }

private:
    /// The run "p1_walk" shows that "p1" is who walks, so that "p1_jump" and "p2_jump" are no run.
    void noteLabels(std::string_view stem) {
        if (!m_labelled.insert(stem).second) return;
        const NameWithNumbers run = findNumbers(0, stem);
        for (std::size_t place = 0; place < run.numbers.size(); ++place)
            m_labels.emplace(stem.substr(0, run.startOf(place) + run.numbers[place].size()));
    }

    /// The names differ only in their numbers. The one that takes the most values counts the frames.
    void regroupFamily(const std::vector<NameWithNumbers>& family) {
        std::vector<std::size_t> varying;
        std::size_t counter = 0;
        std::size_t mostValues = 0;
        for (const std::size_t place : allPlaces(family.front())) {
            std::unordered_set<std::string_view> values;
            for (const NameWithNumbers& name : family) values.insert(name.numbers[place]);
            if (values.size() > 1) varying.push_back(place);
            if (values.size() >= mostValues) counter = place;
            mostValues = std::max(mostValues, values.size());
        }
        // If it tells them all apart, the others only go along with it, as in "frame_03_delay-0.1s".
        if (mostValues < family.size()) varying = {counter};

        std::map<std::string, std::vector<const NameWithNumbers*>> runs;
        for (const NameWithNumbers& name : family) {
            const std::size_t end = name.startOf(counter) + name.numbers[counter].size();
            if (!m_labels.contains(std::string(name.name.substr(0, end)))) runs[name.without(varying)].push_back(&name);
        }
        for (const auto& [stem, run] : runs) {
            if (run.size() < 2 || !m_uses.try_emplace(stem, run.size()).second) continue;
            for (const NameWithNumbers* name : run) m_result[name->index] = {stem, numberOf(name->numbers[counter])};
        }
    }

    std::vector<FrameName>& m_result;
    std::unordered_map<std::string, std::size_t> m_uses; ///< Of each stem.
    std::unordered_set<std::string_view> m_labelled;
    std::unordered_set<std::string> m_labels;
};

} // namespace

std::vector<FrameName> readFrameNames(const std::vector<std::string_view>& names) {
    std::vector<FrameName> result;
    result.reserve(names.size());
    for (const std::string_view name : names) {
        const NumberedName split = splitName(name);
        result.push_back({std::string(split.stem), split.number});
    }
    InnerNumbers(result).regroup(names);
    return result;
}

} // namespace flipbook::formats
