// How the errors of a load come to carry their cause and to name their place.
#pragma once

#include <flipbook/Error.hpp>

#include <support/Text.hpp>

#include <SFML/System/Vector2.hpp>

namespace flipbook::detail {

/// An Error that some caller treats apart from the others.
struct LoadError : Error {
    enum class Cause {
        OverLimit, ///< A folder can do without a damaged file, but this ends its load.
        Locked,    ///< The file is there, but cannot be read just now.
        NoGrid     ///< A plain image was given with no way to cut it.
    };

    LoadError(Cause why, const std::string& message, sf::Vector2i cell = {})
        : Error(message), cause(why), likeliestCell(cell) {}

    Cause cause;
    sf::Vector2i likeliestCell; ///< With NoGrid.
};

/// `limit` is a member of LoadLimits. The parts say what passes it, and end in another remedy than raising it.
template <class... Parts> [[noreturn]] void refuseOverLimit(std::string_view limit, const Parts&... parts) {
    throw LoadError(LoadError::Cause::OverLimit,
                    text(parts..., ", or raise limits.", limit, " (--limit ", limit, "=N)"));
}

/// Does the work, and puts the place before the message of any Error that it throws.
template <class Work, class... Parts> decltype(auto) within(const Work& work, const Parts&... place) {
    try {
        return work();
    } catch (const LoadError& error) {
        throw LoadError(error.cause, text(place..., ": ", error.what()), error.likeliestCell);
    } catch (const Error& error) {
        throw Error(text(place..., ": ", error.what()));
    }
}

} // namespace flipbook::detail
