#include "CommandLine.hpp"

#include <iostream>

#ifdef _WIN32

#include <support/Text.hpp>

#include <windows.h>

/// The narrow arguments of main() would lose whatever the code page lacks.
int wmain(int count, wchar_t** values) {
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index) arguments.push_back(flipbook::detail::toUtf8(values[index]));
    const UINT codePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    const int result = flipbook::tool::run(std::move(arguments), std::cout, std::cerr);
    SetConsoleOutputCP(codePage);
    return result;
}

#else

int main(int count, char** values) {
    return flipbook::tool::run({values + (count > 0 ? 1 : 0), values + count}, std::cout, std::cerr);
}

#endif
