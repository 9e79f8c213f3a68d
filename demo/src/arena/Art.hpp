#pragma once

#include <flipbook/Sheet.hpp>

#include <functional>
#include <string>

namespace demo::arena {

/// The arena's sheets.
struct Art {
    /// `load` makes a Sheet from a path below the demo's art folder.
    [[nodiscard]] static Art from(const std::function<flipbook::Sheet(const std::string&)>& load);

    flipbook::Sheet hero;
    flipbook::Sheet armoured; ///< The hero with its outfit on.
    flipbook::Sheet sword;
    flipbook::Sheet atlas; ///< The horde and the dust, on one texture: "bat/walk", "frost/bat/walk", ...
};

} // namespace demo::arena
