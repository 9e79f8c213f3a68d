#pragma once

#include <sheet/Derive.hpp>

namespace flipbook::detail {

/// A look of one layer, as a part of a look of the stack.
struct Piece {
    const SheetFrame* look = nullptr;
    const sf::Image* page = nullptr;
    sf::Vector2i corner; ///< Of its untrimmed frame, from that of the first layer.
    bool behind = false;
};

/// In the order of the layers, the first of which is always there.
using Pieces = std::vector<Piece>;

/// Draws the looks of a stack. Those that are made of the same are drawn once.
class StackPainter {
public:
    explicit StackPainter(const LoadLimits& limits) : m_limits(limits) {}

    /// Throws Error unless that many pixels are within the limit for a side.
    void checkSide(double side) const;
    /// Counts memory against the limit, and throws Error past it.
    void spend(std::uint64_t bytes);

    /// The look, with what all its pieces carry. Its `page` is a ticket until finish(). Throws Error past the limits.
    [[nodiscard]] SheetFrame add(const Pieces& pieces);
    /// Gives the art its pages, and each of its looks the place that its ticket stands for.
    void finish(Art& art) &&;

private:
    /// The part of a look that shows, and where that lies in its frame.
    struct Stroke {
        PixelView pixels;
        sf::Vector2i corner;

        [[nodiscard]] auto key() const {
            return std::tuple(pixels.pixels, pixels.size.x, pixels.size.y, corner.x, corner.y);
        }
        friend bool operator<(const Stroke& a, const Stroke& b) { return a.key() < b.key(); }
    };

    LoadLimits m_limits;
    std::uint64_t m_bytes = 0;
    std::map<const SheetFrame*, Stroke> m_trimmed;
    std::map<std::vector<Stroke>, std::size_t> m_tickets; ///< The strokes are back to front.
};

/// Where the top left of the frame that holds all the pieces lies, from that of the first.
sf::Vector2i topLeftOf(const Pieces& pieces);

} // namespace flipbook::detail
