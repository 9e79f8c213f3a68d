#include <flipbook/Duration.hpp>
#include <flipbook/Error.hpp>

#include <support/Text.hpp>

namespace flipbook {

void Duration::refuse(double units) {
    throw Error(detail::text("a duration of ", units / unitsPerSecond,
                             " seconds is out of range: it must be a number, and at most 82 years"));
}

void detail::refuseRate(double rate) {
    throw Error(text("a rate of ", rate, " frames per second cannot be played: give a positive, finite rate"));
}

} // namespace flipbook
