#pragma once

#include <flipbook/detail/NeedsCpp20.hpp>

namespace flipbook::detail {

class PieceSink;

/// Something of many pictures, such as a TileLayer, that a SpriteBatch takes one picture at a time.
class Batchable {
public:
    /// Gives the sink at least those in its area, back to front.
    virtual void addPiecesTo(PieceSink& sink) const = 0;

protected:
    ~Batchable() = default;
};

} // namespace flipbook::detail
