#include <sheet/Packer.hpp>

#include <support/Graphics.hpp>

#include <array>
#include <map>

namespace flipbook::detail {

void repack(Art& sheet, int pageSide) {
    std::vector<PixelView> pictures;
    std::vector<sf::Vector2i> shifts;
    std::map<std::pair<const sf::Image*, std::array<int, 4>>, std::size_t> known; // A shared rect is scanned once.
    std::vector<std::size_t> pictureOfFrame;
    const std::vector<SheetFrame*> looks = sheet.looks();
    for (const SheetFrame* look : looks) {
        const SheetFrame& frame = *look;
        const sf::Vector2i corner = compat::corner(frame.rect);
        const sf::Vector2i size = compat::extent(frame.rect);
        const sf::Image* page = size.x == 0 || size.y == 0 ? nullptr : sheet.pages[frame.page].get();
        const auto [entry, isNew] = known.try_emplace({page, {corner.x, corner.y, size.x, size.y}}, pictures.size());
        if (isNew) shifts.push_back(trim(pictures.emplace_back(page ? viewOf(*page, frame.rect) : PixelView())));
        pictureOfFrame.push_back(entry->second);
    }

    Packing packing = pack(pictures, pageSide);
    for (std::size_t index = 0; index < looks.size(); ++index) {
        SheetFrame& frame = *looks[index];
        const std::size_t picture = pictureOfFrame[index];
        frame.page = packing.places[picture].page;
        frame.rect = packing.places[picture].rect;
        frame.offset = pictures[picture].empty() ? sf::Vector2i() : frame.offset + shifts[picture];
    }
    sheet.pages = std::move(packing.pages);
    sheet.packed = true;
}

} // namespace flipbook::detail
