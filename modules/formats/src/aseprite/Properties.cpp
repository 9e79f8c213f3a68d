// The typed properties that scripts and the editor keep in user data.
#include "aseprite/Drawing.hpp"
#include <formats/Value.hpp>

#include <bit>

namespace flipbook::formats::aseprite {
namespace {

std::uint64_t qword(Fields& fields) {
    const std::uint64_t low = fields.dword();
    return std::uint64_t{fields.dword()} << 32 | low;
}

/// Nothing for a type that is neither a number, a flag nor a text, which it steps over.
std::optional<detail::NumberOrText> readProperty(Load& load, Fields& fields, std::uint16_t type, std::size_t depth) {
    enum Type : std::uint16_t {
        Bool = 1,
        I8,
        U8,
        I16,
        U16,
        I32,
        U32,
        I64,
        U64,
        Fixed,
        Float,
        Double,
        String,
        Place,
        Size,
        Rect,
        List,
        Map,
        Uuid
    };
    const auto number = [](auto value) { return static_cast<double>(value); };
    checkNesting(depth, load.options.limits);
    switch (type) {
    case Bool: return number(fields.byte() != 0);
    case I8: return number(static_cast<std::int8_t>(fields.byte()));
    case U8: return number(fields.byte());
    case I16: return number(static_cast<std::int16_t>(fields.word()));
    case U16: return number(fields.word());
    case I32: return number(static_cast<std::int32_t>(fields.dword()));
    case U32: return number(fields.dword());
    case I64: return number(static_cast<std::int64_t>(qword(fields)));
    case U64: return number(qword(fields));
    case Fixed: return number(static_cast<std::int32_t>(fields.dword())) / 65'536;
    case Float: return number(std::bit_cast<float>(fields.dword()));
    case Double: return std::bit_cast<double>(qword(fields));
    case String: return std::string(fields.name());
    case Place:
    case Size: fields.take(8); return {};
    case Rect:
    case Uuid: fields.take(16); return {};
    case List:
    case Map: {
        std::uint32_t count = fields.dword();
        const std::uint16_t typeOfAll = type == List ? fields.word() : std::uint16_t{0};
        for (; count > 0; --count) {
            if (type == Map) fields.string();
            readProperty(load, fields, typeOfAll != 0 ? typeOfAll : fields.word(), depth + 1);
        }
        return {};
    }
    default: fields.fail("a property has the unknown type ", type);
    }
}

} // namespace

detail::FrameData readProperties(Load& load, Fields& chunk) {
    detail::FrameData data;
    Fields maps = chunk.block();
    for (std::uint32_t mapsLeft = maps.dword(); mapsLeft > 0; --mapsLeft) {
        const bool isOfExtension = maps.dword() != 0;
        for (std::uint32_t left = maps.dword(); left > 0; --left) {
            const std::string_view name = maps.name();
            std::optional<detail::NumberOrText> value = readProperty(load, maps, maps.word(), 0);
            if (!isOfExtension) addProperty(load, data, name, std::move(value));
        }
    }
    return data;
}

} // namespace flipbook::formats::aseprite
