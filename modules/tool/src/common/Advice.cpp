#include "common/Advice.hpp"

#include <array>
#include <string_view>

namespace flipbook::tool {
namespace {

struct Rewording {
    std::string_view inCode;
    std::string_view flag;
};

constexpr auto rewordings = std::to_array<Rewording>({
    {"LoadOptions::limits.fileBytes", "--limit fileBytes=N"},
    {"LoadOptions::limits.frames", "--limit frames=N"},
    {"LoadOptions::limits.side", "--limit side=N"},
    {"LoadOptions::limits.pixelBytes", "--limit pixelBytes=N"},
    {"LoadOptions::limits.nesting", "--limit nesting=N"},
    {"LoadOptions::limits.items", "--limit items=N"},
    {"LoadOptions::grid (--grid WxH)", "--grid WxH"},
    {"LoadOptions::grid", "--grid WxH"},
    {"LoadOptions::image (--image)", "--image FILE"},
});

} // namespace

std::string withFlags(std::string message) {
    for (const auto& [inCode, flag] : rewordings)
        for (std::size_t at = message.find(inCode); at != std::string::npos; at = message.find(inCode, at))
            message.replace(at, inCode.size(), flag);
    return message;
}

} // namespace flipbook::tool
