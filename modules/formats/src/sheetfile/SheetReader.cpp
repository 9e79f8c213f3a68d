#include "sheetfile/SheetReader.hpp"

#include "sheetfile/Changes.hpp"
#include "sheetfile/Keys.hpp"
#include "sheetfile/Shapes.hpp"
#include "sheetfile/SourceLoader.hpp"
#include <sheet/Derive.hpp>

#include <algorithm>

namespace flipbook::formats::sheetfile {
namespace {

using detail::Compiler;
using detail::SheetDescription;

/// For pages that were made rather than loaded.
void spendOnPages(Load& load, const SheetDescription& sheet) {
    load.checkFrameCount(sheet.pictures.size());
    spendOnCopy(load, sheet);
    load.spendWork(pixelsOf(sheet));
}

SheetDescription recolored(Load& load, SheetDescription sheet, const Object& entry) {
    const auto colors = entry.find("recolor");
    if (!colors) return sheet;
    return colors->blame([&, swaps = swapsOf(*colors)] {
        for (const auto& page : sheet.pages) load.spendPixels(ClaimedSize(page->getSize()));
        SheetDescription result = detail::recolor(std::move(sheet), detail::replacementsOf(swaps));
        for (const std::string& warning : std::exchange(result.warnings, {})) load.warn(colors->place(), ": ", warning);
        return result;
    });
}

/// The clip under another name, with the pictures that it shows moved to another description.
/// `pictureAt` gives the picture for a value of the clip.
template <class PictureAt>
SheetClip imported(FrameImporter& importer, const detail::Art& from, const PictureAt& pictureAt, const SheetClip& clip,
                   std::string name) {
    std::map<std::size_t, std::size_t> numbers;
    for (std::size_t i = 0; i < clip.frameCount(); ++i) numbers[clip.value(i)];
    for (auto& [value, number] : numbers) number = importer.add(pictureAt(value), from);
    detail::ClipDraft draft(clip);
    draft.options.name = std::move(name);
    for (Frame<std::size_t>& frame : draft.frames) frame.value = numbers.at(frame.value);
    return draft.finish();
}

class SheetReader {
public:
    SheetReader(Load& load, const Path& sheetFile, const Object& entry, double tickRate)
        : m_load(load), m_sheetFile(sheetFile), m_entry(entry), m_sources(load, sheetFile),
          m_fps(rateOf(entry, "fps").value_or(load.options.fps)),
          m_tickRate(rateOf(entry, "tickRate").value_or(tickRate)) {
        for (const Entry& clip : entry.membersAt("clips")) {
            if (clip.name().empty()) clip.refuse("a clip's name is empty: give one");
            m_clips.emplace_back(clip, std::initializer_list<Keys>{keys::clip, keys::source, keys::marks});
        }
    }

    /// All the frames and clips come first, so that the changes can name any of them.
    SheetDescription read() {
        Compiler sheet(withClips(base()));
        if (const auto grid = m_entry.find("grid"); grid && !m_entry.find("source") && !m_gridIsShared)
            grid->refuse("this \"grid\" cuts no image: put it beside a \"source\", or leave it out");
        markFrames(m_load, sheet, m_entry);
        for (const Object& clip : m_clips) changeClip(m_load, sheet, clip, fps(m_tickRate));
        m_entry.blame([&] { spendOnCopy(m_load, sheet.describe()); });
        for (const Entry& rule : m_entry.listAt("transitions")) addTransition(sheet, rule);
        for (const Entry& name : m_behind) {
            addFirstReleaseClip(sheet, name.string());
            name.blame([&] { detail::checkBehind(sheet.update(), "a layer", name.string()); });
        }
        m_entry.blame([&] { m_load.checkFrameCount(sheet.update().frames.size()); });
        return recolored(m_load, sheet.describe(), m_entry);
    }

    /// Whether clips brought images of their own.
    [[nodiscard]] bool hasLoosePages() const { return m_hasLoosePages; }

private:
    /// What the clips pick their frames from. Nothing if each brings its own.
    std::optional<SheetDescription> base() {
        const auto origin = m_entry.atMostOneOf({"source", "combine", "stack"});
        if (origin && origin->name() == "source") return source();
        checkHasNoSourceOptions(m_entry);
        if (const auto count = m_entry.find("count"))
            count->refuse("\"count\" cuts a \"source\" that is a strip, but there is none beside it: move it there");
        if (!origin) return {};
        SheetDescription sheet = origin->name() == "combine" ? combine(*origin) : stack(*origin);
        origin->blame([&] { spendOnPages(m_load, sheet); });
        for (const std::string& warning : std::exchange(sheet.warnings, {})) m_load.warn(warning);
        return sheet;
    }

    std::optional<SheetDescription> source() {
        const bool isCut = m_entry.atMostOneOf({"grid", "count"}).has_value();
        LoadOptions options = m_load.options;
        options.fps = m_fps;
        options.repack = false;
        // Those that the file overrules stay unused, and so are warned of.
        m_load.used.grid = !isCut && !m_entry["source"].isList();
        m_load.used.image = m_load.used.layers = true;
        for (const std::string_view key : {"image", "layers", "hideLayers"})
            if (m_entry.find(key) && isGiven(key))
                m_load.warn("the option ", key, " is ignored: the sheet file has that key");

        const auto hasRects = [](const Object& clip) { return clip.find("rects") && !clip.find("source"); };
        if (!isCut && !options.grid && std::ranges::any_of(m_clips, hasRects) && m_sources.isImage(m_entry["source"])) {
            m_uncutImage = m_sources.load(m_entry, {.options = options, .wholeImage = true});
            return {};
        }
        return m_sources.load(m_entry, {.options = options, .count = m_entry.find("count")});
    }

    [[nodiscard]] bool isGiven(std::string_view option) const {
        const LoadOptions& options = m_load.options;
        if (option == "image") return !options.image.empty();
        return !(option == "layers" ? options.layers : options.hideLayers).empty();
    }

    /// A path, or a sheet written out in its place.
    SheetDescription inner(const Entry& entry, Keys moreKeys) {
        if (entry.isText()) {
            SheetDescription sheet = m_sources.loadPath(entry, m_fps);
            return entry.blame([&] { return Compiler(std::move(sheet)).describe(); });
        }
        if (!entry.isObject()) entry.refuseAs("a path, or a sheet in braces");
        const Object object(entry, {keys::sheet, keys::source, keys::marks, moreKeys});
        // A load of its own counts towards the limit on nesting, which files within files share.
        Load load = entry.blame([&] { return Load(m_load, {.fps = m_fps}, {}); });
        SheetBuilder builder(load);
        readSheet(builder, m_sheetFile, object, m_tickRate);
        return entry.blame([&] { return std::move(builder).finish(); });
    }

    SheetDescription combine(const Entry& entry) {
        std::vector<detail::DescribedSource> parts;
        std::size_t frames = 0;
        std::uint64_t pixels = 0;
        for (const Entry& part : entry.isList() ? entry.list() : entry.members()) {
            parts.push_back({inner(part, {}), entry.isList() ? "" : std::string(part.name())});
            part.blame([&] {
                m_load.checkFrameCount(frames += parts.back().sheet.pictures.size());
                pixels += packingCost(parts.back().sheet);
                if (pixels > m_load.options.limits.pixelBytes / 4) refusePixels(m_load.options.limits);
            });
        }
        return entry.blame([&] {
            m_load.spendWork(pixels);
            return detail::combine(parts);
        });
    }

    SheetDescription stack(const Entry& entry) {
        std::vector<detail::DescribedSource> layers;
        for (const Entry& layer : entry.list()) {
            layers.push_back({inner(layer, keys::layer)});
            const std::vector<Entry> behind =
                layer.isObject() ? Object(layer, {keys::sheet, keys::source, keys::marks, keys::layer}).listAt("behind")
                                 : std::vector<Entry>();
            for (const Entry& name : behind) layers.back().behind.push_back(m_behind.emplace_back(name).string());
            layer.blame(
                [&] { m_load.spendWork(packingCost(layers.front().sheet) + packingCost(layers.back().sheet)); });
        }
        return entry.blame([&] { return detail::stack(layers, m_load.options.limits); });
    }

    /// What a clip takes its frames from, if that is not the sheet's own source.
    std::optional<SheetDescription> ownSourceOf(const Object& clip) {
        const auto path = clip.find("source");
        if (!path) {
            checkHasNoSourceOptions(clip);
            for (const std::string_view key : {"grid", "clip", "recolor"})
                if (const auto stray = clip.find(key))
                    stray->refuse("in a clip, ", Quoted{key},
                                  " needs a \"source\" beside it: add one, or leave it out");
            return clip.find("rects") ? m_uncutImage : std::nullopt;
        }
        SourceLoader::Defaults how{.options = {.fps = m_fps}, .wholeImage = clip.find("rects").has_value()};
        if (!clip.find("row") && !clip.find("column")) how.count = clip.find("count");
        if (!how.count && !how.wholeImage && !clip.find("grid") && m_sources.isImage(*path)) {
            how.grid = m_entry.find("grid");
            m_gridIsShared = true;
        }
        return recolored(m_load, m_sources.load(clip, std::move(how)), clip);
    }

    /// The clip of its own source that an entry stands for.
    SheetClip pickFrom(Compiler& source, const Object& clip) {
        const auto named = clip.find("clip");
        const bool picked = pickFrames(m_load, source, clip, m_fps);
        const std::vector<SheetClip>& clips = source.update().clips;
        if (!picked && !named && clips.size() == 1) return clips.front();
        const std::string name = named ? named->string() : std::string(clip.name());
        addFirstReleaseClip(source, name);
        return named.value_or(clip).blame([&] {
            const auto find = [&] { return source.update().clip(name); };
            SheetClip found = named ? find() : within(find, "say with \"clip\" which of the source's clips is meant");
            if (!source.lists(name))
                refuse(Quoted{name}, " is a directional clip: give each of its directions an entry of its own");
            return found;
        });
    }

    SheetDescription withClips(std::optional<SheetDescription> base) {
        std::optional<Compiler> contents;
        if (base) contents.emplace(m_entry.blame([&] { return Compiler(std::move(*base)); }));
        const std::size_t baseClips = contents ? contents->compiled().clips.size() : 0;

        // The clips with sources of their own gather here, so that the others cannot pick their frames by mistake.
        SheetDescription own;
        FrameImporter importer(m_load, own);
        for (const Object& clip : m_clips) {
            if (std::optional<SheetDescription> description = ownSourceOf(clip)) {
                Compiler source = clip.blame([&] { return Compiler(std::move(*description)); });
                const SheetClip picked = pickFrom(source, clip);
                clip.blame([&] {
                    m_load.spendItems(picked.frameCount());
                    const auto pictureAt = [&](std::size_t entry) {
                        return detail::Picture{source.compiled().frames[entry], source.pictureAtEntry(entry).id};
                    };
                    own.clips.push_back(
                        {imported(importer, source.art(), pictureAt, picked, std::string(clip.name()))});
                });
            } else if (contents) {
                pickFrames(m_load, *contents, clip, m_fps);
            } else if (m_uncutImage) {
                clip.refuse("the source is not cut, so ", Quoted{clip.name()},
                            " needs \"rects\": give them, or give the sheet a \"grid\"");
            } else {
                clip.refuse(Quoted{clip.name()}, " has nowhere to take frames from: give it or the sheet a \"source\"");
            }
        }
        if (!contents && own.clips.empty())
            m_entry.refuse("the sheet has no frames: give it a \"source\", \"combine\", \"stack\" or \"clips\"");
        if (contents) contents->update();
        SheetDescription sheet = contents ? joined(contents->describe(), own, baseClips) : own;
        m_hasLoosePages = !own.clips.empty() && sheet.pages.size() > 1;
        return sheet;
    }

    /// Clips that replace one of the source keep its place, and new ones follow in the file's order.
    [[nodiscard]] SheetDescription joined(SheetDescription sheet, const SheetDescription& own,
                                          std::size_t baseClips) const {
        std::map<std::string, std::size_t, std::less<>> places;
        for (std::size_t i = 0; i < baseClips; ++i) places.emplace(sheet.clips[i].name(), i);
        for (const Object& clip : m_clips) places.emplace(clip.name(), places.size());

        std::map<std::size_t, detail::ClipRecipe> byPlace;
        const auto pictureAt = [&](std::size_t picture) { return own.pictures[picture]; };
        FrameImporter importer(m_load, sheet);
        for (const SheetClip& clip : own.clips)
            byPlace.emplace(places.at(clip.name()),
                            detail::ClipRecipe{imported(importer, own, pictureAt, clip, clip.name())});
        for (const detail::ClipRecipe& clip : sheet.clips) byPlace.emplace(places.at(clip.name()), clip);
        sheet.clips.clear();
        for (const auto& [place, clip] : byPlace) sheet.clips.push_back(clip);
        return sheet;
    }

    Load& m_load;
    const Path& m_sheetFile;
    const Object& m_entry;
    SourceLoader m_sources;
    double m_fps;
    double m_tickRate;
    std::vector<Object> m_clips;
    std::vector<Entry> m_behind; ///< What the layers of its stack go behind in, which may be among its own clips.
    std::optional<SheetDescription> m_uncutImage; ///< The source, if it is only there for clips given by rects.
    bool m_gridIsShared = false;                  ///< It has cut the source of a clip.
    bool m_hasLoosePages = false;
};

} // namespace

void readSheet(SheetBuilder& builder, const Path& sheetFile, const Object& entry, double tickRate) {
    SheetReader reader(builder.load, sheetFile, entry, tickRate);
    static_cast<SheetDescription&>(builder) = reader.read();
    builder.needsPacking = entry.flagAt("repack").value_or(false) || reader.hasLoosePages();
    entry.blame([&] { spendOnPages(builder.load, builder); });
}

} // namespace flipbook::formats::sheetfile
