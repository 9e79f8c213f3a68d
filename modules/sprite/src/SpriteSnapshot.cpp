#include <flipbook/SpriteSnapshot.hpp>

#include <sheet/SheetData.hpp>
#include <sprite/StateBytes.hpp>

namespace flipbook {
namespace {

constexpr detail::ByteFormat snapshotFormat{"FBSN", 2, "snapshot"};

} // namespace

std::vector<std::byte> SpriteSnapshot::toBytes() const {
    detail::ByteWriter out(snapshotFormat);
    detail::writeState(out, m_core);
    return std::move(out).finish();
}

SpriteSnapshot SpriteSnapshot::fromBytes(std::span<const std::byte> bytes, const Sheet& sheet,
                                         const std::vector<Mode>& modes) {
    detail::ByteReader in(bytes, snapshotFormat);
    detail::StateReader reader(in, detail::dataOf(sheet), modes);
    detail::SnapshotState state = in.version() == 1 ? reader.readVersion1() : reader.read();
    in.requireEnd();
    return detail::Access::wrap<SpriteSnapshot>(std::move(state));
}

} // namespace flipbook
