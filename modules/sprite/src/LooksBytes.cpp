#include <sprite/LooksBytes.hpp>

#include <sheet/Directions.hpp>

#include <cmath>

namespace flipbook::detail {
namespace {

/// A new field of Looks takes a new tag, and what was saved before it reads as it stands.
enum class LooksPart : std::uint8_t { End, Facing, FlipX, FlipY, Flash, Layer, Outline, Fill };

} // namespace

void writeVector(ByteWriter& out, sf::Vector2f vector) {
    out.shortReal(vector.x);
    out.shortReal(vector.y);
}

sf::Vector2f readVector(ByteReader& in) {
    return {in.shortReal(), in.shortReal()};
}

Facing readFacing(ByteReader& in) {
    Facing facing{readVector(in)};
    in.require(std::isfinite(facing.towards.x) && std::isfinite(facing.towards.y));
    if (in.flag()) facing.shown = in.choice(Direction::UpRight);
    facing.lastSideLeft = in.flag();
    return facing;
}

Flash readFlash(ByteReader& in) {
    const sf::Color color(in.number<std::uint32_t>());
    const Flash flash{in.number<std::uint64_t>(), color};
    in.require(flash.showsAt(0));
    return flash;
}

void writeLooks(ByteWriter& out, const Looks& looks) {
    // Taken apart by position, so that a field which is added and not saved does not compile.
    const auto& [facing, flipX, flipY, flash, style] = looks;
    if (out.part(LooksPart::Facing, facing != Facing())) {
        writeVector(out, facing.towards + sf::Vector2f()); // The sum turns -0 into 0, which is equal to it.
        if (out.flag(facing.shown.has_value())) out.choice(*facing.shown);
        out.flag(facing.lastSideLeft);
    }
    out.part(LooksPart::FlipX, flipX);
    out.part(LooksPart::FlipY, flipY);
    if (out.part(LooksPart::Flash, flash.showsAt(0))) {
        out.number(flash.color.toInteger());
        out.number(flash.end);
    }
    const auto& [layer, outline, fill] = style;
    if (out.part(LooksPart::Layer, layer != 0)) out.number(std::int32_t{layer});
    if (out.part(LooksPart::Outline, outline != Style().outline)) out.number(outline.toInteger());
    if (out.part(LooksPart::Fill, fill != Style().fill)) out.number(fill.toInteger());
    out.choice(LooksPart::End);
}

Looks readLooks(ByteReader& in) {
    Looks looks;
    in.parts(LooksPart::Fill, [&](LooksPart part) {
        switch (part) {
        case LooksPart::End: break;
        case LooksPart::Facing: looks.facing = readFacing(in); break;
        case LooksPart::FlipX: looks.flipX = true; break;
        case LooksPart::FlipY: looks.flipY = true; break;
        case LooksPart::Flash: looks.flash = readFlash(in); break;
        case LooksPart::Layer: looks.style.layer = in.number<std::int32_t>(); break;
        case LooksPart::Outline: looks.style.outline = sf::Color(in.number<std::uint32_t>()); break;
        case LooksPart::Fill: looks.style.fill = sf::Color(in.number<std::uint32_t>()); break;
        }
    });
    return looks;
}

} // namespace flipbook::detail
