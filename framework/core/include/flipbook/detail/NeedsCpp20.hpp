// Each public header includes this, or another of our headers, before anything else.
#pragma once

#if defined(_MSVC_LANG) && _MSVC_LANG <= 201703L
#error "Flipbook needs C++20: compile with /std:c++20 (Properties, C/C++, Language, C++ Language Standard)"
#elif !defined(_MSVC_LANG) && __cplusplus <= 201703L
// GCC and Clang go on after an #error, and bury it under dozens more. A missing file stops them.
#include <Flipbook needs C++20: compile with -std=c++20>
#endif
