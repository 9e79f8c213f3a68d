#include <sheet/Art.hpp>

#include <flipbook/Error.hpp>

#include <support/Graphics.hpp>
#include <support/Text.hpp>

#include <algorithm>

namespace flipbook::detail {

std::optional<std::size_t> Picture::variantIn(const ClipRole& clip) const {
    for (std::size_t i = 0; i < variants.size(); ++i)
        if (const auto& occasion = variants[i].occasion; occasion && clip.fits(*occasion)) return i;
    return std::nullopt;
}

std::vector<SheetFrame*> Art::looks() {
    std::vector<SheetFrame*> all;
    all.reserve(pictures.size());
    for (Picture& picture : pictures) {
        all.push_back(&picture);
        for (Variant& variant : picture.variants) all.push_back(&variant.look);
    }
    return all;
}

void Art::checkRect(std::size_t page, const sf::IntRect& rect, std::string_view what, std::size_t number) const {
    if (page >= std::max<std::size_t>(pages.size(), 1))
        throw Error(text(what, ' ', number, " lies on page ", page, ", which the sheet lacks"));
    const sf::Vector2u size = pages.empty() ? textureSize : pages[page]->getSize();
    const sf::Vector2<std::int64_t> corner(compat::corner(rect));
    const sf::Vector2<std::int64_t> extent(compat::extent(rect));
    if (std::min({corner.x, corner.y, extent.x, extent.y}) < 0 || corner.x + extent.x > size.x ||
        corner.y + extent.y > size.y)
        throw Error(text(
            what, ' ', number, " (", extent.x, " x ", extent.y, " at ", corner.x, ", ", corner.y,
            ") does not lie within its ", size.x, " x ", size.y, " texture",
            std::min(extent.x, extent.y) < 0 ? ": give it a positive size, and mirror with setFlipX or setFlipY" : ""));
}

} // namespace flipbook::detail
