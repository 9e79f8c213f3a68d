#pragma once

#include <flipbook/detail/Playhead.hpp>

#include <boost/smart_ptr/intrusive_ptr.hpp>
#include <boost/smart_ptr/intrusive_ref_counter.hpp>

#include <cstdint>

namespace flipbook::detail {

/// The part of a sheet that a sprite's inline tick reads.
struct SheetBase : boost::intrusive_ref_counter<SheetBase> {
    virtual ~SheetBase() = default;

    /// Goes up with every change. Sprites compare it with their own, so the sheet needs no list of them.
    std::uint32_t revision = 0;
    Stamp stamp{0}; ///< Of twice the revision.

    void revise() { stamp = Stamp(2 * ++revision); }
};

using SheetPtr = boost::intrusive_ptr<SheetBase>;

} // namespace flipbook::detail
