#include "aseprite/Layout.hpp"

#include <algorithm>
#include <set>

namespace flipbook::formats::aseprite {
namespace {

constexpr std::string_view exportAllFrames =
    "export all the frames, without Ignore Empty (--ignore-empty) or a choice of frames (--tag, --frame-range)";
constexpr std::string_view nameTheTags = "export with the item filename {title}_{tag}_{tagframe}";

/// A series for each of its layers, or one for them all.
struct ExportedSprite {
    std::string title;
    std::vector<Series> layers{};

    [[nodiscard]] std::size_t frameCount() const {
        std::size_t count = 0;
        for (const Series& layer : layers) count = std::max(count, layer.frames.back().number + 1);
        return count;
    }
};

/// What the stem says beside a layer, if it names one: Split Layers makes "hero (hat)".
std::optional<std::string> titleBesideLayer(std::string_view stem, const NameSet& layers) {
    if (const std::size_t bracket = stem.find(" ("); bracket != std::string_view::npos && stem.ends_with(')'))
        return std::string(stem.substr(0, bracket));
    for (const std::optional<Mention>& mention : mentionsIn(stem, layers))
        if (mention) return mention->rest;
    return {};
}

void warnOfLayers(Load& load, std::string_view example) {
    load.warn("the layers were exported apart, so a tag shows only the first, and the others have clips such as ",
              Quoted{example}, ": to show them together, export without Split Layers");
}

/// For frames that are named after their sprites and layers at most.
class LayoutByTitles {
public:
    LayoutByTitles(SheetBuilder& sheet, const ExportFacts& facts, std::vector<Series> series)
        : m_load(sheet.load), m_facts(facts), m_frameCount(sheet.pictures.size()),
          m_namesAreDefault(std::ranges::any_of(sheet.pictures, hasDefaultName)) {
        for (const Tag& tag : facts.tags) m_taggedCount = std::max(m_taggedCount, tag.to + 1);
        if (series.size() > 1 && !m_namesAreDefault && areInOrder(facts.tags))
            if (std::optional<Series> one = asOneSeries(sheet.pictures, series)) series = {std::move(*one)};
        countFromZero(series);
        gather(std::move(series));
    }

    /// Nothing if the tags fit no sprites.
    std::optional<Layout> place() {
        std::vector<std::size_t> owners(m_facts.tags.size());
        if (m_sprites.size() > 1 && !owners.empty()) {
            std::vector<SpriteOutline> outlines;
            outlines.reserve(m_sprites.size());
            for (const ExportedSprite& sprite : m_sprites) outlines.push_back({sprite.title, sprite.frameCount()});
            owners = guessSprites(m_facts.tags, outlines);
            if (owners.empty()) return {};
            m_load.warn("the sheet holds several sprites or layers, and which of them each tag belongs to is a guess: "
                        "to make it certain, ",
                        nameTheTags);
        }
        warnOfNumbers();

        Layout layout{.tags = {}, .frames = {}, .hasSeveralSprites = m_sprites.size() > 1};
        const bool literally = countsSheetFrames();
        const NumberedFrames all = numberedInOrder(m_frameCount);
        for (std::size_t index = 0; index < owners.size(); ++index)
            layout.tags.push_back(placedOn(m_load, m_facts.tags[index],
                                           literally ? all : m_sprites[owners[index]].layers.front().frames,
                                           owners[index]));
        addLaterLayers(layout, owners);
        for (const Series& layer : m_sprites.front().layers)
            layout.frames.insert(layout.frames.end(), layer.frames.begin(), layer.frames.end());
        std::ranges::sort(layout.frames);
        return layout;
    }

private:
    /// Names may count from 1 or any other number, which looks the same as empty frames skipped at the start.
    void countFromZero(std::vector<Series>& all) {
        std::size_t lowest = ~std::size_t{0};
        std::size_t highest = 0;
        for (Series& series : all) {
            // A sprite of one frame gets no number, so any digits are its title's.
            if (series.frames.size() == 1 && !series.stem.ends_with(')')) {
                series.frames.front().number = 0;
                series.isNumbered = false;
            }
            if (!series.isNumbered) continue;
            lowest = std::min(lowest, series.frames.front().number);
            highest = std::max(highest, series.frames.back().number);
        }
        const bool fromOne = lowest == 1 && m_taggedCount <= highest;
        const bool pastTheTags = !m_facts.tags.empty() && lowest <= highest && lowest >= m_taggedCount;
        if (m_namesAreDefault || (!fromOne && !pastTheTags)) return;
        m_firstNumber = lowest;
        for (Series& series : all)
            for (NumberedFrame& frame : series.frames) frame.number -= series.isNumbered ? lowest : 0;
    }

    void gather(std::vector<Series> all) {
        bool afterLayer = false;
        for (Series& series : all) {
            const std::optional<std::string> title = titleBesideLayer(series.stem, m_facts.layers);
            if (!title || !afterLayer || *title != m_sprites.back().title ||
                series.stem == m_sprites.back().layers.back().stem)
                m_sprites.push_back({title.value_or(std::string(series.stem))});
            m_sprites.back().layers.push_back(std::move(series));
            afterLayer = title.has_value();
        }
    }

    void warnOfNumbers() {
        const bool numbersMatter = !m_facts.tags.empty() || m_facts.hasSlicesOrMarkers;
        if (!numbersMatter && !m_namesAreDefault) return;
        for (const ExportedSprite& sprite : m_sprites)
            for (const Series& layer : sprite.layers) {
                if (layer.isOutOfOrder)
                    m_load.warn("the numbers in the frames' names are out of order, so frames count in the file's "
                                "order: if that is wrong, export it again");
                if (layer.frames.back().number >= layer.frames.size())
                    m_load.warn("the numbers in the frames' names have gaps, so the time of some frames is lost: "
                                "export without Ignore Empty");
            }
        if (m_firstNumber > 0 && m_sprites.size() == 1 && m_taggedCount != m_sprites.front().frameCount())
            m_load.warn("the frames' names start at ", m_firstNumber,
                        ", which is taken for the sprite's first frame: "
                        "if it is not, export without Ignore Empty");
    }

    /// Whether the tags of a single sprite count the sheet's frames after all, whatever the numbers in their names.
    [[nodiscard]] bool countsSheetFrames() const {
        if (m_sprites.size() > 1 || m_sprites.front().layers.size() > 1 || m_taggedCount > m_frameCount) return false;
        const NumberedFrames& frames = m_sprites.front().layers.front().frames;
        if (frames.back().number < frames.size()) return false;
        const auto getsNothing = [&](const Tag& tag) { return between(frames, tag.from, tag.to + 1).empty(); };
        return m_facts.tagsSkipEmptyFrames || (!m_namesAreDefault && std::ranges::any_of(m_facts.tags, getsNothing));
    }

    /// Each gets a clip of all its frames, "hero (hat)", and one for each tag, "hero (hat)/run".
    void addLaterLayers(Layout& layout, const std::vector<std::size_t>& owners) {
        std::size_t unusedSprite = m_sprites.size();
        for (std::size_t sprite = 0; sprite < m_sprites.size(); ++sprite) {
            const auto owned = std::ranges::equal_range(owners, sprite);
            if (owned.empty()) continue;
            for (const Series& layer : std::span(m_sprites[sprite].layers).subspan(1)) {
                if (unusedSprite == m_sprites.size()) warnOfLayers(m_load, layer.stem);
                const Tag whole{std::string(layer.stem), 0, layer.frames.back().number};
                layout.tags.push_back(placedOn(m_load, whole, layer.frames, unusedSprite++));
                for (auto owner = owned.begin(); owner != owned.end(); ++owner) {
                    Tag tag = m_facts.tags[static_cast<std::size_t>(owner - owners.begin())];
                    tag.name = whole.name + '/' + tag.name;
                    m_load.spendItems(1, tag.name);
                    layout.tags.push_back(placedOn(m_load, tag, layer.frames, unusedSprite));
                }
                ++unusedSprite;
            }
        }
    }

    Load& m_load;
    const ExportFacts& m_facts;
    std::size_t m_frameCount;
    bool m_namesAreDefault;
    std::size_t m_taggedCount = 0; ///< Frames up to the end of the last tag.
    std::size_t m_firstNumber = 0;
    std::vector<ExportedSprite> m_sprites;
};

/// Whether the names are evidence enough, although they might be titles or hold numbers that happen to fit.
bool isConvincing(const NamedLayout& named, const std::vector<detail::Picture>& frames, const ExportFacts& facts,
                  const std::vector<Series>& series) {
    if (named.tags.size() > facts.tags.size() && asOneSeries(frames, series)) return false;
    return named.isCertain || (named.namesMostTags && std::ranges::none_of(frames, hasDefaultName));
}

/// For names that tell nothing.
Layout layoutInFileOrder(SheetBuilder& sheet, const std::vector<Tag>& tags, const std::vector<Series>& series) {
    std::set<std::size_t> borders{0};
    for (const Tag& tag : tags) borders.insert({tag.from, tag.to + 1});
    const auto startsWithinTag = [&](const Series& each) {
        return each.frames.size() > 1 && !borders.contains(each.frames.front().index);
    };
    NameSet firstNames; // A series that comes again is another layer's or another sprite's.
    for (const Series& each : series) firstNames.insert(sheet.pictures[each.frames.front().index].name);
    if (*borders.rbegin() != sheet.pictures.size() || !areInOrder(tags) || firstNames.size() < series.size() ||
        std::ranges::any_of(series, startsWithinTag))
        sheet.load.warn("the frames' names do not show where the tags belong, so they count from the sheet's first "
                        "frame: if that is wrong, ",
                        nameTheTags);
    Layout layout{{}, numberedInOrder(sheet.pictures.size())};
    for (const Tag& tag : tags) layout.tags.push_back(placedOn(sheet.load, tag, layout.frames));
    return layout;
}

Layout likeliestLayout(SheetBuilder& sheet, const ExportFacts& facts, const std::vector<Series>& series,
                       bool splitByTag) {
    std::optional<NamedLayout> named;
    if (!facts.tags.empty() && (series.size() > 1 || splitByTag))
        named = layoutByTagNames(sheet.load, facts.tags, series);

    if (!named || (!splitByTag && !isConvincing(*named, sheet.pictures, facts, series)))
        if (std::optional<Layout> layout = LayoutByTitles(sheet, facts, series).place()) return std::move(*layout);
    if (!named) return layoutInFileOrder(sheet, facts.tags, series);
    if (named->tags.size() > facts.tags.size()) warnOfLayers(sheet.load, named->tags.back().name);
    for (const std::size_t index : named->guessedTags)
        sheet.load.warn("no frame is named after the tag ", Quoted{named->tags[index].name},
                        ", so its frames are a guess: if they are wrong, ", exportAllFrames);
    return std::move(static_cast<Layout&>(*named));
}

} // namespace

bool areInOrder(std::span<const Tag> tags) {
    const auto startsAgain = [](const Tag& a, const Tag& b) {
        return b.from < a.from || (b.from == a.from && b.to >= a.to);
    };
    return std::ranges::adjacent_find(tags, startsAgain) == tags.end();
}

Layout layoutOf(SheetBuilder& sheet, const ExportFacts& facts) {
    NameSet tagNames;
    for (const Tag& tag : facts.tags) {
        if (tag.from > tag.to) checkTags({tag}, sheet.pictures.size(), exportAllFrames);
        tagNames.insert({asStem(tag.name), tag.name});
    }
    const std::vector<Series> series = seriesOf(sheet.pictures, tagNames);
    const bool splitByTag =
        std::ranges::any_of(series, [&](const Series& each) { return isSplitByTag(each.stem, tagNames); });

    Layout layout = likeliestLayout(sheet, facts, series, splitByTag);
    // Names with tags show which tags were chosen. Otherwise, one that runs past the end may be in any way stale.
    std::size_t frameCount = std::max(sheet.pictures.size(), layout.frames.back().number + 1);
    for (const PlacedTag& tag : layout.tags)
        if (!tag.frames.empty()) frameCount = std::max(frameCount, tag.frames.back().number + 1);
    if (!splitByTag) checkTags(facts.tags, frameCount, exportAllFrames);

    if (layout.hasSeveralSprites) layout.frames = numberedInOrder(sheet.pictures.size());
    layout.namesMakeClips = layout.hasSeveralSprites || (facts.tags.empty() && series.size() > 1);
    return layout;
}

} // namespace flipbook::formats::aseprite
