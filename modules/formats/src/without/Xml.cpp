#include "without/Without.hpp"
#include <formats/Value.hpp>

namespace flipbook::formats {

Value parseXml(std::string_view /*xml*/, ValueStore& /*store*/) {
    refuseWithout("pugixml", "XML files");
}

} // namespace flipbook::formats
