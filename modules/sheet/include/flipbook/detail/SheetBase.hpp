#pragma once

#include <flipbook/detail/ClipLibrary.hpp>

#include <boost/smart_ptr/intrusive_ptr.hpp>
#include <boost/smart_ptr/intrusive_ref_counter.hpp>

#include <atomic>
#include <cstdint>

namespace flipbook::detail {

/// SpriteLink's counter. Each sheet points to it, because a variable in a header would be a different one in each DLL.
std::atomic<std::uint32_t>& takeoverCounter();

/// All that the public headers know of a sheet's data.
struct SheetBase : ClipLibrary, boost::intrusive_ref_counter<SheetBase> {
    virtual ~SheetBase() = default;

    const std::atomic<std::uint32_t>& takeovers = takeoverCounter();
};

using SheetPtr = boost::intrusive_ptr<SheetBase>;

} // namespace flipbook::detail
