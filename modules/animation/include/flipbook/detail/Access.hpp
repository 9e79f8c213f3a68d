#pragma once

#include <flipbook/detail/NeedsCpp20.hpp>

#include <utility>

namespace flipbook::detail {

/// How the library's own classes reach the hidden part of a public one, which is always called `m_core`.
struct Access {
    template <class Object> static auto& core(Object&& object) { return object.m_core; }
    template <class Object, class Core> static Object wrap(Core core) { return Object(Access{}, std::move(core)); }
    template <class Object> static auto& driver(Object& object) { return object.driver(); }
    template <class Object, class... Args> static auto connect(Object& object, Args... args) {
        return object.connect(std::move(args)...);
    }
};

} // namespace flipbook::detail
