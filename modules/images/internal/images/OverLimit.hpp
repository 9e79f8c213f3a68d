#pragma once

#include <flipbook/Error.hpp>

namespace flipbook::detail {

/// The Error for a file that asks for more than the limits allow. A folder can do without a damaged file, but this
/// ends its load.
struct OverLimit : Error {
    using Error::Error;
};

} // namespace flipbook::detail
