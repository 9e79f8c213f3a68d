#pragma once

#include <flipbook/detail/NeedsCpp20.hpp>

#include <stdexcept>

/// Sprite animation for SFML.
namespace flipbook {

/// The one exception that Flipbook throws. `what()` names the file, clip or frame at fault and the remedy, in UTF-8.
/// A call that is refused with it has changed nothing.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace flipbook
