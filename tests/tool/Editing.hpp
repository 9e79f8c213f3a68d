#pragma once

#include <flipbook/LoadSheet.hpp>

#include "edit/Document.hpp"
#include "edit/Spelling.hpp"
#include "makers/AsepriteFile.hpp"
#include "support/TempFolder.hpp"
#include <images/ReadFile.hpp>
#include <support/Graphics.hpp>
#include <support/Text.hpp>

#include <gmock/gmock.h>

namespace flipbook::tool {

inline std::string bytesOf(const std::filesystem::path& path) {
    return detail::readFile(path, 1 << 24);
}

/// A folder with "hero.png", of four rows of four cells of 2 x 1, and "fox.ase". That has the clip "run" of three
/// frames, of 100, 50 and 70 ms, with a marker "step" on the second and a slice "hit".
struct ArtFolder : makers::TempFolder {
    ArtFolder() {
        using namespace makers::ase;
        write("hero.png", makers::png("r.g.b.w./.r.g.b.w/rrggbbww/rgbwrgbw"));
        write("fox.ase",
              file({{2, 1}}, {{{layer(), cel("r"), tags({{"run", 0, 2, 2}}), slice("hit", {{0, {0, 0, 2, 1}}})}},
                              {{cel("g"), userData("step")}, 50},
                              {{cel("b")}, 70}}));
    }
};

/// All that a game can learn of a clip's frame, but for its markers and windows.
inline std::string factsOf(const Sheet& sheet, const SheetClip& clip, std::size_t index) {
    const SheetFrame& frame = sheet.frames()[clip.value(index)];
    JsonFile facts("{}");
    for (const ItemKey& key : itemsOf(frame))
        facts.root.set(partOf(key).key + ' ' + key.name, spellItem(key.kind, valueOf(frame, key)));
    return detail::text(makers::spell(sheet.frameImage(clip.value(index))), ' ', clip.duration(index).units(),
                        facts.text());
}

inline std::string factsOf(const Sheet& sheet, const SheetClip& clip) {
    std::string facts = detail::text(clip.mode().name(), clip.passes(), clip.holdEnds());
    for (std::size_t frame = 0; frame < clip.frameCount(); ++frame) facts += "\n  " + factsOf(sheet, clip, frame);
    for (const SpanKind kind : {SpanKind::Marker, SpanKind::Window})
        for (const std::string& name : spanNamesOf(clip, kind))
            for (const auto& [first, last] : spansOf(clip, kind, name))
                facts += detail::text("\n  ", partOf(kind, name).key, ' ', name, ' ', first, '-', last);
    return facts;
}

inline std::string factsOf(const Sheet& sheet) {
    std::string facts;
    for (const SheetClip& clip : sheet.clips()) facts += clip.name() + ' ' + factsOf(sheet, clip) + '\n';
    for (const Transition& rule : sheet.transitions())
        facts += detail::text(rule.from, '>', rule.to, rule.via, rule.window, rule.finishPass, rule.keepPhase, '\n');
    return facts;
}

} // namespace flipbook::tool
