#include "godot/Resources.hpp"

#include "atlas/Atlas.hpp"
#include "godot/Nodes.hpp"
#include <formats/Images.hpp>

#include <algorithm>
#include <cmath>

namespace flipbook::formats::godot {
namespace {

bool isWanted(std::string_view key) {
    return isOneOf(key.substr(0, key.find('/')),
                   {"atlas", "region", "margin", "diffuse_texture", "load_path", "animations", "sprite_frames",
                    "frames", "tracks", "anims", "libraries", "_data", "length", "loop", "loop_mode", "root_node",
                    "markers", "position", "unique_name_in_owner"}) ||
           choosesPicture(key) || isNodeProperty(key);
}

bool isTextureFile(const Value& section) {
    return section.key == "ext_resource" && section.string("type").find("Texture") != std::string_view::npos;
}

} // namespace

Resources::Resources(Path file, std::string_view source, ValueStore& store)
    : path(std::move(file)), sections(parseGodot(source, isWanted, store).children) {
    for (const Value& section : sections) {
        if (section.key == "resource") main = &section;
        if (section.key == "ext_resource") byReference[{"ExtResource", section["id"].string()}] = &section;
        if (section.key == "sub_resource") byReference[{"SubResource", section["id"].string()}] = &section;
    }
}

std::string_view Resources::typeOf(const Value& section) const {
    return (&section == main ? sections.front() : section).string("type");
}

const Value& Resources::target(const Value& reference) const {
    if (reference.kind != Value::Kind::List || reference.children.size() != 1) reference.refuseAs("a resource");
    const std::string_view id = reference.children.front().string();
    const auto found = byReference.find({reference.content, id});
    if (found == byReference.end())
        refuse("line ", reference.line, ": the resource ", Quoted{id}, " is not defined", exportAgain);
    return *found->second;
}

Project::Project(SheetBuilder& sheet, const Path& path, std::string_view source)
    : m_sheet(sheet), m_store(sheet.load.options.limits), m_top(path, source, m_store),
      m_namesOneImage(std::ranges::count_if(m_top.sections, isTextureFile) == 1) {}

const Resources& Project::open(const Resources& from, std::string_view written) {
    const Path base = baseOf(from, written);
    const File found = findFile(m_sheet.load, from.path, base, written, {}, "put the file there");
    const Path key = found.path.lexically_normal();
    const auto read = [&]() -> const Resources& {
        if (!m_others.contains(key)) m_others.try_emplace(key, key, decodeText(found.bytes), m_store);
        if (!m_others.at(key).main) refuse("it holds no resource: save it again in Godot");
        return m_others.at(key);
    };
    return within(read, display(found.path));
}

SheetFrame Project::pictureOf(const Resources& file, const Value& section, std::size_t depth) {
    if (const auto known = m_pictures.find(&section); known != m_pictures.end()) return known->second;
    within([&] { checkNesting(depth, m_sheet.load.options.limits); }, "line ", section.line);
    const auto inner = [&](const Value& reference) { return pictureOf(file, file.target(reference), depth + 1); };
    const std::string_view type = file.typeOf(section);

    SheetFrame picture{.size = {1, 1}};
    if (section.key == "ext_resource") {
        picture = pictureAt(file, section["path"].string(), depth);
    } else if (type == "AtlasTexture") {
        if (const Value* atlas = section.find("atlas")) picture = atlasPart(inner(*atlas), section);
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

SheetFrame Project::pictureAt(const Resources& file, std::string_view written, std::size_t depth) {
    if (written.ends_with(".tres")) {
        const Resources& other = open(file, written);
        const auto read = [&] { return pictureOf(other, *other.main, depth + 1); };
        // A circle of files would otherwise be named once for each level.
        return depth == 0 ? within(read, display(other.path)) : read();
    }
    if (written.ends_with(".res"))
        refuse("the texture ", Quoted{written},
               " is a binary Godot resource: save it as text, with the extension .tres");
    const Path base = baseOf(file, written);
    return wholePage(addImage(m_sheet, file.path, {.written = written, .isOnlyImage = m_namesOneImage, .base = base}));
}

SheetFrame Project::givenPicture() {
    if (!m_givenPage) {
        m_sheet.load.used.image = false; // Another sprite's texture may have taken it.
        m_givenPage = addImage(m_sheet, m_top.path, {});
    }
    return wholePage(*m_givenPage);
}

SheetFrame Project::wholePage(std::size_t page) {
    return {.page = page, .rect = {{}, pageSize(m_sheet, page)}, .size = pageSize(m_sheet, page)};
}

SheetFrame Project::atlasPart(SheetFrame picture, const Value& section) {
    Load& load = m_sheet.load;
    const auto [corner, size] = rectOf(load, section.find("region"));
    const auto [shift, growth] = rectOf(load, section.find("margin"));
    const sf::Vector2i kept(size.x == 0 ? picture.size.x : size.x, size.y == 0 ? picture.size.y : size.y);
    picture = partOf(load, std::move(picture), corner, kept, section.line);
    picture.offset += shift;
    picture.size += growth;
    within([&] { detail::checkSides(ClaimedSize(picture.size), load.options.limits.side); }, "line ", section.line);
    cropToSize(picture);
    return picture;
}

Path Project::baseOf(const Resources& from, std::string_view& written) {
    constexpr std::string_view scheme = "res://";
    if (!written.starts_with(scheme)) return from.path.parent_path();
    written.remove_prefix(scheme.size());
    if (!m_folder) m_folder = m_sheet.load.files.folderAbove(m_top.path, "project.godot");
    if (m_folder) return *m_folder;

    // With no project file, it is the nearest folder in which the first path leads to a file.
    m_folder = m_sheet.load.files.folderAbove(m_top.path, pathFromUtf8(written).relative_path());
    if (m_folder)
        m_sheet.load.warn("there is no project.godot above it: res:// is taken to be ",
                          Quoted{display(*m_folder / "")});
    else m_folder = m_top.path.parent_path();
    return *m_folder;
}

std::array<sf::Vector2i, 2> rectOf(Load& load, const Value* rect) {
    if (!rect) return {};
    if (rect->children.size() != 4) rect->refuseAs("a Rect2 of four numbers");
    const auto whole = [&](std::size_t index) {
        const double number = rect->children[index].number();
        if (number != std::round(number)) load.warn("regions with fractions are rounded to whole pixels");
        return static_cast<int>(std::lround(number));
    };
    return {{{whole(0), whole(1)}, {whole(2), whole(3)}}};
}

sf::Vector2<double> vectorOf(const Value* vector) {
    if (!vector) return {};
    if (vector->children.size() != 2) vector->refuseAs("a Vector2 of two numbers");
    return {vector->children[0].number(), vector->children[1].number()};
}

SheetFrame partOf(Load& load, SheetFrame picture, sf::Vector2i corner, sf::Vector2i size, std::uint32_t line) {
    if (corner.x < 0 || corner.y < 0 || corner.x + size.x > picture.size.x || corner.y + size.y > picture.size.y)
        load.warn("line ", line, ": the region reaches outside its image, and is blank there");
    picture.size = size;
    picture.offset -= corner;
    cropToSize(picture);
    return picture;
}

} // namespace flipbook::formats::godot
