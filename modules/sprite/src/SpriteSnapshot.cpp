#include <flipbook/SpriteSnapshot.hpp>

#include <animation/StateBytes.hpp>
#include <sheet/SheetData.hpp>
#include <sprite/LooksBytes.hpp>

namespace flipbook {
namespace {

constexpr detail::ByteFormat snapshotFormat{"FBSN", 3, "snapshot"};

} // namespace

std::vector<std::byte> SpriteSnapshot::toBytes() const {
    detail::ByteWriter out(snapshotFormat);
    detail::writeState(out, m_core.playback);
    if (out.flag(m_core.looks.has_value())) detail::writeLooks(out, *m_core.looks);
    return std::move(out).finish();
}

SpriteSnapshot SpriteSnapshot::fromBytes(std::span<const std::byte> bytes, const Sheet& sheet,
                                         const std::vector<Mode>& modes) {
    detail::ByteReader in(bytes, snapshotFormat);
    detail::StateReader reader(in, detail::dataOf(sheet), modes);
    detail::SpriteState state{in.version() == 1 ? reader.readVersion1() : reader.read()};
    if (in.version() >= 3 && in.flag()) state.looks = detail::readLooks(in);
    in.requireEnd();
    return detail::Access::wrap<SpriteSnapshot>(std::move(state));
}

} // namespace flipbook
