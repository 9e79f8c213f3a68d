// SpriteFrames, as a .tres file or within a scene, where an AnimatedSprite2D plays them.
#include "godot/Nodes.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace flipbook::formats::godot {
namespace {

class SpriteFramesReader {
public:
    SpriteFramesReader(SheetBuilder& sheet, Project& project)
        : m_sheet(sheet), m_load(sheet.load), m_project(project), m_file(project.top()) {}

    bool readAll() {
        const std::map<const Value*, const Value*> nodes = nodeOfEachResource();
        bool found = false;
        for (const Value& section : m_file.sections) {
            if ((section.key != "sub_resource" && &section != m_file.main) || m_file.typeOf(section) != "SpriteFrames")
                continue;
            found = true;
            m_node = nodes.contains(&section) ? nodes.at(&section) : nullptr;
            for (const Value& animation : section.items("animations")) readAnimation(animation);
        }
        m_pivots.apply(m_sheet);
        m_sheet.needsPacking = m_sheet.needsPacking || (m_showsWholeImages && m_sheet.pages.size() > 1);
        return found;
    }

private:
    /// The first node that plays each SpriteFrames of this file.
    std::map<const Value*, const Value*> nodeOfEachResource() {
        std::map<const Value*, const Value*> nodes;
        for (const Value& node : m_file.sections) {
            const Value* reference = node.find("sprite_frames") ? node.find("sprite_frames") : node.find("frames");
            if (node.key != "node" || !reference || reference->content != "SubResource") continue;
            const auto [first, isFirst] = nodes.try_emplace(&m_file.target(*reference), &node);
            if (isFirst) warnOfLooks(m_load, node, false);
            else if (std::ranges::any_of(node.children, [](const Value& each) { return isNodeProperty(each.key); }))
                m_load.warn("the settings of the node ", Quoted{node.string("name")},
                            " are left out, as it shares its "
                            "SpriteFrames with ",
                            Quoted{first->second->string("name")});
        }
        return nodes;
    }

    void readAnimation(const Value& animation) {
        const double scale = speedScaleOf(m_load, m_node);
        ClipOptions clip{.name = std::string(animation["name"].string())};
        const Value* loop = animation.find("loop");
        clip.mode = modeOf(loop ? loop->content : "1", scale < 0);
        double speed = animation.number("speed", 5);
        if (speed <= 0) {
            m_load.warnOfEach(text("a speed of ", speed, " is played as ", m_load.options.fps, " fps in "), clip.name);
            speed = m_load.options.fps;
        }

        ClipFrames frames;
        for (const Value& entry : animation.items("frames")) {
            const bool timed = entry.kind == Value::Kind::Record; // Since Godot 4.
            const std::size_t frame = frameOf(timed ? entry.find("texture") : &entry);
            const double seconds = (timed ? entry.number("duration", 1) : 1) / speed / std::abs(scale);
            frames.push_back(
                {frame, within([&] { return Duration(std::chrono::duration<double>(seconds)); }, "line ", entry.line)});
        }
        m_sheet.addClip(std::move(frames), std::move(clip));
    }

    std::size_t frameOf(const Value* reference) {
        const Value* section = reference && reference->kind != Value::Kind::Null ? &m_file.target(*reference) : nullptr;
        const std::vector<detail::Picture>& frames = m_sheet.pictures;
        const auto [entry, isNew] = m_frames.try_emplace(section, frames.size());
        if (!isNew) return entry->second;
        if (!section) return m_sheet.addFrame({.size = frames.empty() ? sf::Vector2i(1, 1) : frames.back().size});

        const SheetFrame picture = m_project.pictureOf(m_file, *section);
        m_showsWholeImages = m_showsWholeImages || section->key == "ext_resource";
        m_pivots.add(frames.size(), placementOf(m_node));
        return within([&] { return m_sheet.addFrame(picture); }, "line ", section->line);
    }

    SheetBuilder& m_sheet;
    Load& m_load;
    Project& m_project;
    const Resources& m_file;
    const Value* m_node = nullptr;                ///< That plays the SpriteFrames being read, if any does.
    std::map<const Value*, std::size_t> m_frames; ///< By section; null is the blank frame.
    Pivots m_pivots;
    bool m_showsWholeImages = false;
};

} // namespace

bool readSpriteFrames(SheetBuilder& sheet, Project& project) {
    return SpriteFramesReader(sheet, project).readAll();
}

} // namespace flipbook::formats::godot
