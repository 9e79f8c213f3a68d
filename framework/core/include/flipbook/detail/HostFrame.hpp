#pragma once

#include <flipbook/detail/NeedsCpp20.hpp>

#include <cstdint>

namespace flipbook::detail {

/// Where a Host is in its loop, for things that answer by step in a fixed update and by frame elsewhere.
struct HostFrame {
    std::uint64_t number = 0; ///< Goes up with each Host::advance.
    bool inFixedUpdate = false;
};

} // namespace flipbook::detail
