#pragma once

#include <flipbook/detail/NeedsCpp20.hpp>

#include <memory>

namespace flipbook::detail {

/// A value that takes one word and no allocation until it is first changed.
template <class T> class Lazy {
public:
    Lazy() = default;
    Lazy(const Lazy& other) : m_value(other ? std::make_unique<T>(*other.m_value) : nullptr) {}
    Lazy(Lazy&& other) noexcept = default;
    Lazy& operator=(const Lazy& other) {
        if (this != &other && (m_value || other)) change() = *other;
        return *this;
    }
    Lazy& operator=(Lazy&& other) noexcept = default;
    ~Lazy() = default;

    /// False until it is first changed.
    explicit operator bool() const { return m_value != nullptr; }
    const T& operator*() const { return m_value ? *m_value : blank(); }
    const T* operator->() const { return &**this; }
    T& change() {
        if (!m_value) m_value = std::make_unique<T>();
        return *m_value;
    }

private:
    static const T& blank() {
        static const T value{};
        return value;
    }

    std::unique_ptr<T> m_value;
};

} // namespace flipbook::detail
