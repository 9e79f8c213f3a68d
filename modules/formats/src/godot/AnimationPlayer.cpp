// Scenes in which an AnimationPlayer sets the frame, the region or the texture of a Sprite2D.
#include "godot/Nodes.hpp"
#include "godot/Tracks.hpp"
#include <support/Graphics.hpp>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <tuple>

namespace flipbook::formats::godot {
namespace {

/// A section, or a reference to one, and the file that holds it.
struct InFile {
    const Resources* file;
    const Value* value;
};

/// A node's path from the scene's root, which is empty for the root.
std::string nodePath(std::string_view from, std::string_view relative) {
    std::string path(from);
    while (!relative.empty()) {
        const std::string_view part = takeUntil(relative, '/');
        if (part == "..") path.erase(path.find('/') == std::string::npos ? 0 : path.rfind('/'));
        else if (!part.empty() && part != ".") path.append(path.empty() ? "" : "/").append(part);
    }
    return path;
}

/// A sprite node as the tracks of one animation set it.
struct AnimatedNode {
    const Value* node = nullptr;
    std::map<std::string_view, const Track*> tracks{}; ///< By property.
    std::size_t pictureKeys = 0;
};

class PlayerReader {
public:
    PlayerReader(SheetBuilder& sheet, Project& project)
        : m_sheet(sheet), m_load(sheet.load), m_project(project), m_scene(project.top()) {}

    void readAll() {
        for (const Value& node : m_scene.sections)
            if (node.key == "node" && isOneOf(node.string("type"), {"Sprite", "Sprite2D", "Sprite3D"})) {
                m_sprites[pathOf(node)] = &node;
                m_sprites.try_emplace(text('%', node.string("name")), &node); // As a name that is unique in the scene.
            }
        for (const Value& node : m_scene.sections)
            if (node.key == "node" && node.string("type") == "AnimationPlayer") readPlayer(node);
        m_pivots.apply(m_sheet);
        m_sheet.needsPacking = m_sheet.needsPacking || m_sheet.pages.size() > 1;
    }

private:
    static std::string pathOf(const Value& node) {
        return node.find("parent") ? nodePath({}, text(node.string("parent"), '/', node.string("name"))) : "";
    }

    /// Nothing if it is in a file that is not text.
    std::optional<InFile> resolve(const Resources& file, const Value& reference) {
        const Value& section = file.target(reference);
        if (section.key != "ext_resource") return InFile{&file, &section};
        const std::string_view written = section["path"].string();
        if (written.ends_with(".tres")) {
            const Resources& other = m_project.open(file, written);
            return InFile{&other, other.main};
        }
        m_load.warn("the animations in ", Quoted{written},
                    " are left out: save them as text, with the extension .tres");
        return {};
    }

    void readPlayer(const Value& player) {
        const std::span<const Value> root = player.items("root_node");
        m_root = nodePath(pathOf(player), root.empty() ? ".." : root.front().string());
        m_speed = speedScaleOf(m_load, &player);
        for (const Value& property : player.children) {
            std::string_view name = property.key;
            const std::string_view kind = takeUntil(name, '/');
            if (kind == "anims") readAnimation(std::string(name), {&m_scene, &property}); // Godot 3.
            else if (property.key == "libraries")
                for (const Value& library : property.items()) readLibrary(library.key, library);
            else if (kind == "libraries") readLibrary(name, property);
        }
    }

    void readLibrary(std::string_view name, const Value& reference) {
        const std::optional<InFile> library = resolve(m_scene, reference);
        if (!library) return;
        for (const Value& entry : library->value->items("_data"))
            readAnimation(text(name, name.empty() ? "" : "/", entry.key), {library->file, &entry});
    }

    void readAnimation(const std::string& name, const InFile& reference) {
        if (name == "RESET") return; // The editor's record of the values at rest.
        const std::optional<InFile> animation = resolve(*reference.file, *reference.value);
        if (!animation) return;
        const auto read = [&] { addClip(name, *animation); };
        if (animation->file == &m_scene) read();
        else within(read, display(animation->file->path));
    }

    void addClip(const std::string& name, const InFile& animation) {
        const Value& section = *animation.value;
        const double length = section.number("length", 1);
        m_load.spendItems(1 + section.children.size() / 8, name);
        const std::vector<Track> tracks = tracksOf(section, length);
        const AnimatedNode sprite = spriteOf(name, tracks);
        if (!sprite.node || length <= 0) {
            m_load.warn("the animation ", Quoted{name}, " changes the picture of no Sprite2D and is left out");
            return;
        }
        warnOfLooks(m_load, *sprite.node);

        const Value* loop = section.find("loop_mode") ? section.find("loop_mode") : section.find("loop");
        const std::string_view loopMode = loop ? loop->content : "0";
        const bool wraps = modeOf(loopMode, false) == Mode::ForwardLoop;
        const std::vector<double> starts = changesOf(name, sprite, length);
        ClipFrames frames;
        for (std::size_t index = 0; index < starts.size(); ++index) {
            const double end = index + 1 < starts.size() ? starts[index + 1] : length;
            const std::chrono::duration<double> time((end - starts[index]) / std::abs(m_speed));
            frames.push_back({frameAt(sprite, *animation.file, starts[index] + sameMoment, wraps), time});
        }
        // A ping-pong here is a mirror in time, so its turning frames show twice.
        m_sheet.addClip(std::move(frames),
                        {.name = name, .mode = modeOf(loopMode, m_speed < 0), .holdEnds = loopMode == "2"});
    }

    /// Of the sprites whose pictures the tracks choose, the one with the most keys.
    AnimatedNode spriteOf(const std::string& name, const std::vector<Track>& tracks) {
        std::map<const Value*, AnimatedNode> animated;
        for (const Track& track : tracks) {
            m_load.spendItems(track.keys.size());
            const auto found = m_sprites.find(nodePath(track.node.starts_with('%') ? "" : m_root, track.node));
            if (found == m_sprites.end()) continue;
            AnimatedNode& each = animated.try_emplace(found->second, AnimatedNode{found->second}).first->second;
            each.tracks[track.property] = &track;
            if (choosesPicture(track.property)) each.pictureKeys += track.keys.size();
        }
        std::erase_if(animated, [](const auto& entry) { return entry.second.pictureKeys == 0; });
        if (animated.empty()) return {};
        const AnimatedNode& most =
            std::ranges::max_element(animated, {}, [](const auto& entry) { return entry.second.pictureKeys; })->second;
        if (animated.size() > 1)
            m_load.warn("the animation ", Quoted{name}, " changes several sprites, and shows only ",
                        Quoted{most.node->string("name")});
        return most;
    }

    /// The seconds at which the picture may change, from 0.
    std::vector<double> changesOf(const std::string& name, const AnimatedNode& sprite, double length) {
        std::vector<double> starts{0};
        for (const auto& [property, track] : sprite.tracks) {
            if (track->keys.empty() || (!choosesPicture(property) && property != "offset")) {
                m_load.warn("the animation ", Quoted{name}, " sets the sprite's ", Quoted{property},
                            ", which is left out");
                continue;
            }
            if (track->blends && !isOneOf(property, {"texture", "region_enabled"}))
                m_load.warn("the animation ", Quoted{name}, " blends the sprite's ", property,
                            " between its keys, but only the keys show: make the track discrete");
            for (const Track::Key& key : track->keys)
                if (key.seconds > 0 && key.seconds < length - sameMoment) starts.push_back(key.seconds);
        }
        std::ranges::sort(starts);
        const auto coincide = [](double a, double b) { return b - a < sameMoment; };
        starts.erase(std::unique(starts.begin(), starts.end(), coincide), starts.end());
        return starts;
    }

    std::size_t frameAt(const AnimatedNode& sprite, const Resources& file, double seconds, bool wraps) {
        const auto isKeyed = [&](std::string_view property) {
            return sprite.tracks.contains(property) && !sprite.tracks.at(property)->keys.empty();
        };
        const auto value = [&](std::string_view property) {
            const Value* found =
                isKeyed(property) ? &sprite.tracks.at(property)->valueAt(seconds, wraps) : sprite.node->find(property);
            return found && found->kind != Value::Kind::Null ? found : nullptr;
        };
        const auto integer = [&](std::string_view property, int least) {
            return value(property) ? std::max(static_cast<int>(value(property)->number()), least) : least;
        };
        const Value* texture = value("texture");
        if (!texture) return frameOf({.size = {1, 1}}, nullptr, nullptr);

        const Resources& holder = isKeyed("texture") ? file : m_scene;
        SheetFrame picture = m_project.pictureOf(holder, holder.target(*texture));
        if (const Value* enabled = value("region_enabled"); enabled && enabled->flag()) {
            const auto [corner, size] = rectOf(m_load, value("region_rect"));
            picture = partOf(m_load, std::move(picture), corner, size, sprite.node->line);
        }
        const sf::Vector2i count(integer("hframes", 1), integer("vframes", 1));
        const sf::Vector2i cell = isKeyed("frame_coords")
                                      ? sf::Vector2i(vectorOf(value("frame_coords")))
                                      : sf::Vector2i(integer("frame", 0) % count.x, integer("frame", 0) / count.x);
        return frameOf(cellOf(std::move(picture), count, cell, sprite.node->line), sprite.node, value("offset"));
    }

    SheetFrame cellOf(SheetFrame picture, sf::Vector2i count, sf::Vector2i cell, std::uint32_t line) {
        const sf::Vector2i whole = picture.size;
        within([&] { detail::checkSides(ClaimedSize(whole), m_load.options.limits.side); }, "line ", line);
        if (whole.x % count.x != 0 || whole.y % count.y != 0)
            m_load.warn("line ", line, ": ", count.x, " x ", count.y, " frames do not divide the ", whole.x, " x ",
                        whole.y, " pixels, so they are rounded to whole pixels");
        const auto edge = [](int index, int pixels, int cells) {
            return static_cast<int>(std::int64_t{std::clamp(index, -1, cells)} * pixels / cells);
        };
        const sf::Vector2i corner(edge(cell.x, whole.x, count.x), edge(cell.y, whole.y, count.y));
        return partOf(m_load, std::move(picture), corner, {whole.x / count.x, whole.y / count.y}, line);
    }

    /// `node` is null for a blank frame.
    std::size_t frameOf(const SheetFrame& picture, const Value* node, const Value* offset) {
        const sf::Vector2i corner = compat::corner(picture.rect);
        const sf::Vector2i extent = compat::extent(picture.rect);
        const std::array place{corner.x,         corner.y,         extent.x,       extent.y,
                               picture.offset.x, picture.offset.y, picture.size.x, picture.size.y};
        const auto [entry, isNew] = m_frames.try_emplace(
            FrameKey{node, picture.page, place, vectorOf(offset).x, vectorOf(offset).y}, m_sheet.frames.size());
        if (!isNew) return entry->second;
        if (node) m_pivots.add(entry->second, node, offset);
        return m_sheet.addFrame(picture);
    }

    /// Keys of different tracks that are closer than this many seconds are meant to coincide.
    static constexpr double sameMoment = 0.0005;
    using FrameKey = std::tuple<const Value*, std::size_t, std::array<int, 8>, double, double>;

    SheetBuilder& m_sheet;
    Load& m_load;
    Project& m_project;
    const Resources& m_scene;
    std::map<std::string, const Value*> m_sprites; ///< By path.
    std::string m_root;                            ///< Where the tracks of the player being read start.
    double m_speed = 1;                            ///< Of that player.
    std::map<FrameKey, std::size_t> m_frames;
    Pivots m_pivots;
};

} // namespace

void readAnimationPlayers(SheetBuilder& sheet, Project& project) {
    PlayerReader(sheet, project).readAll();
}

} // namespace flipbook::formats::godot
