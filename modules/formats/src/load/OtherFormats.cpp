// Well-known formats that no reader takes. Their files are not damaged, so the Error says what to export instead.
#include "load/Readers.hpp"

#include <algorithm>
#include <array>

namespace flipbook::formats {
namespace {

using namespace std::string_view_literals;

struct OtherFormat {
    Syntax syntax;
    /// A document has both, unless the second is empty. Of a binary file they are its extension, or its first bytes,
    /// with "?" for any,
    /// and bytes anywhere. Of JSON and XML they are paths of keys. Of other text they are anywhere near its start.
    std::array<std::string_view, 2> marks;
    std::string_view what;
    std::string_view remedy;
};

constexpr std::string_view asImages = "export its frames as numbered PNG files, and load their folder";
constexpr std::string_view asSheet =
    "export a PNG sprite sheet and load it with a grid, or numbered PNG files and load their folder";
constexpr std::string_view asPng = "save it as a PNG file";
constexpr std::string_view asAtlas = "export the atlas as a JSON hash or array, or as Sparrow XML";
constexpr std::string_view fromAnimate = "use Generate Sprite Sheet in Animate, with the data format JSON or Sparrow";
constexpr std::string_view fromSkeleton = "export its animations as numbered PNG files, and load their folder";
constexpr std::string_view fromEngine = "load its image with a grid, or give its clips in a sheet file";
constexpr std::string_view fromPhaser = "load the atlas that it refers to, and give the clips in a sheet file";
constexpr std::string_view asText = "save it as text, with the extension .tres or .tscn";
constexpr std::string_view fromLevel = "load the image of its tileset with a grid, or the Aseprite file that it uses";
constexpr std::string_view itsImage = "load the image that it was made from";
constexpr std::string_view unpack = "unpack it, and load the folder";
constexpr std::string_view zip = "PK\x03\x04";

/// The first that matches names the file.
constexpr auto otherFormats = std::to_array<OtherFormat>({
    {Syntax::Binary,
     {zip, "application/x-krita"},
     "a Krita document",
     "use Render Animation for numbered PNG files, and load their folder"},
    {Syntax::Binary, {zip, "image/openraster"}, "an OpenRaster document", asImages},
    {Syntax::Binary, {zip, "x-pixelorama"}, "a Pixelorama project", asSheet},
    {Syntax::Binary, {zip, "image_data/frames/"}, "a Pixelorama project", asSheet},
    {Syntax::Binary, {zip, "docData.json"}, "a Pyxel Edit document", asSheet},
    {Syntax::Binary, {zip, "DOMDocument.xml"}, "an Adobe Animate document", fromAnimate},
    {Syntax::Binary, {zip, "Document.archive"}, "a Procreate document", asImages},
    {Syntax::Binary, {zip}, "a ZIP archive", unpack},
    {Syntax::Binary, {"Rar!\x1A"}, "a RAR archive", unpack},
    {Syntax::Binary, {"7z\xBC\xAF"}, "a 7-Zip archive", unpack},
    {Syntax::Binary, {"\x1F\x8B\x08"}, "a gzip archive, such as a Unity package", unpack},
    {Syntax::Binary, {"8BPS"}, "a Photoshop (PSD) document", asImages},
    {Syntax::Binary, {"gimp xcf"}, "a GIMP document", asImages},
    {Syntax::Binary, {"PDN3"}, "a Paint.NET document", asImages},
    {Syntax::Binary, {"CSFCHUNK"}, "a Clip Studio document", asImages},
    {Syntax::Binary, {"Gale"}, "a GraphicsGale document", asSheet},
    {Syntax::Binary, {"ASEF"}, "an Adobe palette", "load an Aseprite sprite, which has the same extension"},
    {Syntax::Binary, {"BLENDER"}, "a Blender document", asImages},
    {Syntax::Binary, {"????\x11\xAF"}, "a FLIC animation", "open it in Aseprite, and save it as an .aseprite file"},
    {Syntax::Binary, {"????\x12\xAF"}, "a FLIC animation", "open it in Aseprite, and save it as an .aseprite file"},
    {Syntax::Binary, {"FWS"}, "a Flash (SWF) movie", fromAnimate},
    {Syntax::Binary, {"CWS"}, "a Flash (SWF) movie", fromAnimate},
    {Syntax::Binary, {"ZWS"}, "a Flash (SWF) movie", fromAnimate},
    {Syntax::Binary, {"RIVE"}, "a Rive animation", fromSkeleton},
    {Syntax::Binary, {"DBDT"}, "a DragonBones skeleton", fromSkeleton},
    {Syntax::Binary, {"RIFF????WEBP"}, "a WebP image", "save it as a PNG or GIF file"},
    {Syntax::Binary, {"????ftypavi"}, "an AVIF image", asPng},
    {Syntax::Binary, {"II*\0"sv}, "a TIFF image", asPng},
    {Syntax::Binary, {"MM\0*"sv}, "a TIFF image", asPng},
    {Syntax::Binary, {"DDS "}, "a DDS texture", asPng},
    {Syntax::Binary, {"\xABKTX"}, "a KTX texture", asPng},
    {Syntax::Binary, {"PVR\x03"}, "a PVR texture", asPng},
    {Syntax::Binary, {"????ftyp"}, "a video", asImages},
    {Syntax::Binary, {"RIFF????AVI "}, "a video", asImages},
    {Syntax::Binary, {"\x1A\x45\xDF\xA3"}, "a video", asImages},
    {Syntax::Binary, {"bplist"}, "a binary \"plist\", as of Cocos2d or SpriteKit", asAtlas},
    {Syntax::Binary, {"RSRC"}, "a binary Godot resource", asText},
    {Syntax::Binary, {"RSCC"}, "a binary Godot resource", asText},
    {Syntax::Binary, {"GCPF"}, "a Pixelorama project, or another file that Godot compressed", asSheet},
    {Syntax::Binary, {"GST2"}, "a texture that Godot imported", itsImage},
    {Syntax::Binary, {"GDST"}, "a texture that Godot imported", itsImage},
    {Syntax::Binary, {"UnityFS"}, "a Unity asset bundle", itsImage},
    {Syntax::Binary, {"XNB"}, "built XNA or MonoGame content", itsImage},

    {Syntax::Json, {"pixelorama_version"}, "the data of a Pixelorama project, with no rects", asSheet},
    {Syntax::Json, {"piskel"}, "a Piskel project", "export it as a GIF, or as a PNG with the PixiJS Movie JSON"},
    {Syntax::Json, {"anims"}, "a list of Phaser animations", fromPhaser},
    {Syntax::Json, {"key", "frames/key"}, "a Phaser animation", fromPhaser},
    {Syntax::Json, {"armature"}, "a DragonBones skeleton", fromSkeleton},
    {Syntax::Json, {"SubTexture"}, "the parts of a DragonBones skeleton", fromSkeleton},
    {Syntax::Json, {"skeleton"}, "a Spine skeleton", fromSkeleton},
    {Syntax::Json, {"bones"}, "a Spine skeleton", fromSkeleton},
    {Syntax::Json, {"scon_version"}, "a Spriter project", fromSkeleton},
    {Syntax::Json, {"fr", "layers"}, "a Lottie animation", fromSkeleton},
    {Syntax::Json, {"AN"}, "the Animation.json of an Adobe Animate texture atlas", fromAnimate},
    {Syntax::Json, {"ANIMATION"}, "the Animation.json of an Adobe Animate texture atlas", fromAnimate},
    {Syntax::Json, {"ATLAS/SPRITES"}, "the spritemap of an Adobe Animate texture atlas", fromAnimate},
    {Syntax::Json, {"resourceType"}, "a GameMaker resource", asImages},
    {Syntax::Json, {"modelName", "mvc"}, "a GameMaker resource", asImages},
    {Syntax::Json, {"plugin-id"}, "a Construct object", asImages},
    {Syntax::Json, {"uuid", "subMetas"}, "the import settings of a Cocos Creator asset", fromEngine},
    {Syntax::Json, {"__type__"}, "a Cocos Creator asset", fromEngine},
    {Syntax::Json, {"defs", "levels"}, "an LDtk project", fromLevel},
    {Syntax::Json, {"layerInstances"}, "an LDtk level", fromLevel},
    {Syntax::Json, {"ogmoVersion"}, "an Ogmo project or level", fromLevel},
    {Syntax::Json, {"maps/fileName"}, "a Tiled world", "load a tileset of its maps"},
    {Syntax::Json, {"images", "frames"}, "a CreateJS (EaselJS) sprite sheet", asAtlas},
    {Syntax::Json, {"mc", "res"}, "an Egret movie clip", asAtlas},
    {Syntax::Json, {"file", "frames"}, "an Egret sprite sheet", asAtlas},
    {Syntax::Json, {"textures/sprites"}, "TexturePacker's sheet for Godot", asAtlas},
    {Syntax::Json, {"packOptions"}, "a Free Texture Packer project", asAtlas},

    {Syntax::Xml, {"plist"}, "a \"plist\", as of Cocos2d or SpriteKit", asAtlas},
    {Syntax::Xml, {"TextureAtlas/sprite"}, "TexturePacker's generic XML", asAtlas},
    {Syntax::Xml, {"data/struct"}, "a TexturePacker project", asAtlas},
    {Syntax::Xml, {"svg"}, "an SVG drawing", asPng},
    {Syntax::Xml, {"spriter_data"}, "a Spriter project", fromSkeleton},
    {Syntax::Xml, {"dragonBones"}, "a DragonBones skeleton", fromSkeleton},
    {Syntax::Xml, {"DOMDocument"}, "an Adobe Animate document", fromAnimate},
    {Syntax::Xml, {"sprite/frames"}, "a GameMaker resource", asImages},
    {Syntax::Xml, {"img/definitions"}, "a darkFunction sprite sheet", fromEngine},
    {Syntax::Xml, {"animations/spriteSheet"}, "a list of darkFunction animations", fromEngine},
    {Syntax::Xml, {"template/object"}, "a Tiled template", "load its tileset"},

    {Syntax::Lines, {"fileFormatVersion:", "guid:"}, "Unity's import settings (.meta)", fromEngine},
    {Syntax::Lines, {"tag:unity3d.com"}, "a Unity asset", fromEngine},
    {Syntax::Lines, {":format=", ":texture="}, "TexturePacker's sheet for Unity", asAtlas},
    {Syntax::Lines,
     {"[remap]"},
     "Godot's import settings",
     "load the image itself, or the .tres or .tscn file that uses it"},
    {Syntax::Lines, {"\"__type__\""}, "a Cocos Creator asset", fromEngine},
    {Syntax::Lines, {"\"key\"", "\"frameRate\""}, "a list of Phaser animations", fromPhaser},
    {Syntax::Lines, {"config_version="}, "a Godot project", "load one of its .tres or .tscn files"},
    {Syntax::Lines, {"images {", "image:"}, "a Defold atlas", "load the folder of its images"},
    {Syntax::Lines, {"tile_width:", "image:"}, "a Defold tile source", fromEngine},
    {Syntax::Lines, {"background", "url("}, "a CSS sprite sheet", asAtlas},
    {Syntax::Lines, {"tiledversion = "}, "Tiled's export for Lua", "load the tileset as .tsx or .tsj"},

    {Syntax::Binary, {".skel"}, "a Spine skeleton", fromSkeleton},
    {Syntax::Binary, {".spine"}, "a Spine project", fromSkeleton},
    {Syntax::Binary, {".fla"}, "an Adobe Animate document", fromAnimate},
    {Syntax::Binary, {".pxo"}, "a Pixelorama project", asSheet},
    {Syntax::Binary, {".pmp"}, "a Pro Motion project", asSheet},
});

/// A list stands for its first entry.
bool hasPath(const Value& value, std::string_view path) {
    if (path.empty()) return true;
    const Value& record = value.kind == Value::Kind::List && !value.children.empty() ? value.children.front() : value;
    const Value* member = record.find(takeUntil(path, '/'));
    return member && hasPath(*member, path);
}

bool matches(const OtherFormat& format, const Document& document) {
    constexpr std::size_t headBytes = 4096;
    const auto& [first, second] = format.marks;
    const std::string_view head = document.content.substr(0, headBytes);
    if (format.syntax == Syntax::Json) return hasPath(document.root, first) && hasPath(document.root, second);
    if (format.syntax == Syntax::Xml) return hasPath({.children = std::span(&document.root, 1)}, first);
    if (format.syntax == Syntax::Lines) return head.find(first) != head.npos && head.find(second) != head.npos;
    if (first.starts_with('.')) return lowerCase(display(document.path.extension())) == first;
    const auto fits = [](char mark, char byte) { return mark == '?' || mark == byte; };
    return std::ranges::equal(first, head.substr(0, first.size()), fits) && document.content.find(second) != head.npos;
}

/// Whatever else it has, a reader takes it.
bool isReadable(const Value& root) {
    const Value* frames = root.find("frames");
    return (frames && !frames->children.empty() && hasPath(frames->children.front(), "frame/x")) ||
           hasPath(root, "textures/frames") || root.find("tilewidth") || root.find("flipbook") ||
           (root.key == "TextureAtlas" && root.find("SubTexture"));
}

} // namespace

void refuseOtherFormats(Syntax syntax, const Document& document) {
    if (isReadable(document.root)) return;
    for (const OtherFormat& format : otherFormats)
        if (format.syntax == syntax && matches(format, document))
            refuse("this is ", format.what, ", which Flipbook does not read: ", format.remedy);
}

} // namespace flipbook::formats
