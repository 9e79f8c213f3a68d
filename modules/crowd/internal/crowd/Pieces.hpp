// What a Batchable gives to a batch.
#pragma once

#include <flipbook/Sheet.hpp>

#include <crowd/Bounds.hpp>
#include <sprite/Sampling.hpp>

namespace flipbook::detail {

/// One of a sheet's pictures, at its place.
struct Piece {
    Quad quad;
    Axes axes; ///< How its texels have been scaled and rotated.
    std::size_t page = 0;
    sf::Color color;
    float y = 0; ///< What it is sorted by.
};

class PieceSink {
public:
    explicit PieceSink(const Bounds& visible) : area(visible) {}

    virtual void add(const Sheet& sheet, const Piece& piece) = 0;

    const Bounds area; ///< Bounds::everywhere() if nothing is culled.

protected:
    ~PieceSink() = default;
};

} // namespace flipbook::detail
