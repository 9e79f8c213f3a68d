#pragma once

#include <utility>

namespace flipbook::detail {

/// Calls a function when its scope is left, in whatever way.
template <class Function> class OnExit {
public:
    explicit OnExit(Function function) : m_function(std::move(function)) {}
    ~OnExit() { m_function(); }
    OnExit(const OnExit&) = delete;
    OnExit& operator=(const OnExit&) = delete;

private:
    Function m_function;
};

} // namespace flipbook::detail
