// Godot's text files, and the references that lead from one section, or one file, to another.
#pragma once

#include <formats/SheetBuilder.hpp>
#include <formats/Value.hpp>

#include <array>
#include <map>

namespace flipbook::formats::godot {

/// One parsed file.
struct Resources {
    Resources(Path file, std::string_view source, ValueStore& store);

    [[nodiscard]] std::string_view typeOf(const Value& section) const;
    /// The section that `ExtResource("1")` or `SubResource( 1 )` stands for.
    [[nodiscard]] const Value& target(const Value& reference) const;

    Path path;
    std::span<const Value> sections;
    const Value* main = nullptr; ///< Of a .tres file.
    std::map<std::pair<std::string_view, std::string_view>, const Value*> byReference;
};

/// The file that is being loaded, and those that it refers to.
class Project {
public:
    Project(SheetBuilder& sheet, const Path& path, std::string_view source);

    [[nodiscard]] const Resources& top() const { return m_top; }
    /// The .tres file that `from` names so. It has a main section.
    const Resources& open(const Resources& from, std::string_view written);
    /// What the texture of that section shows, as a frame that the sheet does not have yet.
    SheetFrame pictureOf(const Resources& file, const Value& section, std::size_t depth = 0);

    /// That of the image option, for a sprite that gets its texture from a script.
    SheetFrame givenPicture();

private:
    SheetFrame wholePage(std::size_t page);
    SheetFrame pictureAt(const Resources& file, std::string_view written, std::size_t depth);
    SheetFrame atlasPart(SheetFrame picture, const Value& section);
    /// The folder in which a path starts. Takes "res://" off it.
    Path baseOf(const Resources& from, std::string_view& written);

    SheetBuilder& m_sheet;
    ValueStore m_store;
    const Resources m_top;
    std::map<Path, Resources> m_others;
    std::optional<Path> m_folder; ///< What "res://" stands for.
    bool m_namesOneImage;
    std::optional<std::size_t> m_givenPage;
    std::map<const Value*, SheetFrame> m_pictures; ///< By section.
};

/// The two ways in which Godot animates a picture. The first returns whether the file has any SpriteFrames. The second
/// adds those animations of its AnimationPlayers that change the picture of a Sprite2D.
bool readSpriteFrames(SheetBuilder& sheet, Project& project);
void readAnimationPlayers(SheetBuilder& sheet, Project& project);

/// The corner and the size of a Rect2, or zeros for null.
std::array<sf::Vector2i, 2> rectOf(Load& load, const Value* rect);

/// A Vector2, or zeros for null.
sf::Vector2<double> vectorOf(const Value* vector);

/// That part of a picture, which is blank where it reaches outside.
SheetFrame partOf(Load& load, SheetFrame picture, sf::Vector2i corner, sf::Vector2i size, std::uint32_t line);

} // namespace flipbook::formats::godot
