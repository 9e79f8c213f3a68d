// Helpers for data that is kept as one array for each field.
#pragma once

#include <support/Hints.hpp>

#include <cstddef>
#include <span>
#include <vector>

namespace flipbook::detail {

/// Removes an element by moving the last into its place.
template <class T> void swapOut(std::vector<T>& array, std::size_t position) {
    array[position] = array.back();
    array.pop_back();
}

template <class... T> FLIPBOOK_ALWAYS_INLINE void prefetchEach(std::size_t position, const std::vector<T>&... arrays) {
    ((arrays.empty() ? void() : prefetch(arrays.data(), position * sizeof(T))), ...);
}

/// Makes sure that one more element fits. It grows by an eighth, as doubling would waste too much of a large crowd.
template <class T> void makeRoom(std::vector<T>& array) {
    if (array.size() == array.capacity()) array.reserve(array.size() + array.size() / 8 + 16);
}

/// Empties a list that is filled anew in each update, and gives back its memory if that was far more than it needed.
template <class T> void recycle(std::vector<T>& list) {
    if (list.capacity() > 8 * list.size() + 1024) list = std::vector<T>();
    list.clear();
}

/// A field that takes no memory until some member's differs from the default.
template <class T> class OptionalColumn {
public:
    OptionalColumn() = default;
    explicit OptionalColumn(const T& usual) : m_usual(usual) {}

    [[nodiscard]] bool isUsed() const { return !m_values.empty(); }
    [[nodiscard]] const T& operator[](std::size_t member) const { return isUsed() ? m_values[member] : m_usual; }
    [[nodiscard]] const std::vector<T>& values() const { return m_values; }
    /// `count` is how many members there are.
    std::span<T> all(std::size_t count) {
        if (!isUsed()) m_values.assign(count, m_usual);
        return m_values;
    }
    T& change(std::size_t member, std::size_t count) { return all(count)[member]; }
    void set(std::size_t member, std::size_t count, const T& value) {
        if (value != (*this)[member]) change(member, count) = value;
    }
    /// Gives every member the default again.
    void reset() { m_values.clear(); }
    void reset(std::size_t member) {
        if (isUsed()) m_values[member] = m_usual;
    }

    void makeRoom() {
        if (isUsed()) detail::makeRoom(m_values);
    }
    void add() {
        if (isUsed()) m_values.push_back(m_usual);
    }
    void remove(std::size_t member) {
        if (isUsed()) swapOut(m_values, member);
    }

private:
    std::vector<T> m_values;
    T m_usual{};
};

} // namespace flipbook::detail
