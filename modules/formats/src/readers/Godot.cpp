// The SpriteFrames of Godot 3 and 4, as a .tres file or within a .tscn scene.
#include "Atlas.hpp"
#include "Images.hpp"
#include "Readers.hpp"
#include "syntax/Strings.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace flipbook::formats {
namespace {

/// One parsed file.
struct Resources {
    Resources(Path file, std::string_view source, ValueStore& store) : path(std::move(file)) {
        static constexpr std::array<std::string_view, 6> wanted{"animations", "atlas",           "region",
                                                                "margin",     "diffuse_texture", "load_path"};
        sections = parseGodot(source, wanted, store).children;
        for (const Value& section : sections) {
            if (section.key == "resource") main = &section;
            if (section.key == "ext_resource") byReference[{"ExtResource", section["id"].string()}] = &section;
            if (section.key == "sub_resource") byReference[{"SubResource", section["id"].string()}] = &section;
        }
    }

    [[nodiscard]] std::string_view typeOf(const Value& section) const {
        return (&section == main ? sections.front() : section).string("type");
    }

    /// The section that `ExtResource("1")` or `SubResource( 1 )` stands for.
    [[nodiscard]] const Value& target(const Value& reference) const {
        if (reference.kind != Value::Kind::List || reference.children.size() != 1) reference.refuseAs("a texture");
        const std::string_view id = reference.children.front().string();
        const auto found = byReference.find({reference.content, id});
        if (found == byReference.end())
            refuse("line ", reference.line, ": the resource ", Quoted{id}, " is not defined", exportAgain);
        return *found->second;
    }

    Path path;
    std::span<const Value> sections;
    const Value* main = nullptr;
    std::map<std::pair<std::string_view, std::string_view>, const Value*> byReference;
};

class GodotReader {
public:
    GodotReader(SheetBuilder& sheet, const Document& document)
        : m_sheet(sheet), m_store(sheet.load.options.limits), m_top(document.path, document.content, m_store) {}

    void readAll() {
        bool found = false;
        for (const Value& section : m_top.sections) {
            if ((section.key != "sub_resource" && &section != m_top.main) || m_top.typeOf(section) != "SpriteFrames")
                continue;
            found = true;
            for (const Value& animation : section.items("animations")) readAnimation(animation);
        }
        for (const Value& section : m_top.sections) {
            if (section.key != "ext_resource" || section.string("type") != "SpriteFrames") continue;
            if (!found) refuse("its SpriteFrames are in another file: load ", Quoted{section.string("path")});
            m_sheet.load.warn("the SpriteFrames in ", Quoted{section.string("path")},
                              " are left out: load that file too");
        }
        if (!found) refuse("it holds no SpriteFrames: load the .tres or .tscn file that does");
        m_sheet.needsPacking = m_sheet.needsPacking || (m_showsWholeImages && m_sheet.pages.size() > 1);
    }

private:
    void readAnimation(const Value& animation) {
        ClipOptions clip{.name = std::string(animation["name"].string())};
        if (const Value* loop = animation.find("loop"))
            clip.mode = loop->content == "2" ? Mode::PingPong : loop->flag() ? Mode::ForwardLoop : Mode::ForwardOnce;
        double speed = animation.number("speed", 5);
        if (speed <= 0) {
            m_sheet.load.warn("the animation ", Quoted{clip.name}, " has a speed of ", speed, " and plays at ",
                              m_sheet.load.options.fps, " fps");
            speed = m_sheet.load.options.fps;
        }

        ClipFrames frames;
        for (const Value& entry : animation.items("frames")) {
            const bool timed = entry.kind == Value::Kind::Record; // Since Godot 4.
            const std::size_t frame = frameOf(timed ? entry.find("texture") : &entry);
            const double seconds = (timed ? entry.number("duration", 1) : 1) / speed;
            frames.push_back(
                {frame, within([&] { return Duration(std::chrono::duration<double>(seconds)); }, "line ", entry.line)});
        }
        m_sheet.addClip(std::move(frames), std::move(clip));
    }

    std::size_t frameOf(const Value* reference) {
        const Value* section = reference && reference->kind != Value::Kind::Null ? &m_top.target(*reference) : nullptr;
        const std::vector<SheetFrame>& frames = m_sheet.frames;
        const auto [entry, isNew] = m_frames.try_emplace(section, frames.size());
        if (!isNew) return entry->second;
        if (!section) return m_sheet.addFrame({.size = frames.empty() ? sf::Vector2i(1, 1) : frames.back().size});

        const SheetFrame picture = pictureOf(m_top, *section, 0);
        m_showsWholeImages = m_showsWholeImages || section->key == "ext_resource";
        return within([&] { return m_sheet.addFrame(picture); }, "line ", section->line);
    }

    SheetFrame pictureOf(const Resources& file, const Value& section, std::size_t depth) {
        if (const auto known = m_pictures.find(&section); known != m_pictures.end()) return known->second;
        within([&] { checkNesting(depth, m_sheet.load.options.limits); }, "line ", section.line);
        const auto inner = [&](const Value& reference) { return pictureOf(file, file.target(reference), depth + 1); };
        const std::string_view type = file.typeOf(section);

        SheetFrame picture{.size = {1, 1}};
        if (section.key == "ext_resource") {
            picture = pictureAt(file, section["path"].string(), depth);
        } else if (type == "AtlasTexture") {
            if (const Value* atlas = section.find("atlas")) picture = cut(inner(*atlas), section);
            else m_sheet.load.warn("an AtlasTexture has no atlas and is blank");
        } else if (const Value* diffuse = section.find("diffuse_texture")) {
            picture = inner(*diffuse);
        } else if (const Value* imported = section.find("load_path")) {
            // Such as "res://.godot/imported/hero.png-<hash>.ctex", where only the name of the source is left.
            picture = pictureAt(file, imported->string().substr(0, imported->string().rfind('-')), depth);
        } else {
            refuse("line ", section.line, ": a texture of the type ", Quoted{type},
                   " cannot be read: use an image file or an AtlasTexture");
        }
        return m_pictures[&section] = picture;
    }

    SheetFrame pictureAt(const Resources& file, std::string_view written, std::size_t depth) {
        constexpr std::string_view scheme = "res://";
        Path base = file.path.parent_path();
        if (written.starts_with(scheme)) {
            written.remove_prefix(scheme.size());
            base = projectFolder(written);
        }
        if (!written.ends_with(".tres")) {
            const std::size_t page =
                addImage(m_sheet, file.path, {.written = written, .isOnlyImage = namesOneImage(), .base = base});
            return {.page = page, .rect = {{}, pageSize(m_sheet, page)}, .size = pageSize(m_sheet, page)};
        }

        const File found = findFile(m_sheet.load, file.path, base, written, {}, "put the texture there");
        const auto read = [&] {
            const Path key = found.path.lexically_normal();
            if (!m_others.contains(key))
                m_others.try_emplace(key, key, textOf(m_sheet.load, key, found.bytes), m_store);
            const Resources& other = m_others.at(key);
            if (!other.main) refuse("it holds no resource: save it again in Godot");
            return pictureOf(other, *other.main, depth + 1);
        };
        // A circle of files would otherwise be named once for each level.
        return depth == 0 ? within(read, display(found.path)) : read();
    }

    bool namesOneImage() {
        if (!m_namesOneImage) {
            const auto isTexture = [](const Value& section) {
                return section.key == "ext_resource" &&
                       section.string("type").find("Texture") != std::string_view::npos;
            };
            m_namesOneImage = std::ranges::count_if(m_top.sections, isTexture) == 1;
        }
        return *m_namesOneImage;
    }

    /// What "res://" stands for. With no project file, it is the nearest folder in which the first path leads to a
    /// file.
    const Path& projectFolder(std::string_view written) {
        if (m_project) return *m_project;
        m_project = m_sheet.load.files.folderAbove(m_top.path, "project.godot");
        if (!m_project) {
            m_project = m_sheet.load.files.folderAbove(m_top.path, pathFromUtf8(written).relative_path());
            if (m_project)
                m_sheet.load.warn("there is no project.godot above it: res:// is taken to be ",
                                  Quoted{display(*m_project / "")});
            else m_project = m_top.path.parent_path();
        }
        return *m_project;
    }

    /// The corner and the size of a Rect2, or zeros.
    std::array<sf::Vector2i, 2> rectOf(const Value* rect) {
        if (!rect) return {};
        if (rect->children.size() != 4) rect->refuseAs("a Rect2 of four numbers");
        const auto whole = [&](std::size_t index) {
            const double number = rect->children[index].number();
            if (number != std::round(number)) m_sheet.load.warn("regions with fractions are rounded to whole pixels");
            return static_cast<int>(std::lround(number));
        };
        return {{{whole(0), whole(1)}, {whole(2), whole(3)}}};
    }

    SheetFrame cut(SheetFrame picture, const Value& section) {
        const auto [corner, size] = rectOf(section.find("region"));
        const auto [shift, growth] = rectOf(section.find("margin"));
        const sf::Vector2i whole = picture.size;
        picture.size = {size.x == 0 ? whole.x : size.x, size.y == 0 ? whole.y : size.y};
        if (corner.x < 0 || corner.y < 0 || corner.x + picture.size.x > whole.x || corner.y + picture.size.y > whole.y)
            m_sheet.load.warn("line ", section.line, ": the region reaches outside its image, and is blank there");
        picture.offset -= corner;
        cropToSize(picture);
        picture.offset += shift;
        picture.size += growth;
        within([&] { detail::checkSides(ClaimedSize(picture.size), m_sheet.load.options.limits.side); }, "line ",
               section.line);
        cropToSize(picture);
        return picture;
    }

    SheetBuilder& m_sheet;
    ValueStore m_store;
    const Resources m_top;
    std::map<Path, Resources> m_others;
    std::optional<Path> m_project;
    std::optional<bool> m_namesOneImage;
    std::map<const Value*, SheetFrame> m_pictures; ///< By section.
    std::map<const Value*, std::size_t> m_frames;  ///< By section; null is the blank frame.
    bool m_showsWholeImages = false;
};

} // namespace

bool isGodot(const Document& document) {
    std::string_view rest = trimmed(document.content);
    while (rest.starts_with(';') || rest.starts_with('\n')) takeUntil(rest, '\n');
    return rest.starts_with("[gd_resource") || rest.starts_with("[gd_scene");
}

void readGodot(SheetBuilder& sheet, const Document& document) {
    GodotReader(sheet, document).readAll();
}

} // namespace flipbook::formats
