// A sheet's pixels, and the pictures that lie on them.
#pragma once

#include <flipbook/SheetFrame.hpp>

#include <images/Decode.hpp>
#include <sheet/DirectionalClips.hpp>
#include <sheet/FrameData.hpp>

namespace flipbook::detail {

/// Another look that a picture has in some clips, as when a layer of a stack goes behind.
struct Variant {
    SheetFrame look;
    std::optional<Occasion> occasion{}; ///< Without one, it shows only on the frames that ask for it by number.
};

/// A picture, with the pivot, boxes and points that hold in every clip that gives none of its own.
struct Picture : SheetFrame {
    /// What it is known by across reloads: its file, and its name or its row and column there.
    std::string id{};
    std::vector<Variant> variants{}; ///< The first whose occasion fits is the one that shows.
    /// How many numbers in Sheet::frames() stay free after its own, so that a part of a sheet keeps its numbering.
    std::size_t numbersAfter = 0;

    [[nodiscard]] const SheetFrame& look(std::optional<std::size_t> variant) const {
        return variant ? variants[*variant].look : *this;
    }
    [[nodiscard]] std::optional<std::size_t> variantIn(const ClipRole& clip) const;
};

/// A layer or a group of layers in the file that a sheet was drawn from.
struct SourceLayer {
    std::string name;
    std::string path; ///< After the names of the groups around it, as in "Head/Hat".
    bool isGroup = false;
    bool visible = true; ///< In the editor.
    bool drawn = true;   ///< Into the frames, given its groups and the options that pick and hide layers.
};

struct Art {
    std::vector<ImagePtr> pages; ///< None if the pictures lie on a texture of the game's own.
    sf::Vector2u textureSize;    ///< Of that texture.
    std::vector<Picture> pictures;
    std::size_t columns = 0; ///< If the first pictures are a grid.
    std::size_t rows = 0;
    bool packed = false;          ///< The pictures no longer lie where the artist put them.
    bool smooth = false;          ///< As a sheet file says; Sheet::setSmooth holds until the file says otherwise.
    bool srgb = false;            ///< The same for Sheet::setSrgb.
    std::optional<Pivot> pivot{}; ///< For the pictures that are cut from the page later.

    std::string title = "the sheet";   ///< For messages: its file, if it has one.
    std::vector<std::string> warnings; ///< What loading had to guess or leave out.
    std::vector<SourceLayer> layers{}; ///< Of an Aseprite file: bottom up, each group before its children.

    /// Every picture and every variant.
    [[nodiscard]] std::vector<SheetFrame*> looks();
    /// Throws Error, which starts with `what` and the number, unless the rect lies within the page.
    void checkRect(std::size_t page, const sf::IntRect& rect, std::string_view what, std::size_t number) const;
};

} // namespace flipbook::detail
