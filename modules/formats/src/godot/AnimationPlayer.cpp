// Scenes in which an AnimationPlayer sets the frame, the region or the texture of a Sprite2D.
#include "atlas/Atlas.hpp"
#include "godot/Nodes.hpp"
#include "godot/Tracks.hpp"
#include <formats/Images.hpp>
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

/// Keys of different tracks that are closer than this many seconds are meant to coincide.
constexpr double sameMoment = 0.0005;
/// The seconds for what happens at the very end of an animation, since every frame needs some.
constexpr double lastMoment = 1. / 60;

/// Whether a clip can hold what a track of this property does.
bool isDrawn(std::string_view property) {
    return choosesPicture(property) ||
           isOneOf(property, {"offset", "position", "centered", "flip_h", "flip_v", "visible"});
}

/// A sprite node as the tracks of one animation set it.
struct AnimatedNode {
    const Value* node = nullptr;
    std::string path{};
    std::map<std::string_view, const Track*> tracks{}; ///< By property.
    std::size_t pictureKeys = 0;

    [[nodiscard]] bool isKeyed(std::string_view property) const {
        return tracks.contains(property) && !tracks.at(property)->keys.empty();
    }
    [[nodiscard]] bool everShows() const {
        const auto shows = [](const Track::Key& key) { return key.value.flag(); };
        return !isKeyed("visible") || std::ranges::any_of(tracks.at("visible")->keys, shows);
    }
};

class PlayerReader {
public:
    PlayerReader(SheetBuilder& sheet, Project& project)
        : m_sheet(sheet), m_load(sheet.load), m_project(project), m_scene(project.top()) {}

    void readAll() {
        for (const Value& node : m_scene.sections) {
            if (node.key != "node") continue;
            m_nodes[pathOf(node)] = &node;
            std::string& path = m_uniquePaths.try_emplace(node.string("name"), pathOf(node)).first->second;
            if (node.flag("unique_name_in_owner", false)) path = pathOf(node);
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

    /// "%Body" is the node of that name that is marked as unique, wherever it is.
    [[nodiscard]] std::string pathFrom(std::string_view from, std::string_view written) const {
        if (!written.starts_with('%')) return nodePath(from, written);
        const auto found = m_uniquePaths.find(takeUntil(written, '/').substr(1));
        return nodePath(found == m_uniquePaths.end() ? "%" : found->second, written);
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
        m_root = pathFrom(pathOf(player), root.empty() ? ".." : root.front().string());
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
        const std::vector<Track> tracks = tracksOf(m_load, section, length);
        const AnimatedNode sprite = spriteOf(name, tracks);
        if (!sprite.node || length <= 0)
            return m_load.warnOfEach("these animations change the picture of no Sprite2D and are left out: ", name);
        warnOfLooks(m_load, *sprite.node, true);

        const Value* loop = section.find("loop_mode") ? section.find("loop_mode") : section.find("loop");
        const std::string_view loopMode = loop ? loop->content : "0";
        const Mode forwards = modeOf(loopMode, false);
        const auto pictureAt = [&](double seconds) {
            return frameAt(sprite, *animation.file, seconds, forwards == Mode::ForwardLoop);
        };
        const auto moments = momentsOf(name, sprite, tracks, length);
        ClipFrames frames;
        const auto add = [&](std::size_t picture, double seconds, const std::vector<std::string>& markers) {
            frames.push_back({picture, std::chrono::duration<double>(seconds / std::abs(m_speed)), markers});
        };
        for (auto moment = moments.begin(); moment != moments.end(); ++moment) {
            const double end = std::next(moment) != moments.end() ? std::next(moment)->first : length;
            add(pictureAt(std::min(moment->first + sameMoment, (moment->first + end) / 2)), end - moment->first,
                moment->second);
        }
        // An animation that does not loop comes to rest on a key at its very end.
        if (forwards == Mode::ForwardOnce && pictureAt(length) != frames.back().value)
            add(pictureAt(length), lastMoment, {});
        // A ping-pong here is a mirror in time, so its turning frames show twice.
        m_sheet.addClip(std::move(frames),
                        {.name = name, .mode = modeOf(loopMode, m_speed < 0), .holdEnds = loopMode == "2"});
    }

    /// Of the sprites whose pictures the tracks choose, the one with the most keys that is not hidden throughout.
    AnimatedNode spriteOf(const std::string& name, const std::vector<Track>& tracks) {
        std::map<const Value*, AnimatedNode> animated;
        for (const Track& track : tracks) {
            m_load.spendItems(track.keys.size());
            const auto found = m_nodes.find(pathFrom(m_root, track.node));
            if (found == m_nodes.end() || track.property.empty()) continue;
            const auto& [path, node] = *found;
            if (!isOneOf(node->string("type"), {"Sprite", "Sprite2D", "Sprite3D"})) continue;
            AnimatedNode& each = animated.try_emplace(node, AnimatedNode{node, path}).first->second;
            each.tracks[track.property] = &track;
            if (choosesPicture(track.property)) each.pictureKeys += track.keys.size();
        }
        AnimatedNode most;
        int shown = 0;
        for (const auto& [node, each] : animated) {
            if (each.pictureKeys == 0 || !each.everShows()) continue;
            ++shown;
            if (each.pictureKeys > most.pictureKeys) most = each;
        }
        if (shown > 1)
            m_load.warnOfEach(text("these animations change several sprites, and show only ",
                                   Quoted{most.node->string("name")}, ": "),
                              name);
        return most;
    }

    void warnOfWhatIsLost(const std::string& name, const Track& track) {
        const auto changesNothing = [&](const Track::Key& key) { return isNeutral(track.property, key.value); };
        const bool drawn = isDrawn(track.property);
        if (track.keys.empty() || (!drawn && !std::ranges::all_of(track.keys, changesNothing)))
            m_load.warnOfEach(text("the track of the sprite's ", Quoted{track.property}, " is left out of "), name);
        else if (drawn && track.blends && track.keys.front().value.kind == Value::Kind::List &&
                 track.property != "texture")
            m_load.warnOfEach(
                text("the sprite's ", track.property, " blends between its keys, but only the keys show, in "), name);
    }

    /// The seconds at which a frame starts, from 0, each with its markers.
    std::map<double, std::vector<std::string>> momentsOf(const std::string& name, const AnimatedNode& sprite,
                                                         const std::vector<Track>& tracks, double length) {
        std::map<double, std::vector<std::string>> moments{{0., {}}};
        const auto momentAt = [&](double seconds) -> std::vector<std::string>& {
            const auto next = moments.lower_bound(seconds - sameMoment);
            return next != moments.end() && next->first < seconds + sameMoment ? next->second : moments[seconds];
        };
        for (const auto& entry : sprite.tracks) {
            const Track& track = *entry.second;
            warnOfWhatIsLost(name, track);
            if (!isDrawn(track.property)) continue;
            for (const Track::Key& key : track.keys)
                if (key.seconds > 0 && key.seconds < length - sameMoment) momentAt(key.seconds);
        }
        for (const Track& track : tracks)
            for (const Track::Key& call :
                 track.property.empty() ? std::span(track.keys) : std::span<const Track::Key>()) {
                const double seconds = call.seconds < length - sameMoment ? call.seconds : length - lastMoment;
                if (!call.value.string().empty()) momentAt(std::max(seconds, 0.)).emplace_back(call.value.string());
            }
        return moments;
    }

    std::size_t frameAt(const AnimatedNode& sprite, const Resources& file, double seconds, bool loops) {
        const auto value = [&](std::string_view property) {
            const Value* found = sprite.isKeyed(property) ? &sprite.tracks.at(property)->valueAt(seconds, loops)
                                                          : sprite.node->find(property);
            return found && found->kind != Value::Kind::Null ? found : nullptr;
        };
        const auto integer = [&](std::string_view property, int absent, int least = 0) {
            return value(property) ? std::max(static_cast<int>(value(property)->number()), least) : absent;
        };
        const auto isSet = [&](std::string_view property) { return value(property) && value(property)->flag(); };
        // A sprite that is hidden in the scene and by no track is one that a script shows.
        if (sprite.isKeyed("visible") && !isSet("visible")) return blankFrame();
        const Value* texture = value("texture");
        if (!texture && sprite.isKeyed("texture")) return blankFrame();
        if (!texture && m_load.options.image.empty()) {
            m_load.warnOfEach(
                "the frames of ", sprite.node->string("name"),
                " are blank, as the scene gives it no texture: give it one with the image option (--image FILE)");
            return blankFrame();
        }

        const Resources& holder = sprite.isKeyed("texture") ? file : m_scene;
        SheetFrame picture = texture ? m_project.pictureOf(holder, holder.target(*texture)) : m_project.givenPicture();
        if (isSet("region_enabled")) {
            const auto [corner, size] = rectOf(m_load, value("region_rect"));
            picture = partOf(m_load, std::move(picture), corner, size, sprite.node->line);
        }
        const sf::Vector2i count(integer("hframes", 1, 1), integer("vframes", 1, 1));
        sf::Vector2i cell(integer("frame", 0) % count.x, integer("frame", 0) / count.x);
        if (sprite.isKeyed("frame_coords")) cell = sf::Vector2i(vectorOf(value("frame_coords")));
        cell = {integer("frame_coords:x", cell.x), integer("frame_coords:y", cell.y)};
        picture = cellOf(std::move(picture), count, cell, sprite.node->line);

        Placement placement = placementOf(sprite.node);
        placement.offset = vectorOf(value("offset"));
        placement.isCentred = !value("centered") || isSet("centered");
        if (!placement.isIn3D) placement.position = positionOf(sprite, value("position"));
        return frameOf(mirrored(m_sheet, std::move(picture), isSet("flip_h"), isSet("flip_v")), &placement);
    }

    /// From the node at which the player's tracks start, in the sprite's own pixels.
    [[nodiscard]] sf::Vector2<double> positionOf(const AnimatedNode& sprite, const Value* own) const {
        sf::Vector2<double> position;
        for (std::string path = sprite.path; path != m_root && !path.empty() && m_nodes.contains(path);
             path = nodePath(path, ".."))
            position += vectorOf(path == sprite.path ? own : m_nodes.at(path)->find("position"));
        const sf::Vector2<double> scale = vectorOf(sprite.node->find("scale"));
        return scale.x > 0 && scale.y > 0 ? sf::Vector2<double>(position.x / scale.x, position.y / scale.y) : position;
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

    std::size_t blankFrame() { return frameOf({.size = {1, 1}}, nullptr); }

    std::size_t frameOf(const SheetFrame& picture, const Placement* placement) {
        const sf::Vector2i corner = compat::corner(picture.rect);
        const sf::Vector2i extent = compat::extent(picture.rect);
        const std::array place{corner.x,         corner.y,         extent.x,       extent.y,
                               picture.offset.x, picture.offset.y, picture.size.x, picture.size.y};
        const Placement at = placement ? *placement : Placement();
        const FrameKey key{picture.page, place, {at.offset.x, at.offset.y, at.position.x, at.position.y}, at.isCentred};
        const auto [entry, isNew] = m_frames.try_emplace(key, m_sheet.pictures.size());
        if (!isNew) return entry->second;
        if (placement) m_pivots.add(entry->second, at);
        return m_sheet.addFrame(picture);
    }

    using FrameKey = std::tuple<std::size_t, std::array<int, 8>, std::array<double, 4>, bool>;

    SheetBuilder& m_sheet;
    Load& m_load;
    Project& m_project;
    const Resources& m_scene;
    std::map<std::string, const Value*> m_nodes;           ///< By path.
    std::map<std::string_view, std::string> m_uniquePaths; ///< By name.
    std::string m_root;                                    ///< Where the tracks of the player being read start.
    double m_speed = 1;                                    ///< Of that player.
    std::map<FrameKey, std::size_t> m_frames;
    Pivots m_pivots;
};

} // namespace

void readAnimationPlayers(SheetBuilder& sheet, Project& project) {
    PlayerReader(sheet, project).readAll();
}

} // namespace flipbook::formats::godot
