#include "Tilesets.hpp"

#include <formats/Messages.hpp>
#include <sheet/SheetData.hpp>

namespace flipbook::detail {
namespace {

constexpr std::size_t blankFrame = 0;

SheetDescription blankAtlas(std::string title) {
    SheetDescription atlas;
    atlas.title = std::move(title);
    atlas.packed = true; // So the pictures of all its images share textures.
    atlas.pages.push_back(blankImage({1, 1}).first);
    atlas.pictures.push_back({{.size = {1, 1}}});
    return atlas;
}

} // namespace

std::optional<Cutout> Tileset::cutoutOf(std::size_t id) const {
    if (id < cellCount) {
        const sf::Vector2i cell(static_cast<int>(id % columns), static_cast<int>(id / columns));
        const sf::Vector2i corner(grid.margin + cell.x * (grid.cell.x + grid.spacing),
                                  grid.margin + cell.y * (grid.cell.y + grid.spacing));
        return Cutout{page, {corner, grid.cell}};
    }
    const auto found = entries.find(id);
    return found == entries.end() ? std::nullopt : found->second.own;
}

Tileset::Entry& Tileset::entry(std::size_t id) {
    if (!entries.contains(id)) entries.emplace(id, Entry{{.tileset = name, .id = id, .size = grid.cell}});
    return entries.at(id);
}

std::string_view Tileset::faultOf(std::size_t id) const {
    const auto found = entries.find(id);
    if (found == entries.end() || !fault.empty()) return fault;
    if (const std::optional<SheetClip>& clip = found->second.animation)
        for (std::size_t frame = 0; frame < clip->frameCount(); ++frame)
            if (const auto shown = entries.find(clip->value(frame));
                shown != entries.end() && !shown->second.fault.empty())
                return shown->second.fault;
    return found->second.fault;
}

Tilesets::Tilesets(std::string title, bool isHexagonal)
    : m_atlas(blankAtlas(std::move(title))), m_palette(makeSheet(m_atlas), isHexagonal) {}

void Tilesets::setImages(std::vector<ImagePtr> pages) {
    if (!pages.empty()) m_atlas.pages = std::move(pages);
}

std::size_t Tilesets::addFrame(const Cutout& cutout) {
    m_atlas.pictures.push_back({{.page = cutout.page, .rect = cutout.rect, .size = compat::extent(cutout.rect)},
                                std::to_string(m_atlas.pictures.size())});
    m_isSheetStale = true;
    return m_atlas.pictures.size() - 1;
}

std::size_t Tilesets::frameOf(Tileset& tileset, std::size_t id) {
    std::optional<std::size_t>& frame = tileset.entry(id).frame;
    if (!frame) {
        const std::optional<Cutout> cutout = tileset.cutoutOf(id);
        frame = cutout ? addFrame(*cutout) : blankFrame;
    }
    return *frame;
}

std::uint32_t Tilesets::kindOf(Tileset& tileset, std::size_t id) {
    Tileset::Entry& entry = tileset.entry(id);
    if (entry.kind != 0) return entry.kind;
    TileKind kind{.box = tileset.drawnSize.value_or(sf::Vector2f(entry.tile.size)),
                  .keepsShape = tileset.keepsShape,
                  .offset = tileset.offset};
    if (const std::optional<SheetClip>& ids = entry.animation) {
        std::vector<Frame<std::size_t>> frames;
        frames.reserve(ids->frameCount());
        for (std::size_t i = 0; i < ids->frameCount(); ++i)
            frames.push_back({frameOf(tileset, ids->value(i)), ids->duration(i)});
        kind.clip.emplace(std::move(frames), ClipOptions{.mode = ids->mode()});
    } else {
        kind.frame = frameOf(tileset, id);
    }
    m_tileOfKind.push_back(&entry.tile);
    return entry.kind = m_palette.add(std::move(kind));
}

std::uint32_t Tilesets::kindOf(const Cutout& image) {
    m_tileOfKind.push_back(nullptr);
    return m_palette.add({addFrame(image)});
}

std::uint32_t Tilesets::kindOf(std::string_view tileset, std::size_t id) {
    using formats::Quoted;
    const auto found = std::ranges::find(all, tileset, &Tileset::name);
    if (found == all.end()) {
        std::vector<std::string_view> names(all.size());
        std::ranges::transform(all, names.begin(), &Tileset::name);
        formats::refuse(m_atlas.title, " has no tileset ", Quoted{tileset}, ": it has ", listNames(names));
    }
    if (const std::string_view fault = found->faultOf(id); !fault.empty()) formats::refuse(m_atlas.title, ": ", fault);
    if (!found->cutoutOf(id))
        formats::refuse(m_atlas.title, ": the tileset ", Quoted{tileset}, " has no tile ", id,
                        ": give the ID that Tiled shows among the tile's properties");
    return kindOf(*found, id);
}

sf::Transform Tilesets::transformOf(Cell cell, std::optional<sf::Vector2f> box) {
    const MapTile* tile = tileOf(cell);
    if (!tile || tile->size.x == 0 || tile->size.y == 0) return {};
    const TileKind& kind = palette()[cell.kind()];
    const Corners corners = palette().pieceOf(cell, kind.clip ? kind.clip->value(0) : kind.frame, box).quad.positions;
    const sf::Vector2f across = (corners[2] - corners[0]) / static_cast<float>(tile->size.x);
    const sf::Vector2f down = (corners[1] - corners[0]) / static_cast<float>(tile->size.y);
    return {across.x, down.x, corners[0].x, across.y, down.y, corners[0].y, 0, 0, 1};
}

Palette& Tilesets::palette() {
    if (m_isSheetStale) {
        const SheetTextures& textures = dataOf(m_palette.sheet()).textures();
        m_atlas.smooth = textures.isSmooth();
        m_atlas.srgb = textures.isSrgb();
        m_palette.setSheet(makeSheet(m_atlas));
        m_isSheetStale = false;
    }
    m_palette.followSheet();
    return m_palette;
}

} // namespace flipbook::detail
