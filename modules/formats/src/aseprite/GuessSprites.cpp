// Tags are listed sprite by sprite, each sprite's by first frame. Of the ways to deal them out in that order, this
// finds the one where most tags name their sprite or cover it, and fewest overlap.
#include "aseprite/Layout.hpp"

#include <algorithm>
#include <limits>

namespace flipbook::formats::aseprite {
namespace {

constexpr int impossible = std::numeric_limits<int>::min();

/// The best way to deal out the tags so far that gives the last of them to one sprite.
struct Deal {
    int score = impossible;
    std::uint32_t previous = 0; ///< The sprite of the tag before.

    [[nodiscard]] Deal plus(int points) const { return score == impossible ? *this : Deal{score + points, previous}; }
};

/// Those for one tag, and for some neighbouring sprites.
struct Deals {
    std::size_t firstSprite = 0;
    std::vector<Deal> bySprite{};

    [[nodiscard]] int scoreOf(std::size_t sprite) const {
        return sprite - firstSprite < bySprite.size() ? bySprite[sprite - firstSprite].score : impossible;
    }
    [[nodiscard]] std::size_t bestSprite() const {
        return firstSprite +
               static_cast<std::size_t>(std::ranges::max_element(bySprite, {}, &Deal::score) - bySprite.begin());
    }
};

/// As "bat_fly" does the sprite "bat".
bool namesSprite(std::string_view tag, std::string_view title) {
    if (title.empty() || tag.size() <= title.size()) return tag == title;
    const auto isBreak = [&](std::size_t at) { return asStem(tag.substr(at, 1)).empty(); };
    return (tag.starts_with(title) && isBreak(title.size())) ||
           (tag.ends_with(title) && isBreak(tag.size() - title.size() - 1));
}

/// `before` holds those of the tag before, which is null for the first. Only `width` sprites are tried, around the best
/// one so far.
Deals dealsFor(const Tag& tag, const Tag* tagBefore, const Deals& before, const std::vector<SpriteOutline>& sprites,
               std::size_t width) {
    const std::size_t centre = before.bestSprite();
    Deals deals{std::min(centre - std::min(centre, width / 2), sprites.size() - width), std::vector<Deal>(width)};
    Deal earlier{tagBefore ? impossible : 0};
    for (std::size_t sprite = deals.firstSprite; sprite < deals.firstSprite + width; ++sprite) {
        Deal best = earlier.plus(tag.from > 0 ? -2 : 0);
        if (tagBefore) {
            const Deal here{before.scoreOf(sprite), static_cast<std::uint32_t>(sprite)};
            const Deal staying = here.plus(tag.from > tagBefore->to ? 1 : -1);
            if (tag.from >= tagBefore->from && staying.score > best.score) best = staying;
            if (here.score > earlier.score) earlier = here;
        }
        const auto& [title, frameCount] = sprites[sprite];
        if (tag.to < frameCount)
            deals.bySprite[sprite - deals.firstSprite] =
                best.plus((tag.to + 1 == frameCount ? 2 : 0) + (namesSprite(tag.name, title) ? 8 : 0));
    }
    return deals;
}

} // namespace

std::vector<std::size_t> guessSprites(const std::vector<Tag>& tags, const std::vector<SpriteOutline>& sprites) {
    constexpr std::size_t mostPairs = 4'000'000;
    constexpr std::size_t leastWidth = 16;
    const std::size_t width = std::min(sprites.size(), std::max(mostPairs / tags.size(), leastWidth));
    std::vector<Deals> deals{dealsFor(tags.front(), nullptr, {}, sprites, width)};
    for (std::size_t index = 1; index < tags.size(); ++index)
        deals.push_back(dealsFor(tags[index], &tags[index - 1], deals.back(), sprites, width));

    std::size_t sprite = deals.back().bestSprite();
    if (deals.back().scoreOf(sprite) == impossible) return {};
    std::vector<std::size_t> owners(tags.size());
    for (std::size_t index = tags.size(); index-- > 0;) {
        owners[index] = sprite;
        sprite = deals[index].bySprite[sprite - deals[index].firstSprite].previous;
    }
    return owners;
}

} // namespace flipbook::formats::aseprite
