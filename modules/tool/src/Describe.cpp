#include "Commands.hpp"
#include "PlainText.hpp"
#include <support/Graphics.hpp>
#include <support/Text.hpp>

#include <iomanip>

namespace flipbook::tool {
namespace {

using detail::text;

std::string counted(std::size_t count, std::string_view noun) {
    return text(count, ' ', noun, count == 1 ? "" : "s");
}

std::string milliseconds(Duration duration) {
    std::string number = text(std::fixed, std::setprecision(1), duration.asSeconds() * 1000);
    if (number.ends_with(".0")) number.resize(number.size() - 2);
    return number;
}

/// "0-3 7 5"
std::string framesOf(const SheetClip& clip) {
    std::string list;
    for (std::size_t first = 0, last = 0; first < clip.frameCount(); first = ++last) {
        while (last + 1 < clip.frameCount() && clip.value(last + 1) == clip.value(last) + 1) ++last;
        list += text(' ', clip.value(first), last > first ? text('-', clip.value(last)) : "");
    }
    return list;
}

std::string timingOf(const SheetClip& clip) {
    std::string list;
    bool even = true;
    for (std::size_t frame = 0; frame < clip.frameCount(); ++frame) {
        even = even && clip.duration(frame) == clip.duration(0);
        list += ' ' + milliseconds(clip.duration(frame));
    }
    return even ? text(' ', milliseconds(clip.duration(0)), " ms each") : list + " ms";
}

void describeClip(const SheetClip& clip, std::ostream& out) {
    const std::string passes =
        clip.passes() == 0 ? "endless" : text(clip.passes(), clip.passes() == 1 ? " pass" : " passes");
    out << "  " << plainText(clip.name()) << ": " << counted(clip.frameCount(), "frame") << ", "
        << milliseconds(clip.length()) << " ms, " << clip.mode().name() << ", " << passes << "\n"
        << "    frames" << framesOf(clip) << "\n    timing" << timingOf(clip) << '\n';
    for (std::size_t frame = 0; frame < clip.frameCount(); ++frame)
        for (const std::string& marker : clip.markers(frame))
            out << "    marker " << plainText(marker) << " on its frame " << frame << '\n';
}

void describeFrame(const SheetFrame& frame, std::size_t index, std::ostream& out) {
    const auto place = [](sf::Vector2f point) { return text(point.x, ", ", point.y); };
    out << "  " << index << (frame.name == std::to_string(index) ? "" : ' ' + plainText(frame.name)) << ": "
        << frame.size.x << " x " << frame.size.y << (frame.pivot ? ", pivot " + place(*frame.pivot) : "") << '\n';
    for (const Box& box : frame.boxes)
        out << "    box " << plainText(box.name) << ": " << compat::extent(box.rect).x << " x "
            << compat::extent(box.rect).y << " at " << place(compat::corner(box.rect)) << '\n';
    for (const Point& point : frame.points)
        out << "    point " << plainText(point.name) << ": " << place(point.position) << '\n';
}

} // namespace

void describe(const Sheet& sheet, std::ostream& out) {
    out << counted(sheet.clips().size(), "clip") << '\n';
    for (const SheetClip& clip : sheet.clips()) describeClip(clip, out);
    out << '\n' << counted(sheet.frames().size(), "frame") << " on " << counted(sheet.pageCount(), "texture") << '\n';
    for (std::size_t index = 0; index < sheet.frames().size(); ++index)
        describeFrame(sheet.frames()[index], index, out);
    if (!sheet.warnings().empty()) out << '\n' << counted(sheet.warnings().size(), "warning") << '\n';
    for (const std::string& warning : sheet.warnings()) out << "  " << plainText(warning) << '\n';
}

} // namespace flipbook::tool
