#include "Commands.hpp"
#include "PlainText.hpp"
#include "Wording.hpp"
#include "common/DirectionalClip.hpp"
#include <sheet/SheetData.hpp>
#include <support/Graphics.hpp>
#include <support/Text.hpp>

#include <iomanip>

namespace flipbook::tool {
namespace {

using detail::text;

std::string milliseconds(Duration duration) {
    std::string number = text(std::fixed, std::setprecision(1), duration.asSeconds() * 1000);
    if (number.ends_with(".0")) number.resize(number.size() - 2);
    return number;
}

/// "0-3", or "7"
std::string numbers(std::size_t first, std::size_t last) {
    return last > first ? text(first, '-', last) : text(first);
}

/// "0-3 7 5"
std::string framesOf(const SheetClip& clip) {
    std::string list;
    for (std::size_t first = 0, last = 0; first < clip.frameCount(); first = ++last) {
        while (last + 1 < clip.frameCount() && clip.value(last + 1) == clip.value(last) + 1) ++last;
        list += ' ' + numbers(clip.value(first), clip.value(last));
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
    for (const ClipWindow& window : clip.windows())
        out << "    window " << plainText(window.name) << " on its frame" << (window.last > window.first ? "s " : " ")
            << numbers(window.first, window.last) << '\n';
}

void describeDirections(const DirectionalClip& clip, std::ostream& out) {
    out << "  " << plainText(clip.name) << ':';
    for (const DirectionalClip::Member& member : clip.members)
        out << (&member == clip.members.data() ? " " : ", ") << nameOf(member.direction) << " is "
            << plainText(member.clip);
    out << '\n';
}

void describeRule(const Transition& rule, std::ostream& out) {
    out << "  " << plainText(rule.from) << " to " << plainText(rule.to)
        << (rule.via.empty() ? "" : " via " + plainText(rule.via))
        << (rule.window.empty() ? "" : ", once the window " + plainText(rule.window) + " is open")
        << (rule.finishPass ? ", at the end of the pass" : "") << (rule.keepPhase ? ", keeping the phase" : "")
        << (rule.atOnce ? ", at once" : "") << '\n';
}

void describeLayer(const detail::SourceLayer& layer, std::ostream& out) {
    const std::string_view state = layer.drawn     ? (layer.visible ? "" : ": drawn, though hidden in the editor")
                                   : layer.visible ? ": not drawn"
                                                   : ": not drawn, hidden in the editor";
    out << "  " << plainText(layer.path) << (layer.isGroup ? " (group)" : "") << state << '\n';
}

/// All that is said of a frame, but for its number and name.
std::string factsOf(const SheetFrame& frame) {
    const auto place = [](sf::Vector2f point) { return text(point.x, ", ", point.y); };
    std::string facts =
        text(frame.size.x, " x ", frame.size.y, frame.pivot ? ", pivot " + place(*frame.pivot) : "", '\n');
    for (const Box& box : frame.boxes)
        facts += text("    box ", plainText(box.name), ": ", compat::extent(box.rect).x, " x ",
                      compat::extent(box.rect).y, " at ", place(compat::corner(box.rect)), '\n');
    for (const Point& point : frame.points)
        facts +=
            text("    point ", plainText(point.name), ": ", place(point.position),
                 point.angle != 0 ? text(", at ", point.angle, " degrees") : "", point.behind ? ", behind" : "", '\n');
    if (frame.move != sf::Vector2f()) facts += text("    move ", place(frame.move), '\n');
    for (const FrameValue& each : frame.data)
        facts += text("    data ", plainText(each.name), ": ",
                      plainText(std::visit([](const auto& value) { return text(value); }, each.value)), '\n');
    return facts;
}

/// Neighbours of which the same is said share one entry.
void describeFrames(std::span<const SheetFrame> frames, std::ostream& out) {
    const auto isNamed = [&](std::size_t index) { return frames[index].name != std::to_string(index); };
    for (std::size_t first = 0, last = 0; first < frames.size(); first = ++last) {
        const std::string facts = factsOf(frames[first]);
        while (last + 1 < frames.size() && isNamed(last + 1) == isNamed(first) && factsOf(frames[last + 1]) == facts)
            ++last;
        out << "  " << numbers(first, last);
        if (isNamed(first)) out << ' ' << plainText(frames[first].name);
        if (isNamed(first) && last > first) out << " ... " << plainText(frames[last].name);
        out << ": " << facts;
    }
}

} // namespace

void describe(const Sheet& sheet, std::ostream& out) {
    out << counted(sheet.clips().size(), "clip") << '\n';
    for (const SheetClip& clip : sheet.clips()) describeClip(clip, out);
    describeSection(directionalClipsOf(sheet), "directional clip", describeDirections, out);
    describeSection(sheet.transitions(), "transition", describeRule, out);
    out << '\n' << counted(sheet.frames().size(), "frame") << " on " << counted(sheet.pageCount(), "texture") << '\n';
    describeFrames(sheet.frames(), out);
    describeSection(detail::dataOf(sheet).art().layers, "layer", describeLayer, out);
    describeSection(sheet.warnings(), "warning", describeWarning, out);
}

} // namespace flipbook::tool
