#include "without/Without.hpp"
#include <formats/Value.hpp>

namespace flipbook::formats {

Value parseJson(std::string_view /*json*/, ValueStore& /*store*/, std::string_view /*remedy*/,
                std::string_view /*packedKey*/) {
    refuseWithout("nlohmann-json", "JSON files and sheet files");
}

} // namespace flipbook::formats
