#pragma once

#include <flipbook/detail/ClipLibrary.hpp>

#include <boost/smart_ptr/intrusive_ptr.hpp>
#include <boost/smart_ptr/intrusive_ref_counter.hpp>

namespace flipbook::detail {

/// All that the public headers know of a sheet's data.
struct CountedClipLibrary : ClipLibrary, boost::intrusive_ref_counter<CountedClipLibrary> {
    virtual ~CountedClipLibrary() = default;
};

using SheetPtr = boost::intrusive_ptr<CountedClipLibrary>;

} // namespace flipbook::detail
