// The pieces of a reader's errors.
#pragma once

#include <formats/Strings.hpp>
#include <images/LoadError.hpp>

#include <algorithm>
#include <new>
#include <ostream>

namespace flipbook::formats {

using detail::LoadError;
using detail::pathFromUtf8;
using detail::refuseOverLimit;
using detail::text;
using detail::toUtf8;
using detail::within;

/// A name from a file: in quotes, and cut short if it is very long.
struct Quoted {
    std::string_view name;

    friend std::ostream& operator<<(std::ostream& stream, Quoted quoted) {
        std::size_t length = std::min<std::size_t>(quoted.name.size(), 200);
        while (length > 0 && length < quoted.name.size() && (quoted.name[length] & 0xC0) == 0x80) --length;
        return stream << '"' << validUtf8(quoted.name.substr(0, length))
                      << (length < quoted.name.size() ? "...\"" : "\"");
    }
};

template <class... Parts> [[noreturn]] void refuse(const Parts&... parts) {
    throw Error(text(parts...));
}

/// Does a whole load, and turns whatever goes wrong into an Error that starts with the file's name.
template <class Work> auto loading(const std::string& name, const Work& work, std::string_view toSaveMemory) {
    try {
        return within(work, name);
    } catch (const Error&) {
        throw;
    } catch (const std::bad_alloc&) {
        refuse(name, ": there is not enough memory to load it: ", toSaveMemory);
    } catch (const std::exception& error) {
        refuse(name, ": ", error.what());
    }
}

/// The remedy for a file that breaks its format's rules.
constexpr std::string_view exportAgain = ": correct the file, or export it again";

} // namespace flipbook::formats
