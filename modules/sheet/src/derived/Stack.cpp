// What each layer of a stack adds to each frame of the first, and on which side.
#include <sheet/Derive.hpp>

#include <flipbook/Error.hpp>

#include "StackPainter.hpp"
#include <sheet/CompiledSheet.hpp>
#include <sheet/DirectionNames.hpp>
#include <support/Text.hpp>

#include <cmath>

namespace flipbook::detail {
namespace {

/// A picture of one layer, as a frame of a clip shows it.
struct Shown {
    std::size_t layer = 0;
    std::size_t picture = 0;
    const OwnFrame* own = nullptr;
    sf::Vector2i corner{}; ///< Of its untrimmed frame, from that of the first layer.

    [[nodiscard]] std::optional<std::size_t> variant() const { return own ? own->variant : std::nullopt; }
    /// Whether they look the same, whatever else their frames carry.
    friend bool operator==(const Shown& a, const Shown& b) {
        return a.layer == b.layer && a.picture == b.picture && a.variant() == b.variant() && a.corner == b.corner;
    }
};

Shown shownBy(std::size_t layer, const ClipRecipe& clip, std::size_t frame) {
    const auto own = clip.ownFrames.find(frame);
    return {layer, clip.value(frame), own == clip.ownFrames.end() ? nullptr : &own->second};
}

struct Layer {
    const SheetDescription* sheet = nullptr;
    std::string title;
    ByName<const ClipRecipe*> clips{};
    bool isMatchedByFrame = true; ///< It shares no clip but "default" with the first.
    std::vector<Occasion> behind{};
};

class Stacker {
public:
    Stacker(const std::vector<DescribedSource>& layers, const LoadLimits& limits)
        : m_first(layers.front().sheet), m_result(m_first), m_painter(limits), m_usual(m_first.pictures.size()) {
        constexpr std::string_view titleStart = "the stack on ";
        if (!m_first.title.starts_with(titleStart)) m_result.title = text(titleStart, m_first.title);
        m_result.pivot.reset();
        for (std::size_t i = 0; i < m_first.clips.size(); ++i) m_directional.add(m_first.clips[i].name(), i);
        for (const DescribedSource& layer : layers) addLayer(layer);
    }

    SheetDescription build() && {
        // The pictures keep their numbers, so row() and range() work as on the first layer. Each looks as in the first
        // named clip that shows it, and has a variant for each frame that looks otherwise.
        for (Picture& picture : m_result.pictures) picture.variants.clear();
        for (const bool isDefault : {false, true})
            for (std::size_t clip = 0; clip < m_first.clips.size(); ++clip)
                if ((m_first.clips[clip].name() == "default") == isDefault) stackClip(clip);
        const std::vector<Occasion> occasions = allOccasions();
        m_painter.spend(m_first.pictures.size() * occasions.size() * sizeof(Variant));
        for (std::size_t picture = 0; picture < m_usual.size(); ++picture) stackPicture(picture, occasions);
        std::move(m_painter).finish(m_result);
        return std::move(m_result);
    }

private:
    void addLayer(const DescribedSource& source) {
        Layer& layer = m_layers.emplace_back();
        layer = {&source.sheet, text("layer ", m_layers.size(), " (", source.sheet.title, ')')};
        if (m_layers.size() == 1) return;
        for (const std::string& warning : source.sheet.warnings) warn(m_result, text(layer.title, ": ", warning));
        m_result.behind.insert(m_result.behind.end(), source.sheet.behind.begin(), source.sheet.behind.end());
        for (const std::string& name : source.behind) {
            const auto direction = directionNamed(name);
            layer.behind.push_back(direction ? Occasion{{}, direction} : Occasion{name});
            m_result.behind.push_back({layer.title, name, direction.has_value()});
        }

        for (const ClipRecipe& clip : source.sheet.clips) layer.clips.emplace(clip.name(), &clip);
        std::vector<std::string_view> uneven;
        for (const SheetClip& clip : m_first.clips) {
            const auto own = layer.clips.find(clip.name());
            if (own == layer.clips.end()) continue;
            if (clip.name() != "default") layer.isMatchedByFrame = false;
            if (own->second->frameCount() != clip.frameCount()) uneven.emplace_back(clip.name());
        }
        if (layer.isMatchedByFrame && source.sheet.pictures.size() != m_first.pictures.size())
            warn(m_result, text(layer.title, " is matched frame by frame, but it has ", source.sheet.pictures.size(),
                                " frames and the first layer has ", m_first.pictures.size(),
                                ": cut them alike, or give it clips of the same names"));
        if (!layer.isMatchedByFrame && !uneven.empty())
            warn(m_result, text(layer.title, " has another number of frames than the first layer in ",
                                listNames(uneven), ": frames are matched by their fraction of the clip"));
    }

    [[nodiscard]] const Picture& pictureOf(const Shown& shown) const {
        return m_layers[shown.layer].sheet->pictures[shown.picture];
    }

    [[nodiscard]] SheetFrame withOwnData(const Shown& shown) const {
        SheetFrame frame = pictureOf(shown).look(shown.variant());
        if (shown.own) putOn(frame, shown.own->data);
        return frame;
    }

    /// What the layer adds to the first's picture, which `clip`, if not null, shows at `frame`.
    [[nodiscard]] std::optional<Shown> addedBy(std::size_t index, std::size_t picture, const SheetClip* clip,
                                               std::size_t frame) const {
        const Layer& layer = m_layers[index];
        const auto own = layer.clips.find(layer.isMatchedByFrame ? "default" : clip ? clip->name() : "");
        const ClipRecipe* same = own == layer.clips.end() ? nullptr : own->second;
        if (!layer.isMatchedByFrame) {
            if (!clip || !same) return std::nullopt;
            return shownBy(index, *same, frameAtFraction(frame, clip->frameCount(), same->frameCount()));
        }
        if (picture >= layer.sheet->pictures.size()) return std::nullopt;
        if (same && picture < same->frameCount() && same->value(picture) == picture)
            return shownBy(index, *same, picture);
        return Shown{index, picture};
    }

    /// All the layers' pictures on a frame of the first, lined up by their pivots.
    std::vector<Shown> gather(const Shown& first, const SheetClip* clip, std::size_t frame) {
        const SheetFrame base = withOwnData(first);
        std::vector<Shown> all{first};
        for (std::size_t layer = 1; layer < m_layers.size(); ++layer) {
            std::optional<Shown> shown = addedBy(layer, first.picture, clip, frame);
            if (!shown) continue;
            const SheetFrame added = withOwnData(*shown);
            if (base.pivot && added.pivot) {
                const sf::Vector2f shift = *base.pivot - *added.pivot;
                for (const float side : {shift.x, shift.y}) m_painter.checkSide(side);
                // Halves all go one way, so that layers on either side of the first keep their distance.
                shown->corner = {static_cast<int>(std::floor(shift.x + 0.5f)),
                                 static_cast<int>(std::floor(shift.y + 0.5f))};
            } else if (added.size.x > base.size.x || added.size.y > base.size.y) {
                warn(m_result, m_layers[layer].title + " is larger than the first layer, and meets it at the top left: "
                                                       "give both a pivot to line them up");
            }
            all.push_back(*shown);
        }
        return all;
    }

    [[nodiscard]] Pieces piecesOf(const std::vector<Shown>& all, const ClipRole& role) const {
        Pieces pieces;
        pieces.reserve(all.size());
        for (const Shown& shown : all) {
            const Layer& layer = m_layers[shown.layer];
            const Picture& picture = pictureOf(shown);
            const SheetFrame& look = picture.look(shown.variant() ? shown.variant() : picture.variantIn(role));
            const bool behind =
                std::ranges::any_of(layer.behind, [&](const Occasion& each) { return role.fits(each); });
            pieces.push_back({&look, layer.sheet->pages[look.page].get(), shown.corner, behind});
        }
        return pieces;
    }

    /// What any layer's frame has of its own is the frame's own in the stack, where the earlier layer wins.
    [[nodiscard]] FrameData ownDataOf(const std::vector<Shown>& all) const {
        FrameData own;
        if (std::ranges::none_of(all, [](const Shown& shown) { return shown.own != nullptr; })) return own;
        const sf::Vector2i topLeft = topLeftOf(piecesOf(all, {}));
        FrameData merged;
        for (const Shown& shown : all) {
            FrameData carried = carriedBy(withOwnData(shown), sf::Vector2f(shown.corner - topLeft));
            std::erase_if(carried, [&](const Datum& each) { return shown.layer > 0 && each.isOfWholeFrame(); });
            merged.merge(carried);
        }
        for (const Shown& shown : all)
            for (const Datum& datum : shown.own ? shown.own->data : FrameData()) {
                if (shown.layer > 0 && datum.isOfWholeFrame()) continue;
                const auto winner = merged.find(datum);
                own.insert({datum.name, winner == merged.end() ? datum.value : winner->value, datum.clipOnly});
            }
        return own;
    }

    void stackClip(std::size_t index) {
        const ClipRecipe& clip = m_first.clips[index];
        const ClipRole role = m_directional.roleOf(clip.name(), index);
        auto& ownFrames = m_result.clips[index].ownFrames = {};
        for (std::size_t frame = 0; frame < clip.frameCount(); ++frame) {
            const std::vector<Shown> all = gather(shownBy(0, clip, frame), &clip, frame);
            if (FrameData own = ownDataOf(all); !own.empty()) ownFrames[frame].data = std::move(own);
            std::vector<Shown>& usual = m_usual[clip.value(frame)];
            if (usual.empty()) usual = all;
            if (usual == all) continue;
            std::vector<Variant>& variants = m_result.pictures[clip.value(frame)].variants;
            ownFrames[frame].variant = variants.size();
            variants.push_back({m_painter.add(piecesOf(all, role))});
        }
    }

    /// Every pairing of a clip and a direction that some layer tells apart, the narrowest first.
    [[nodiscard]] std::vector<Occasion> allOccasions() const {
        NameSet clips{""};
        std::set<std::optional<Direction>> directions{std::nullopt};
        const auto note = [&](const Occasion& occasion) {
            clips.insert(occasion.clip);
            directions.insert(occasion.direction);
        };
        for (const Layer& layer : m_layers) {
            std::ranges::for_each(layer.behind, note);
            for (const Picture& picture : layer.sheet->pictures)
                for (const Variant& variant : picture.variants) note(variant.occasion.value_or(Occasion()));
        }
        std::vector<Occasion> occasions;
        for (const std::string& clip : clips)
            for (const std::optional<Direction> direction : directions) occasions.push_back({clip, direction});
        const auto rank = [](const Occasion& each) {
            return std::tuple(each.clip.size(), each.clip, each.direction ? static_cast<int>(*each.direction) : -1);
        };
        std::ranges::sort(occasions, std::greater(), rank);
        occasions.pop_back();
        return occasions;
    }

    void stackPicture(std::size_t number, const std::vector<Occasion>& occasions) {
        if (m_usual[number].empty()) m_usual[number] = gather({0, number}, nullptr, 0);
        Picture& picture = m_result.pictures[number];
        static_cast<SheetFrame&>(picture) = m_painter.add(piecesOf(m_usual[number], {}));
        picture.name = m_first.pictures[number].name;
        for (const Occasion& occasion : occasions) {
            ClipRole role{{occasion.clip}, occasion.direction};
            for (DirectedName& reading : readDirections(occasion.clip))
                if (m_directional.find(reading.clip)) role.names.push_back(std::move(reading.clip));
            SheetFrame look = m_painter.add(piecesOf(m_usual[number], role));
            if (look.page != picture.page) picture.variants.push_back({std::move(look), occasion});
        }
    }

    const SheetDescription& m_first;
    SheetDescription m_result;
    StackPainter m_painter;
    DirectionalClips m_directional;
    std::vector<Layer> m_layers;
    std::vector<std::vector<Shown>> m_usual; ///< By picture: what it is made of, once a clip has shown it.
};

} // namespace

SheetDescription stack(const std::vector<DescribedSource>& layers, const LoadLimits& limits) {
    if (layers.empty()) throw Error("there are no layers to stack: give at least one");
    return Stacker(layers, limits).build();
}

void checkBehind(const CompiledSheet& sheet, const std::string& layer, const std::string& name) {
    try {
        if (!directionNamed(name)) static_cast<void>(sheet.clip(name));
    } catch (const Error& error) {
        throw Error(text(layer, " is to go behind in ", inQuotes(name), ", which is neither a direction, such as ",
                         inQuotes("up"), ", nor a clip: ", error.what()));
    }
}

} // namespace flipbook::detail
