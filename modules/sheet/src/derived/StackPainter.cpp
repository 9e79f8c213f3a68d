#include "StackPainter.hpp"

#include <flipbook/Error.hpp>

#include <images/Packer.hpp>
#include <support/Rects.hpp>
#include <support/Text.hpp>

#include <cmath>

namespace flipbook::detail {
namespace {

sf::IntRect frameAround(const Pieces& pieces) {
    sf::IntRect whole({}, pieces.front().look->size);
    for (const Piece& piece : pieces) whole = unionOf(whole, {piece.corner, piece.look->size});
    return whole;
}

template <class Strokes> sf::IntRect inkOf(const Strokes& strokes) {
    sf::IntRect ink;
    for (const auto& stroke : strokes) ink = unionOf(ink, {stroke.corner, stroke.pixels.size});
    return ink;
}

} // namespace

sf::Vector2i topLeftOf(const Pieces& pieces) {
    return compat::corner(frameAround(pieces));
}

void StackPainter::checkSide(double side) const {
    if (std::isnan(side) || std::abs(side) > m_limits.side)
        throw Error(text("a frame of the stack would be above the limit of ", m_limits.side,
                         " pixels a side: check the pivots of the layers"));
}

void StackPainter::spend(std::uint64_t bytes) {
    m_bytes += bytes;
    if (m_bytes > m_limits.pixelBytes)
        throw Error(text("the frames of the stack come to more than the limit of ", m_limits.pixelBytes,
                         " bytes: use fewer or smaller frames"));
}

SheetFrame StackPainter::add(const Pieces& pieces) {
    const sf::IntRect whole = frameAround(pieces);
    FrameData data;
    std::vector<Stroke> strokes;
    std::ptrdiff_t behind = 0;
    for (const Piece& piece : pieces) {
        const sf::Vector2i corner = piece.corner - compat::corner(whole);
        FrameData carried = carriedBy(*piece.look, sf::Vector2f(corner));
        if (&piece != &pieces.front()) std::erase_if(carried, [](const Datum& each) { return each.isOfWholeFrame(); });
        data.merge(carried);

        for (const int side : {piece.look->offset.x, piece.look->offset.y}) checkSide(side);
        const auto [trimmed, isNew] =
            m_trimmed.try_emplace(piece.look, Stroke{viewOf(*piece.page, piece.look->rect), {}});
        if (isNew) trimmed->second.corner = piece.look->offset + trim(trimmed->second.pixels);
        if (trimmed->second.pixels.empty()) continue;
        strokes.insert(piece.behind ? strokes.begin() + behind++ : strokes.end(),
                       {trimmed->second.pixels, corner + trimmed->second.corner});
    }
    const sf::IntRect ink = inkOf(strokes);
    for (const sf::Vector2i size : {compat::extent(whole), compat::extent(ink)}) checkSide(std::max(size.x, size.y));
    const auto [ticket, isNew] = m_tickets.emplace(std::move(strokes), m_tickets.size());
    if (isNew) spend(static_cast<std::uint64_t>(bytesPerPixel * compat::extent(ink).x * compat::extent(ink).y));

    SheetFrame look{.page = ticket->second, .offset = compat::corner(ink), .size = compat::extent(whole)};
    putOn(look, data);
    return look;
}

void StackPainter::finish(Art& art) && {
    std::vector<sf::Vector2i> sizes(m_tickets.size());
    for (const auto& [strokes, ticket] : m_tickets) sizes[ticket] = compat::extent(inkOf(strokes));
    BlankPacking packing = packBlank(sizes);
    for (const auto& [strokes, ticket] : m_tickets) {
        const sf::Vector2i corner = compat::corner(inkOf(strokes));
        for (const Stroke& stroke : strokes)
            packing.paint(ticket, stroke.pixels, stroke.corner - corner,
                          &stroke == strokes.data() ? copyPixels : blendPixels);
    }
    art.pages = std::move(packing.pages);
    art.packed = true;
    for (SheetFrame* look : art.looks()) {
        look->rect = packing.places[look->page].rect;
        look->page = packing.places[look->page].page;
    }
}

} // namespace flipbook::detail
