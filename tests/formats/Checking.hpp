// Sheets spelled as text, so that a test can state the whole of what it expects.
#pragma once

#include <flipbook/Error.hpp>
#include <flipbook/LoadSheet.hpp>

#include "makers/Pictures.hpp"
#include <support/Text.hpp>

#include <gmock/gmock.h>

#include <cmath>
#include <map>

namespace flipbook::checking {

using namespace makers;
using detail::text;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using Archive = std::map<std::string, std::string>;

/// Loads the bytes as "art/sheet.data" from an archive of these other files.
inline Sheet load(std::string_view bytes, const Archive& files = {}, const LoadOptions& options = {}) {
    const auto read = [&](const std::filesystem::path& path) {
        const auto found = files.find(detail::toUtf8(path));
        return found == files.end() ? std::nullopt : std::optional(found->second);
    };
    return loadSheetFromMemory(bytes.data(), bytes.size(), {"art/sheet.data", read}, options);
}

/// With one image, "art/a.png".
inline Sheet loadOver(const Picture& image, std::string_view bytes, const LoadOptions& options = {}) {
    return load(bytes, {{"art/a.png", png(image)}}, options);
}

template <class Work> std::string failure(const Work& work) {
    try {
        static_cast<void>(work());
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

template <class... Parts> auto says(const Parts&... parts) {
    return AllOf(HasSubstr(parts)...);
}

/// Every frame's picture, with spaces between them.
inline std::string pictures(const Sheet& sheet) {
    std::string all;
    for (std::size_t frame = 0; frame < sheet.frames().size(); ++frame)
        all += (frame > 0 ? " " : "") + spell(sheet.frameImage(frame));
    return all;
}

/// "run: 0 1; jump: 2"
inline std::string clips(const Sheet& sheet) {
    std::string all;
    for (const SheetClip& clip : sheet.clips()) {
        all += text(all.empty() ? "" : "; ", clip.name(), ':');
        for (std::size_t frame = 0; frame < clip.frameCount(); ++frame) all += text(' ', clip.value(frame));
    }
    return all;
}

/// "PingPong x2: 100 50[step]", in whole milliseconds.
inline std::string timing(const SheetClip& clip) {
    std::string all = text(clip.mode().name(), " x", clip.passes(), ':');
    for (std::size_t frame = 0; frame < clip.frameCount(); ++frame) {
        all += text(' ', std::round(clip.duration(frame).asSeconds() * 1000));
        for (const std::string& marker : clip.markers(frame)) all += text('[', marker, ']');
    }
    return all;
}

inline std::vector<std::string> warnings(const Sheet& sheet) {
    return {sheet.warnings().begin(), sheet.warnings().end()};
}

} // namespace flipbook::checking
