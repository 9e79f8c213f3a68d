#include <tiles/Underlay.hpp>

#include <sheet/SheetData.hpp>

#include <SFML/Graphics/RenderTarget.hpp>

#include <bit>

namespace flipbook::detail {
namespace {

constexpr std::size_t sideCount = Lattice::sideCount;
constexpr int heightCount = 64;
constexpr int level = heightCount / 2;

sf::Vector2f dropOf(int height) {
    return {0, static_cast<float>(height - level)};
}

/// That of the cell if it is among them, and else the middle one of the first run.
int likeliestOf(std::uint64_t heights) {
    if ((heights >> level & 1U) != 0) return level;
    const int first = std::countr_zero(heights);
    return first + std::countr_one(heights >> first) / 2;
}

/// The outline, shrunk until it is clear of the steps and the blur at a picture's edge.
Lattice::Outline innerOutlineOf(const Lattice& lattice) {
    constexpr float pixels = 2;
    Lattice::Outline outline = lattice.outline();
    const sf::Vector2f middle = (outline[0] + outline[sideCount / 2]) / 2.F;
    const float scale = std::max(1 - pixels / std::min(middle.x, -middle.y), 0.F);
    for (sf::Vector2f& corner : outline) corner = middle + (corner - middle) * scale;
    return outline;
}

/// Not a number for a blank piece.
sf::Vector2f texelAt(const Quad& quad, sf::Vector2f point) {
    const auto cross = [](sf::Vector2f a, sf::Vector2f b) { return a.x * b.y - a.y * b.x; };
    const sf::Vector2f across = quad.positions[2] - quad.positions[0];
    const sf::Vector2f down = quad.positions[1] - quad.positions[0];
    const sf::Vector2f size = quad.texCoords[3] - quad.texCoords[0];
    const float area = cross(across, down);
    if (area == 0) return {std::nanf(""), std::nanf("")};
    point -= quad.positions[0];
    return quad.texCoords[0] + sf::Vector2f(cross(point, down) * size.x, cross(across, point) * size.y) / area;
}

/// The ends are on the frame's texture.
bool isOpaqueBetween(const SheetFrame& frame, const sf::Image& image, sf::Vector2f from, sf::Vector2f to) {
    if (!sf::FloatRect(frame.rect).contains(from) || !sf::FloatRect(frame.rect).contains(to)) return false;
    const int steps = static_cast<int>(std::abs(to.x - from.x) + std::abs(to.y - from.y)) + 1;
    for (int step = 0; step <= steps; ++step) {
        const sf::Vector2i texel(from + (to - from) * (static_cast<float>(step) / static_cast<float>(steps)));
        const sf::Vector2u pixel(texel - compat::corner(frame.rect) + frame.offset);
        if (pixel.x >= image.getSize().x || pixel.y >= image.getSize().y || compat::getPixel(image, pixel).a < 255)
            return false;
    }
    return true;
}

/// Then every tile's texels begin and end on the same pixels as its neighbours' do.
bool isWholeZoom(const Axes& zoom) {
    const auto isWhole = [](float scale) {
        return std::abs(scale - std::round(scale)) < 1e-6F * (1 + std::abs(scale));
    };
    return zoom.x.y == 0 && zoom.y.x == 0 && isWhole(zoom.x.x) && isWhole(zoom.y.y);
}

} // namespace

void Underlay::draw(const Bands::Subject& subject, const Spots& inView, sf::RenderTarget& target,
                    sf::RenderStates states) {
    const Sheet& sheet = subject.palette.sheet();
    // Under tiles that are see-through, or that add their light, the strips would show.
    if (subject.lattice.layout().orientation == Orientation::Orthogonal || subject.color.a < 255 ||
        states.blendMode != sf::BlendAlpha || inView.isEmpty())
        return;
    if (!dataOf(sheet).isSmooth() && isWholeZoom(zoomOf(target, states.transform))) return;
    constexpr double mostCells = 100'000; // Each is then only a few pixels.
    const double rows = 1.0 + inView.last.row - inView.first.row;
    const double columns = 1.0 + inView.last.column - inView.first.column;
    if (rows * columns > mostCells) return;

    if (m_revision != subject.palette.revision()) {
        m_revision = subject.palette.revision();
        m_sides.clear();
        forget();
    }
    if (!m_spots.covers(inView) || m_color != subject.color) {
        const Spot margin{static_cast<int>(rows / 8) + 2, static_cast<int>(columns / 8) + 2};
        write(subject, {{inView.first.row - margin.row, inView.first.column - margin.column},
                        {inView.last.row + margin.row, inView.last.column + margin.column}});
    }
    for (const auto& [page, vertices] : m_vertices) {
        if (vertices.empty()) continue;
        compat::setTexture(states, sheet.texture(page));
        target.draw(vertices.data(), vertices.size(), sf::PrimitiveType::Triangles, states);
    }
}

const Underlay::Sides& Underlay::sidesOf(const Bands::Subject& subject, Cell cell) {
    const auto [known, isNew] = m_sides.try_emplace(cell.bits);
    Sides& sides = known->second;
    if (!isNew || cell.kind() == 0) return sides;
    sides.opaque.fill(~Heights());

    // A clip's strips are of its first frame, on the sides where all its frames are opaque.
    const Sheet& sheet = subject.palette.sheet();
    const TileKind& kind = subject.palette[cell.kind()];
    const Lattice::Outline inner = innerOutlineOf(subject.lattice);
    for (std::size_t i = 0; i < (kind.clip ? kind.clip->frameCount() : 1); ++i) {
        const std::size_t frame = kind.clip ? kind.clip->value(i) : kind.frame;
        if (frame >= sheet.frames().size()) return sides = {};
        const Piece piece = subject.palette.pieceOf(cell, frame);
        const sf::Image image = sheet.frameImage(frame);
        if (i == 0) sides.piece = piece;
        for (std::size_t side = 0; side < sideCount; ++side)
            for (int height = 0; height < heightCount; ++height)
                if (!isOpaqueBetween(sheet.frames()[frame], image, texelAt(piece.quad, inner[side] + dropOf(height)),
                                     texelAt(piece.quad, inner[(side + 1) % sideCount] + dropOf(height))))
                    sides.opaque[side] &= ~(Heights{1} << height);
    }
    return sides;
}

void Underlay::write(const Bands::Subject& subject, const Spots& spots) {
    forget();
    for (auto& [page, vertices] : m_vertices) vertices.clear();
    const Lattice::Outline outer = subject.lattice.outline();
    const Lattice::Outline inner = innerOutlineOf(subject.lattice);
    subject.cells.forEach(spots, [&](Spot spot, Cell cell) {
        const Sides& sides = sidesOf(subject, cell);
        for (std::size_t side = 0; side < sideCount; ++side) {
            const std::size_t next = (side + 1) % sideCount;
            if (sides.opaque[side] == 0 || outer[side] == outer[next]) continue;
            const Sides& beyond = sidesOf(subject, subject.cells.at(subject.lattice.spotBeyond(spot, side)));
            const Heights shared = sides.opaque[side] & beyond.opaque[(side + sideCount / 2) % sideCount];
            if (shared == 0) continue;
            const Corners strip =
                moved({inner[side], outer[side], inner[next], outer[next]}, dropOf(likeliestOf(shared)));
            const sf::Vector2f from = texelAt(sides.piece.quad, strip[0]);
            const sf::Vector2f to = texelAt(sides.piece.quad, strip[2]);
            std::vector<sf::Vertex>& vertices = m_vertices[sides.piece.page];
            vertices.resize(vertices.size() + verticesPerQuad);
            writeQuad(&vertices[vertices.size() - verticesPerQuad], moved(strip, subject.lattice.anchorOf(spot)),
                      {from, from, to, to}, subject.color);
        }
    });
    m_spots = spots;
    m_color = subject.color;
}

} // namespace flipbook::detail
