#include "naming/Names.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

namespace flipbook::formats {
namespace {

bool hasArtExtension(std::string_view name) {
    return hasImageExtension(name) || hasExtension(name, {"aseprite", "ase", "swf"});
}

/// `timed` is as for Groups::addClips().
Frame<std::size_t> timedFrame(const SheetBuilder& sheet, const ClipFrames& timed, std::size_t frame) {
    return timed.empty() ? Frame<std::size_t>{frame, sheet.load.frameTime} : timed[frame];
}

} // namespace

bool hasExtension(std::string_view name, std::initializer_list<std::string_view> extensions) {
    constexpr std::size_t longest = 16;
    const std::size_t dot = name.rfind('.');
    return dot != std::string_view::npos && name.size() - dot <= longest &&
           std::find(extensions.begin(), extensions.end(), lowerCase(name.substr(dot + 1))) != extensions.end();
}

bool hasImageExtension(std::string_view name) {
    return hasExtension(
        name, {"png", "apng", "jpg", "jpeg", "jfif", "bmp", "tga", "gif", "qoi", "psd", "webp", "tif", "tiff", "svg"});
}

std::string_view withoutExtensions(std::string_view name) {
    while (hasArtExtension(name)) name = name.substr(0, name.rfind('.'));
    return name;
}

std::string withoutPart(std::string_view name, std::size_t first, std::size_t end) {
    constexpr std::string_view separators = "_- .";
    std::string_view before = name.substr(0, first);
    std::string_view after = name.substr(end);
    if ((before.ends_with('(') && after.starts_with(')')) || (before.ends_with('[') && after.starts_with(']'))) {
        before.remove_suffix(1);
        after.remove_prefix(1);
    }
    if (after.empty()) return std::string(asStem(before));
    if (before.empty() || before.ends_with('/'))
        after.remove_prefix(std::min(after.find_first_not_of(separators), after.size()));
    else if (separators.find(after.front()) != std::string_view::npos || after.starts_with('@'))
        before = before.substr(0, before.find_last_not_of(separators) + 1);
    return std::string(before).append(after);
}

std::string_view asStem(std::string_view name) {
    return name.substr(0, name.find_last_not_of(namePunctuation) + 1);
}

std::size_t trailingDigits(std::string_view name) {
    return name.size() - (name.find_last_not_of("0123456789") + 1);
}

std::uint64_t numberOf(std::string_view digits) {
    std::uint64_t number = std::numeric_limits<std::uint64_t>::max(); // Stays if there are too many digits.
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return number;
}

std::string clipNameOf(std::string_view stem) {
    return stem.empty() ? "default" : composed(stem);
}

NumberedName splitName(std::string_view name, Numbering numbering) {
    if (hasArtExtension(name)) name = name.substr(0, name.rfind('.'));

    // Windows numbers files as "run (7)".
    const std::string_view inner = name.ends_with(')') ? name.substr(0, name.size() - 1) : std::string_view();
    const bool bracketed =
        trailingDigits(inner) > 0 && inner.substr(0, inner.size() - trailingDigits(inner)).ends_with('(');
    if (bracketed) name = inner;

    std::size_t digits = trailingDigits(name);
    if (digits == 0) return {name, {}};
    if (numbering == Numbering::Adobe && name.find_first_not_of('0', name.size() - digits) < name.size() - adobeDigits)
        digits = std::min(digits, adobeDigits);
    const std::uint64_t number = numberOf(name.substr(name.size() - digits));
    name.remove_suffix(digits + (bracketed ? 1 : 0));
    return {asStem(name), number};
}

void Groups::add(const NumberedName& name, std::size_t frame) {
    const auto [entry, isNew] = m_groupOfStem.try_emplace(name.stem, m_groups.size());
    if (isNew) m_groups.push_back({name.stem});
    m_groups[entry->second].members.emplace_back(name.number, frame);
}

void Groups::addClips(SheetBuilder& sheet, const ClipFrames& timed) && {
    for (Group& group : m_groups) {
        std::sort(group.members.begin(), group.members.end());
        if (!group.members.front().first && group.members.back().first)
            sheet.load.warnOfEach("a frame with no number is taken for the first of those that have one in ",
                                  group.stem);
        ClipFrames clip;
        for (const auto& [number, frame] : group.members) clip.push_back(timedFrame(sheet, timed, frame));
        sheet.addClip(std::move(clip), {.name = clipNameOf(group.stem)});
    }
}

void groupByName(SheetBuilder& sheet, const ClipFrames& timed) {
    const std::vector<detail::Picture>& frames = sheet.pictures;
    std::vector<bool> used(frames.size());
    for (const SheetClip& clip : sheet.clips)
        for (std::size_t position = 0; position < clip.frameCount(); ++position) used[clip.value(position)] = true;

    std::vector<std::size_t> unused;
    std::vector<std::string_view> names;
    for (std::size_t frame = 0; frame < frames.size(); ++frame) {
        if (used[frame]) continue;
        unused.push_back(frame);
        names.emplace_back(frames[frame].name);
    }
    const std::vector<FrameName> numbered = readFrameNames(names);
    Groups groups;
    for (std::size_t i = 0; i < unused.size(); ++i) groups.add({numbered[i].stem, numbered[i].number}, unused[i]);
    std::move(groups).addClips(sheet, timed);
}

} // namespace flipbook::formats
