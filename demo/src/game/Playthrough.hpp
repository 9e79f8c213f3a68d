#pragma once

#include "Script.hpp"

namespace demo::game {

inline Script playthrough() {
    return Script(60);
}

} // namespace demo::game
