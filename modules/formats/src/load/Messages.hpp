// How a reader's errors come to name their place.
#pragma once

#include <flipbook/Error.hpp>

#include <images/OverLimit.hpp>
#include <support/Text.hpp>

#include <ostream>
#include <string_view>

namespace flipbook::formats {

using detail::pathFromUtf8;
using detail::text;
using detail::toUtf8;

/// A name from a file: in quotes, and cut short if it is very long.
struct Quoted {
    std::string_view name;

    friend std::ostream& operator<<(std::ostream& stream, Quoted quoted) {
        std::size_t length = 200;
        if (quoted.name.size() <= length) return stream << '"' << quoted.name << '"';
        while (length > 0 && (quoted.name[length] & 0xC0) == 0x80) --length;
        return stream << '"' << quoted.name.substr(0, length) << "...\"";
    }
};

template <class... Parts> [[noreturn]] void refuse(const Parts&... parts) {
    throw Error(text(parts...));
}

template <class... Parts> [[noreturn]] void refuseOverLimit(const Parts&... parts) {
    throw detail::OverLimit(text(parts...));
}

/// Does the work, and puts the place before the message of any Error that it throws.
template <class Work, class... Parts> decltype(auto) within(const Work& work, const Parts&... place) {
    try {
        return work();
    } catch (const detail::OverLimit& error) {
        refuseOverLimit(place..., ": ", error.what());
    } catch (const Error& error) {
        refuse(place..., ": ", error.what());
    }
}

/// The remedy for a file that breaks its format's rules.
constexpr std::string_view exportAgain = ": correct the file, or export it again";

} // namespace flipbook::formats
