#include "Names.hpp"

#include "syntax/Strings.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

namespace flipbook::formats {
namespace {

constexpr std::size_t adobeDigits = 4;

std::size_t trailingDigits(std::string_view name) {
    return name.size() - (name.find_last_not_of("0123456789") + 1);
}

bool endsInOneOf(std::string_view name, std::initializer_list<std::string_view> extensions) {
    const std::size_t dot = name.rfind('.');
    return dot != std::string_view::npos &&
           std::find(extensions.begin(), extensions.end(), lowerCase(name.substr(dot + 1))) != extensions.end();
}

} // namespace

bool hasImageExtension(std::string_view name) {
    return endsInOneOf(name, {"png", "jpg", "jpeg", "bmp", "tga", "gif", "psd", "webp", "tif", "tiff", "svg"});
}

NumberedName splitName(std::string_view name, Numbering numbering) {
    if (hasImageExtension(name) || endsInOneOf(name, {"aseprite", "ase", "swf"}))
        name = name.substr(0, name.rfind('.'));

    // Windows numbers files as "run (7)".
    const std::string_view inner = name.ends_with(')') ? name.substr(0, name.size() - 1) : std::string_view();
    const bool bracketed =
        trailingDigits(inner) > 0 && inner.substr(0, inner.size() - trailingDigits(inner)).ends_with('(');
    if (bracketed) name = inner;

    std::size_t digits = trailingDigits(name);
    if (digits == 0) return {name, {}};
    if (numbering == Numbering::Adobe && name.find_first_not_of('0', name.size() - digits) < name.size() - adobeDigits)
        digits = std::min(digits, adobeDigits);
    std::uint64_t number = std::numeric_limits<std::uint64_t>::max(); // Stays if there are too many digits.
    std::from_chars(name.data() + name.size() - digits, name.data() + name.size(), number);
    name.remove_suffix(digits + (bracketed ? 1 : 0));
    return {name.substr(0, name.find_last_not_of("_- ./\\:#") + 1), number};
}

Numbering guessNumbering(const std::vector<SheetFrame>& frames) {
    const auto fits = [](const SheetFrame& frame) {
        return !splitName(frame.name).number || trailingDigits(frame.name) >= adobeDigits;
    };
    return std::all_of(frames.begin(), frames.end(), fits) ? Numbering::Adobe : Numbering::Plain;
}

void Groups::add(const NumberedName& name, std::size_t frame) {
    const auto [entry, isNew] = m_groupOfStem.try_emplace(name.stem, m_groups.size());
    if (isNew) m_groups.push_back({name.stem});
    m_groups[entry->second].members.emplace_back(name.number, frame);
}

void Groups::addClips(SheetBuilder& sheet, const ClipFrames& timed) && {
    for (Group& group : m_groups) {
        std::sort(group.members.begin(), group.members.end());
        ClipFrames clip;
        for (const auto& [number, frame] : group.members)
            clip.push_back(timed.empty() ? Frame<std::size_t>{frame, sheet.load.frameTime} : timed[frame]);
        sheet.addClip(std::move(clip), {.name = group.stem.empty() ? "default" : std::string(group.stem)});
    }
}

void groupByName(SheetBuilder& sheet, Numbering numbering, const ClipFrames& timed) {
    const std::vector<SheetFrame>& frames = sheet.frames;
    std::vector<bool> used(frames.size());
    for (const SheetClip& clip : sheet.clips)
        for (std::size_t position = 0; position < clip.frameCount(); ++position) used[clip.value(position)] = true;

    Groups groups;
    for (std::size_t frame = 0; frame < frames.size(); ++frame)
        if (!used[frame]) groups.add(splitName(frames[frame].name, numbering), frame);
    std::move(groups).addClips(sheet, timed);
}

} // namespace flipbook::formats
