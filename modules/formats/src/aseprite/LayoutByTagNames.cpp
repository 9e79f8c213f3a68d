// Exports whose frames are named after their tags: "hero #run 0.aseprite", "hero_run_0" or "run:7".
#include "aseprite/Layout.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>
#include <utility>

namespace flipbook::formats::aseprite {
namespace {

/// One way in which the names may have been made. All the frames of an export share it.
struct NameFormat {
    std::size_t form = 0;      ///< Where the tag stands, as a PartOfStem.
    bool countsFromTag = true; ///< As {tagframe} does, and {frame} with Split Tags.
    std::size_t firstNumber = 0;
};

/// The outcome of reading the names in one format.
class TagMatcher {
public:
    TagMatcher(const std::vector<Tag>& tags, NameFormat format) : m_format(format), m_tagCount(tags.size()) {
        for (const Tag& tag : tags) {
            m_namesakes[asStem(tag.name)].indices.push_back(m_placed.size());
            m_placed.push_back({tag});
        }
        m_titles.resize(tags.size());
    }

    void add(const Series& series, const Mentions& mentions) {
        const std::optional<Mention>& mention = mentions[m_format.form];
        if (series.hasNoTag || !mention || !addTagged(series, *mention)) m_untagged.push_back(&series);
    }

    /// How many tags have all their frames, and how many frames they have together.
    [[nodiscard]] std::pair<std::size_t, std::size_t> score() const {
        std::pair<std::size_t, std::size_t> sums;
        for (const PlacedTag& tag : std::span(m_placed).first(m_tagCount)) {
            sums.first += tag.frames.size() == tag.length() ? 1U : 0U;
            sums.second += tag.frames.size();
        }
        return sums;
    }

    [[nodiscard]] NamedLayout finish(Load& load, bool tagsAreInOrder) && {
        NamedLayout layout;
        const auto hasFrames = [](const PlacedTag& tag) { return !tag.frames.empty(); };
        layout.namesMostTags =
            std::cmp_greater(2 * std::ranges::count_if(std::span(m_placed).first(m_tagCount), hasFrames), m_tagCount);
        const std::vector<std::size_t> unexplained = titleUnnamedTags();
        layout.isCertain = unexplained.empty();
        layout.hasSeveralSprites = numberSprites(tagsAreInOrder) > 1;

        const std::set<std::string_view> titles(m_titles.begin(), m_titles.end());
        for (const Series* series : m_untagged) {
            for (const auto& [number, index] : series->frames)
                layout.frames.push_back({number - std::min(number, m_format.firstNumber), index});
            if (titles.contains(series->stem)) continue;
            layout.hasSeveralSprites = true;
            // Then the stems are the titles of sprites, and one only happens to be a tag's name too.
            if (m_format.form == WholeStem && !series->hasNoTag) layout.isCertain = layout.namesMostTags = false;
        }
        for (const PlacedTag& tag : m_placed)
            layout.frames.insert(layout.frames.end(), tag.frames.begin(), tag.frames.end());
        std::ranges::sort(layout.frames);

        fillOuterTags(load);
        for (const std::size_t index : unexplained)
            if (hasFrames(m_placed[index])) layout.guessedTags.push_back(index);
        layout.tags = std::move(m_placed);
        return layout;
    }

private:
    struct Namesakes {
        std::vector<std::size_t> indices;
        std::size_t taken = 0;
    };

    /// Returns whether the series fits into the tag, after the frames that it has.
    bool extend(PlacedTag& tag, const Series& series) const {
        const std::size_t first = series.isNumbered ? m_format.firstNumber : 0;
        const std::size_t start = m_format.countsFromTag || !series.isNumbered ? tag.from : 0;
        const std::size_t least = tag.frames.empty() ? tag.from : tag.frames.back().number + 1;
        if (series.frames.front().number + start < least + first ||
            series.frames.back().number + start > tag.to + first)
            return false;
        for (const auto& [number, index] : series.frames) tag.frames.push_back({number + start - first, index});
        return true;
    }

    bool addTagged(const Series& series, const Mention& mention) {
        // An inner tag's frames come between those that are named after the outer one.
        const std::pair<std::string_view, std::string_view> key(mention.rest, mention.name);
        if (const auto latest = m_latest.find(key);
            latest != m_latest.end() && extend(m_placed[latest->second], series))
            return true;

        Namesakes& namesakes = m_namesakes.at(mention.name);
        if (namesakes.taken < namesakes.indices.size()) {
            const std::size_t index = namesakes.indices[namesakes.taken];
            if (!extend(m_placed[index], series)) return false;
            ++namesakes.taken;
            m_titles[index] = mention.rest;
            m_latest[key] = index;
            return true;
        }

        // A tag that is listed once and exported again is on another layer.
        PlacedTag copy{static_cast<const Tag&>(m_placed[namesakes.indices.front()])};
        copy.name = series.stem;
        if (!extend(copy, series)) return false;
        m_latest[key] = m_placed.size();
        m_placed.push_back(std::move(copy));
        m_titles.emplace_back(mention.rest);
        return true;
    }

    /// No frame is named after a tag that those within it fill, nor after the second of two with the same frames.
    /// Returns the tags that have none for some other reason.
    std::vector<std::size_t> titleUnnamedTags() {
        std::vector<bool> known(m_tagCount);
        for (std::size_t index = m_tagCount; index-- > 0;) {
            const bool isNamed = !m_placed[index].frames.empty();
            known[index] =
                isNamed || (index + 1 < m_tagCount && known[index + 1] && m_placed[index].holds(m_placed[index + 1]));
            if (known[index] && !isNamed) m_titles[index] = m_titles[index + 1];
        }
        for (std::size_t index = 1; index < m_tagCount; ++index)
            if (!known[index]) {
                m_titles[index] = m_titles[index - 1];
                known[index] =
                    m_placed[index].from == m_placed[index - 1].from && m_placed[index].to == m_placed[index - 1].to;
            }
        // Those before the first tag that has frames.
        const auto first = static_cast<std::size_t>(std::find(known.begin(), known.end(), true) - known.begin());
        std::fill_n(m_titles.begin(), first, m_titles[first]);
        std::vector<std::size_t> unexplained;
        for (std::size_t index = 0; index < m_tagCount; ++index)
            if (!known[index]) unexplained.push_back(index);
        return unexplained;
    }

    /// Returns how many sprites have tags. Each layer that was split off then counts as a further one.
    std::size_t numberSprites(bool tagsAreInOrder) {
        for (std::size_t index = 1; index < m_tagCount; ++index) {
            const PlacedTag& before = m_placed[index - 1];
            PlacedTag& tag = m_placed[index];
            const bool startsAgain = tag.from < before.from || (tag.from == before.from && tag.to > before.to);
            const bool overlapsWithNoTitle = m_titles[index].empty() && !tagsAreInOrder && tag.from <= before.to &&
                                             !tag.frames.empty() && before.frames.size() == before.length();
            tag.sprite =
                before.sprite + (startsAgain || overlapsWithNoTitle || m_titles[index] != m_titles[index - 1] ? 1 : 0);
        }
        const std::size_t count = m_placed[m_tagCount - 1].sprite + 1;
        std::map<std::string_view, std::size_t> layers;
        for (std::size_t index = m_tagCount; index < m_placed.size(); ++index)
            m_placed[index].sprite = layers.try_emplace(m_titles[index], count + layers.size()).first->second;
        return count;
    }

    /// Gives each tag those of its frames that are named after other tags of its sprite.
    void fillOuterTags(Load& load) {
        std::map<std::size_t, NumberedFrames> sprites;
        for (const PlacedTag& tag : m_placed)
            sprites[tag.sprite].insert(sprites[tag.sprite].end(), tag.frames.begin(), tag.frames.end());
        const auto sameNumber = [](NumberedFrame a, NumberedFrame b) { return a.number == b.number; };
        for (auto& [sprite, frames] : sprites) {
            std::ranges::sort(frames);
            frames.erase(std::unique(frames.begin(), frames.end(), sameNumber), frames.end());
        }
        for (PlacedTag& tag : m_placed)
            if (tag.frames.size() < tag.length()) tag = placedOn(load, tag, sprites[tag.sprite], tag.sprite);
    }

    NameFormat m_format;
    std::size_t m_tagCount;
    std::vector<PlacedTag> m_placed;        ///< The tags, and then their copies.
    std::vector<std::string_view> m_titles; ///< What else the names of each one's frames say.
    std::unordered_map<std::string_view, Namesakes> m_namesakes;
    std::map<std::pair<std::string_view, std::string_view>, std::size_t> m_latest; ///< By title and tag name.
    std::vector<const Series*> m_untagged;
};

} // namespace

std::optional<NamedLayout> layoutByTagNames(Load& load, const std::vector<Tag>& tags,
                                            const std::vector<Series>& series) {
    NameSet names;
    for (const Tag& tag : tags) names.insert(asStem(tag.name));
    std::vector<Mentions> mentions;
    mentions.reserve(series.size());
    for (const Series& each : series) mentions.push_back(mentionsIn(each.stem, names));

    std::optional<TagMatcher> best;
    for (std::size_t form = 0; form < Mentions().size(); ++form) {
        if (std::ranges::none_of(mentions, [&](const Mentions& each) { return each[form].has_value(); })) continue;
        for (const NameFormat& format :
             {NameFormat{form, true, 0}, {form, false, 0}, {form, true, 1}, {form, false, 1}}) {
            TagMatcher matcher(tags, format);
            for (std::size_t index = 0; index < series.size(); ++index) matcher.add(series[index], mentions[index]);
            if (matcher.score().second > 0 && (!best || matcher.score() > best->score())) best = std::move(matcher);
        }
    }
    if (!best) return {};
    return std::move(*best).finish(load, areInOrder(tags));
}

} // namespace flipbook::formats::aseprite
