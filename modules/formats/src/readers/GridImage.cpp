// A plain image, cut as LoadOptions::grid says.
#include "Images.hpp"
#include "Readers.hpp"

namespace flipbook::formats {

bool isGridImage(const Document& document) {
    return detail::isImage(document.content);
}

void readGridImage(SheetBuilder& sheet, const Document& document) {
    if (!sheet.load.options.grid) {
        const ClaimedSize size = detail::imageSize(document.content);
        refuse(
            "this is a plain image of ", size.x, " x ", size.y,
            ", which does not say where its frames are: give their size with LoadOptions::grid (--grid WxH), or load "
            "the data file or the folder that it belongs to");
    }
    sheet.load.used.grid = true;
    addCells(sheet, sheet.addPage(decodeImage(sheet.load, document.content)), *sheet.load.options.grid);
    sheet.addDefaultClip();
}

} // namespace flipbook::formats
