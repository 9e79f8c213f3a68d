// Snapshots, saved crowds and sheet files may name such a clip, so this rule is part of their formats.
#include <sheet/CompiledSheet.hpp>

#include <sheet/ClipDraft.hpp>

#include <algorithm>
#include <cctype>

namespace flipbook::detail {
namespace {

constexpr std::string_view decimalDigits = "0123456789";

/// "run.png#3" is the fourth frame of the image "run.png".
std::string_view imageOfFrame(std::string_view frame) {
    const std::size_t last = frame.find_last_not_of(decimalDigits);
    return last != std::string_view::npos && frame[last] == '#' ? frame.substr(0, last) : frame;
}

/// Without its extension, and a number at its end: "walk1_left" for "walk1_left.png", and "run" for "run (7).png".
std::string_view firstReleaseName(std::string_view image) {
    constexpr std::array extensions{".png", ".apng", ".jpg", ".jpeg", ".jfif",     ".bmp", ".tga", ".gif",
                                    ".psd", ".webp", ".tif", ".tiff", ".aseprite", ".ase", ".svg", ".swf"};
    std::string extension(image.substr(std::min(image.rfind('.'), image.size())));
    for (char& letter : extension) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    if (std::ranges::count(extensions, extension) > 0) image.remove_suffix(extension.size());

    const std::string_view inner = image.substr(0, image.size() - (image.ends_with(')') ? 1 : 0));
    std::string_view stem = inner.substr(0, inner.find_last_not_of(decimalDigits) + 1);
    if (stem.size() == inner.size() || (inner.size() < image.size() && !stem.ends_with('('))) return image;
    stem.remove_suffix(image.size() - inner.size());
    stem = stem.substr(0, stem.find_last_not_of("_- ./\\:#") + 1);
    return stem.empty() ? "default" : stem;
}

} // namespace

std::optional<SheetClip> firstReleaseClip(const CompiledSheet& sheet, std::string_view name) {
    ClipDraft draft{std::string(name)};
    NameSet frames;
    std::set<std::string_view> images;
    for (const SheetClip& clip : sheet.clips)
        for (std::size_t i = 0; i < clip.frameCount(); ++i) {
            const std::string& frame = sheet.frames[clip.value(i)].name;
            // A picture with no name of its own goes by its number.
            if (frame.find_first_not_of(decimalDigits) == std::string::npos) continue;
            if (firstReleaseName(imageOfFrame(frame)) != name || !frames.insert(frame).second) continue;
            images.insert(imageOfFrame(frame));
            draft.frames.push_back({clip.value(i), std::max(clip.duration(i), Duration(std::chrono::nanoseconds(1)))});
        }
    return images.size() == 1 ? std::optional(draft.finish()) : std::nullopt;
}

} // namespace flipbook::detail
