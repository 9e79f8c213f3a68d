#include "aseprite/Tags.hpp"

#include <formats/Value.hpp>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace flipbook::formats::aseprite {
namespace {

bool startsBackwards(const Tag& tag) {
    return tag.mode == Mode::ReverseLoop || tag.mode == Mode::PingPongReverse;
}

bool turnsRound(const Tag& tag) {
    return tag.mode == Mode::PingPong || tag.mode == Mode::PingPongReverse;
}

/// Spells a tag out as the editor plays it, with the repeats and directions of the tags within it.
class TagSpeller {
public:
    TagSpeller(Load& load, const std::vector<PlacedTag>& tags) : m_load(load) {
        for (const PlacedTag& tag : tags)
            if (tag.repeat > 1 || (tag.mode != Mode::ForwardLoop && tag.length() > 1))
                m_inner.try_emplace({tag.sprite, tag.from, ~tag.to}, &tag);
    }

    /// In the order that a clip stores, which its mode may then play backwards.
    [[nodiscard]] std::vector<std::size_t> framesOf(const PlacedTag& tag) const {
        std::vector<std::size_t> frames = onePass(tag, tag, startsBackwards(tag), 0);
        if (startsBackwards(tag)) std::ranges::reverse(frames);
        return frames;
    }

private:
    /// The outermost of the tags within it that change how it plays.
    [[nodiscard]] std::vector<const PlacedTag*> tagsWithin(const PlacedTag& outer) const {
        constexpr std::uint64_t costOfALook = 64;
        std::vector<const PlacedTag*> found;
        for (auto entry = m_inner.upper_bound({outer.sprite, outer.from, ~outer.to}); entry != m_inner.end(); ++entry) {
            const PlacedTag& inner = *entry->second;
            if (inner.sprite != outer.sprite || inner.from > outer.to) break;
            m_load.spendWork(costOfALook);
            if (inner.to > outer.to || (!found.empty() && inner.from <= found.back()->to)) continue;
            if (inner.repeat > 0) found.push_back(&inner);
            else
                m_load.warn("the tag ", Quoted{inner.name},
                            " has no repeat count, so its direction does not apply within ", Quoted{outer.name},
                            ": give it a count if it should");
        }
        return found;
    }

    /// One way through `tag`, which is `clip` or lies within it.
    [[nodiscard]] std::vector<std::size_t> onePass(const PlacedTag& clip, const PlacedTag& tag, bool backwards,
                                                   std::size_t depth) const {
        within([&] { checkNesting(depth, m_load.options.limits); }, "the tag ", Quoted{tag.name});
        std::vector<std::size_t> frames;
        const auto addPlain = [&](std::size_t first, std::size_t end) {
            for (const NumberedFrame& frame : between(clip.frames, first, end)) frames.push_back(frame.index);
        };
        std::size_t next = tag.from;
        for (const PlacedTag* inner : tagsWithin(tag)) {
            addPlain(next, inner->from);
            const std::vector<std::size_t> played = allPasses(clip, *inner, backwards, depth + 1);
            m_load.checkItems(frames.size() + played.size());
            if (backwards) frames.insert(frames.end(), played.rbegin(), played.rend());
            else frames.insert(frames.end(), played.begin(), played.end());
            next = inner->to + 1;
        }
        addPlain(next, tag.to + 1);
        if (backwards) std::ranges::reverse(frames);
        return frames;
    }

    [[nodiscard]] std::vector<std::size_t> allPasses(const PlacedTag& clip, const PlacedTag& tag, bool outerIsBackwards,
                                                     std::size_t depth) const {
        std::vector<std::size_t> pass = onePass(clip, tag, outerIsBackwards != startsBackwards(tag), depth);
        m_load.checkItems(pass.size() * static_cast<std::uint64_t>(tag.repeat));
        std::vector<std::size_t> frames = pass;
        const bool turns = turnsRound(tag) && pass.size() > 1;
        for (int count = 1; count < tag.repeat && !pass.empty(); ++count) {
            if (turns) std::ranges::reverse(pass);
            frames.insert(frames.end(), pass.begin() + (turns ? 1 : 0), pass.end());
        }
        return frames;
    }

    Load& m_load;
    /// By sprite and first frame, the longer first.
    std::map<std::tuple<std::size_t, std::size_t, std::size_t>, const PlacedTag*> m_inner;
};

/// The shortest of the candidates that holds the tag, or null.
const Tag* outerOf(const Tag& tag, const std::vector<const Tag*>& candidates) {
    const Tag* outer = nullptr;
    for (const Tag* other : candidates) {
        const bool twin = other->name == tag.name && tag.holds(*other);
        if (other->holds(tag) && !twin && (!outer || other->length() < outer->length())) outer = other;
    }
    return outer;
}

/// Each tag's name, or "Outer/Name" for one within another whose name an earlier tag has.
std::vector<std::string> clipNamesOf(Load& load, const std::vector<PlacedTag>& tags, std::size_t frameCount) {
    constexpr std::size_t mostCompared = 128; // Or the search would take quadratic time.
    std::vector<std::vector<const Tag*>> tagsOfFrame(frameCount);
    for (const PlacedTag& tag : tags)
        for (const NumberedFrame& frame : tag.frames)
            if (tagsOfFrame[frame.index].size() < mostCompared) tagsOfFrame[frame.index].push_back(&tag);

    std::vector<std::string> names;
    std::set<std::string_view> seen;
    for (const PlacedTag& tag : tags) {
        const bool keepsName = seen.insert(tag.name).second || tag.frames.empty();
        const Tag* outer = keepsName ? nullptr : outerOf(tag, tagsOfFrame[tag.frames.front().index]);
        names.push_back(outer ? outer->name + '/' + tag.name : tag.name);
        if (!outer) continue;
        load.spendItems(1, names.back());
        load.warn("two tags are named ", Quoted{tag.name}, ": the later one is ", Quoted{names.back()});
    }
    return names;
}

/// Each frame of the clip gets it, in that clip alone, but for what its own cels give.
void addTagData(SheetBuilder& sheet, detail::ClipRecipe& clip, const detail::FrameData& data) {
    for (std::size_t frame = 0; frame < clip.frameCount(); ++frame) {
        const detail::FrameData own = detail::carriedBy(sheet.pictures[clip.value(frame)]);
        sheet.load.spendItems(itemsIn(data) + own.size());
        for (const detail::Datum& datum : data)
            if (!own.contains(datum)) detail::put(clip.ownFrames[frame].data, {datum.name, datum.value, true});
    }
}

} // namespace

void checkTags(const std::vector<Tag>& tags, std::size_t frameCount, std::string_view remedy) {
    for (const Tag& tag : tags)
        if (tag.from > tag.to || tag.to >= frameCount)
            refuse("the tag ", Quoted{tag.name}, " runs from frame ", tag.from, " to ", tag.to,
                   ", but the frames are 0 to ", frameCount - 1, ": ", remedy);
}

PlacedTag placedOn(Load& load, const Tag& tag, const NumberedFrames& frames, std::size_t sprite) {
    const std::span<const NumberedFrame> own = between(frames, tag.from, tag.to + 1);
    load.spendItems(own.size() / 2); // They are kept for a moment only, and take far less room than a clip's.
    return {tag, {own.begin(), own.end()}, sprite};
}

void addTags(SheetBuilder& sheet, const std::vector<PlacedTag>& tags, const ClipFrames& timed) {
    Load& load = sheet.load;
    const TagSpeller speller(load, tags);
    std::vector<std::string> names = clipNamesOf(load, tags, timed.size());
    for (std::size_t index = 0; index < tags.size(); ++index) {
        const PlacedTag& tag = tags[index];
        if (tag.frames.size() < tag.length())
            load.warn("the tag ", Quoted{tag.name}, " has ", tag.frames.size(), " of its ", tag.length(),
                      " frames in the sheet, and the others' time is lost: export without Ignore Empty or a choice of "
                      "frames");
        if (tag.frames.empty()) continue;

        ClipFrames frames;
        for (const std::size_t frame : speller.framesOf(tag)) {
            for (const std::string& marker : timed[frame].markers) load.spendItems(1, marker);
            frames.push_back(timed[frame]);
        }
        if (turnsRound(tag) && frames.size() != tag.frames.size())
            load.warn("the ping-pong tag ", Quoted{tag.name},
                      " holds tags that repeat, and may turn round otherwise "
                      "than in the editor");
        sheet.addClip(std::move(frames), {std::move(names[index]), tag.mode, tag.repeat});
        if (!tag.data.empty()) addTagData(sheet, sheet.clips.back(), tag.data);
    }
}

} // namespace flipbook::formats::aseprite
