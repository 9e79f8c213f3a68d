#pragma once

#include <ui/Font.hpp>

#include <algorithm>
#include <chrono>
#include <deque>
#include <string>

namespace demo {

/// The latest times that one job took.
class Timings {
public:
    template <class Job> void measure(Job job) {
        const auto begin = std::chrono::steady_clock::now();
        job();
        m_samples.emplace_back(std::chrono::steady_clock::now() - begin);
        if (m_samples.size() > 31) m_samples.pop_front();
    }

    /// The median, which ignores a first slow frame, as in "1.25 ms". A dash before the first measurement.
    [[nodiscard]] std::string label() const {
        if (m_samples.empty()) return "-";
        auto sorted = m_samples;
        std::ranges::sort(sorted);
        return flipbook::ui::decimal(sorted[(sorted.size() - 1) / 2].count(), 2) + " ms";
    }

private:
    std::deque<std::chrono::duration<double, std::milli>> m_samples;
};

} // namespace demo
