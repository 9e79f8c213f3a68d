// The saved form of Looks; docs/saved-formats.md lays it out.
#pragma once

#include <flipbook/detail/Looks.hpp>

#include <animation/Bytes.hpp>

namespace flipbook::detail {

void writeVector(ByteWriter& out, sf::Vector2f vector);
sf::Vector2f readVector(ByteReader& in);
Facing readFacing(ByteReader& in);
Flash readFlash(ByteReader& in);

/// For looks whose clock stands at 0.
void writeLooks(ByteWriter& out, const Looks& looks);
Looks readLooks(ByteReader& in);

} // namespace flipbook::detail
