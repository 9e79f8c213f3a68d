#include "read/TileNumbers.hpp"

namespace flipbook::tiled {

const TileNumbers::Numbered& TileNumbers::learn(std::uint32_t id) {
    const auto after = ids.upper_bound(id);
    if (after == ids.begin()) refuse("it uses tile number ", id, ", which is in none of its tilesets", saveAgain);
    const auto [firstId, tileset] = *std::prev(after);
    const std::size_t ownId = id - firstId;
    const std::string_view fault = tileset->faultOf(ownId);
    if (fault.empty() && !tileset->cutoutOf(ownId))
        m_load.warnOfEach(detail::text("the tileset ", Quoted{tileset->name}, " lacks these tiles, which are blank: "),
                          std::to_string(ownId), ": check its image, or erase them in Tiled");

    m_load.spendItems(1, tileset->name);
    const Numbered numbered{m_tilesets.kindOf(*tileset, ownId), tileset, fault};
    if (m_tilesets.atlas().pictures.size() - 1 > m_load.options.limits.frames)
        detail::refuseOverLimit("frames", "it shows more different tiles than the limit of ",
                                m_load.options.limits.frames, ": split it");
    return m_known.emplace(id, numbered).first->second;
}

} // namespace flipbook::tiled
