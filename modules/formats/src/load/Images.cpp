#include <formats/Images.hpp>

#include <formats/DataUri.hpp>
#include <formats/Inflate.hpp>
#include <sheet/Grid.hpp>

#include <algorithm>

namespace flipbook::formats {
namespace {

/// The treatment of an ImageReference as one number.
std::int64_t treatmentOf(const ImageReference& reference) {
    return reference.colourKey ? std::int64_t{*reference.colourKey} : reference.premultiplied ? -1 : -2;
}

detail::ImagePtr treated(Load& load, const sf::Image& image, const ImageReference& reference) {
    const std::uint8_t* first = image.getPixelsPtr();
    std::vector<std::uint8_t> pixels(first, first + std::size_t{4} * image.getSize().x * image.getSize().y);
    constexpr int noise = 8; // Of rounding and of lossy compression.
    bool addsLight = false;
    for (std::size_t at = 0; at < pixels.size(); at += 4) {
        std::uint8_t* pixel = &pixels[at];
        const int alpha = pixel[3];
        addsLight |= reference.premultiplied && std::max({pixel[0], pixel[1], pixel[2]}) > alpha + noise;
        if (reference.premultiplied && alpha > 0)
            for (int channel = 0; channel < 3; ++channel)
                pixel[channel] = static_cast<std::uint8_t>(std::min(255, (pixel[channel] * 255 + alpha / 2) / alpha));
        if (reference.colourKey == static_cast<std::uint32_t>(pixel[0] << 16 | pixel[1] << 8 | pixel[2]))
            std::fill_n(pixel, 4, std::uint8_t{0});
    }
    if (addsLight)
        load.warn("the premultiplied image has pixels brighter than their alpha, and the light that they add is lost: "
                  "export it with straight alpha, and draw a glow with sf::BlendAdd");
    return detail::imageFromPixels(sf::Vector2i(image.getSize()), pixels.data());
}

/// Nothing if it is no sound image.
std::optional<ClaimedSize> sizeOfImage(const File& file) {
    try {
        return detail::imageSize(file.bytes);
    } catch (const Error&) {
        return {};
    }
}

struct Candidate {
    Path path; ///< As it was asked for.
    File file;
    std::optional<Path> passedOver{}; ///< An earlier one of another size than the stated one.
};

/// The first of these that is there, as written or else in any letter case, or a later one that has the stated size.
std::optional<Candidate> openBest(Load& load, const std::vector<Path>& paths, sf::Vector2i statedSize) {
    const ClaimedSize stated(statedSize);
    std::optional<Candidate> first;
    for (const bool anyCase : {false, true})
        for (const Path& written : paths) {
            const std::optional<Path> path = anyCase ? load.files.matchCase(written) : written;
            std::optional<File> file = path ? load.files.open(*path) : std::nullopt;
            if (!file) continue;
            if (first) {
                if (sizeOfImage(*file) == stated) return Candidate{*path, std::move(*file), first->file.path};
                continue;
            }
            first = Candidate{*path, std::move(*file)};
            // A damaged image is not passed over: it may be the right one, half saved.
            if (stated.x <= 0 || sizeOfImage(first->file).value_or(stated) == stated) return first;
        }
    return first;
}

File findImage(Load& load, const Path& dataFile, const ImageReference& reference) {
    if (!load.options.image.empty() && !std::exchange(load.used.image, true)) {
        if (std::optional<File> file = load.files.open(load.options.image)) return std::move(*file);
        refuse("there is no file ", Quoted{display(load.options.image)}, ": correct the image option");
    }
    if (load.used.image) load.warn("the file has several images, and the image option replaces only the first");
    const bool ownName = reference.isOnlyImage && dataFile.has_filename();
    return findFile(load, dataFile, reference.base.value_or(dataFile.parent_path()), reference.written,
                    ownName ? Path(dataFile).replace_extension(".png") : Path(),
                    reference.isOnlyImage ? "put the image there, or name it with the image option (--image FILE)"
                                          : "put the image there",
                    reference.sizeMayDecide ? reference.statedSize : sf::Vector2i());
}

} // namespace

File findFile(Load& load, const Path& dataFile, const Path& base, std::string_view written, const Path& fallback,
              std::string_view remedy, sf::Vector2i statedSize) {
    constexpr std::size_t longestPath = 4096;
    if (written.size() > longestPath || written.find('\0') != std::string_view::npos)
        refuse("the path ", Quoted{written.substr(0, written.find('\0'))}, " is too long or holds a zero byte",
               exportAgain);
    std::string portable(written);
    std::replace(portable.begin(), portable.end(), '\\', '/');

    std::vector<Path> candidates;
    const auto consider = [&](const Path& path) {
        if (path.has_filename() && std::find(candidates.begin(), candidates.end(), path) == candidates.end())
            candidates.push_back(path);
    };
    // Merely looking at //host/share would make Windows log in to that host.
    const Path asWritten = portable.starts_with("//") ? Path() : base / pathFromUtf8(portable);
    // A ZIP file from Windows, unpacked elsewhere, may leave backslashes in the names themselves.
    const Path withBackslashes = asWritten.empty() ? Path() : base / pathFromUtf8(written);
    consider(asWritten);
    consider(withBackslashes);
    consider(dataFile.parent_path() / pathFromUtf8(portable.substr(portable.rfind('/') + 1)));
    consider(fallback);

    if (std::optional<Candidate> found = openBest(load, candidates, statedSize)) {
        const Path& path = found->file.path;
        if (found->passedOver)
            load.warn(Quoted{display(*found->passedOver)}, " is not of the ", statedSize.x, " x ", statedSize.y,
                      " pixels that the file states: using ", Quoted{display(path)});
        else if (found->path != asWritten && found->path != withBackslashes)
            load.warn(written.empty() ? "the file names no image" : text(Quoted{written}, " is not there"), ": using ",
                      Quoted{display(path)});
        return std::move(found->file);
    }

    std::string tried;
    for (const Path& candidate : candidates)
        tried += text(tried.empty() ? "; looked for " : ", ", Quoted{display(candidate)});
    refuse(written.empty() ? "it names no image" : text("cannot find ", Quoted{written}), tried, ": ", remedy);
}

std::size_t addImage(SheetBuilder& sheet, const Path& dataFile, const ImageReference& reference) {
    const auto addPage = [&](std::string_view bytes, std::string_view name) {
        sheet.load.spendPixels(detail::imageSize(bytes));
        const detail::ImagePtr image = decodeChecked(bytes);
        const sf::Vector2i real(image->getSize());
        if (const sf::Vector2i stated = reference.statedSize; stated.x > 0 && stated.y > 0 && stated != real)
            sheet.load.warn("the file expects an image of ", stated.x, " x ", stated.y, ", but ", name, " is ", real.x,
                            " x ", real.y, ": if the frames look wrong, export both again");
        return sheet.addPage(reference.premultiplied || reference.colourKey ? treated(sheet.load, *image, reference)
                                                                            : image);
    };
    if (isDataUri(reference.written) && (sheet.load.options.image.empty() || sheet.load.used.image))
        return within([&] { return addPage(decodeDataUri(reference.written), "it"); }, "the embedded image");

    const Path written = reference.base.value_or(dataFile.parent_path()) / pathFromUtf8(reference.written);
    const std::pair asked(written, treatmentOf(reference));
    if (const auto known = sheet.imagePages.find(asked); known != sheet.imagePages.end() && !reference.written.empty())
        return known->second;

    const File file = findImage(sheet.load, dataFile, reference);
    const auto [found, isNew] = sheet.imagePages.try_emplace({file.path, asked.second});
    if (isNew)
        found->second = within([&] { return addPage(file.bytes, text(Quoted{display(file.path.filename())})); },
                               display(file.path));
    return sheet.imagePages[asked] = found->second;
}

bool isLongStrip(ClaimedSize size) {
    return std::max(size.x, size.y) > LoadLimits().side;
}

sf::Vector2i stripSize(const Load& load, std::string_view bytes) {
    constexpr int longest = 1 << 24; // That SFML decodes.
    const ClaimedSize size = detail::imageSize(bytes);
    const int side = load.options.limits.side;
    const bool mayBeLong =
        side >= LoadLimits().side && std::min(size.x, size.y) <= side && std::max(size.x, size.y) <= longest;
    detail::checkSides(size, mayBeLong ? longest : side);
    return sf::Vector2i(size);
}

detail::ImagePtr decodeStrip(Load& load, std::string_view bytes) {
    load.spendArea(ClaimedSize(stripSize(load, bytes)));
    return decodeChecked(bytes);
}

void addCells(SheetBuilder& sheet, std::size_t page, const Grid& grid) {
    detail::SheetDescription cells = detail::cutGrid(sheet.pages[page], grid, sheet.load.options.limits.frames);
    sheet.pictures = std::move(cells.pictures);
    sheet.columns = cells.columns;
    sheet.rows = cells.rows;
    for (SheetFrame& frame : sheet.pictures) frame.page = page;
    for (const std::string& warning : cells.warnings) sheet.load.warn(warning);
}

sf::Vector2i pageSize(const SheetBuilder& sheet, std::size_t page) {
    return sf::Vector2i(sheet.pages[page]->getSize());
}

} // namespace flipbook::formats
