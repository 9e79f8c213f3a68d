#include "makers/Maps.hpp"

#include "makers/Pictures.hpp"

#include <zlib.h>

namespace flipbook::makers {

std::string cellBytes(const std::vector<std::uint32_t>& ids) {
    std::string bytes;
    for (const std::uint32_t id : ids)
        for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(id >> shift & 0xFFU);
    return bytes;
}

std::string base64(std::string_view bytes) {
    constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string spelled;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view three = bytes.substr(at, 3);
        std::uint32_t bits = 0;
        for (std::size_t i = 0; i < 3; ++i)
            bits = bits << 8U | (i < three.size() ? static_cast<std::uint8_t>(three[i]) : 0U);
        for (std::size_t i = 0; i < 4; ++i) spelled += i <= three.size() ? alphabet[bits >> (18 - 6 * i) & 63U] : '=';
    }
    return spelled;
}

std::string gzipped(std::string_view bytes) {
    const std::string zlib = deflated(bytes);
    const auto size = static_cast<uInt>(bytes.size());
    const auto checksum = static_cast<std::uint32_t>(crc32(0, reinterpret_cast<const Bytef*>(bytes.data()), size));
    return std::string("\x1F\x8B\x08\0\0\0\0\0\0\x03", 10) + zlib.substr(2, zlib.size() - 6) +
           cellBytes({checksum, size});
}

std::vector<std::string> exampleMaps() {
    const std::string cells = base64(deflated(cellBytes({1, 0, 0xA000'0002, 5})));
    return {R"(<map orientation="hexagonal" staggeraxis="x" staggerindex="even" hexsidelength="2" width="2" height="2"
 tilewidth="4" tileheight="4" backgroundcolor="#102030" parallaxoriginx="3">
<properties><property name="p" type="class"><properties><property name="n" type="int" value="3"/></properties></property></properties>
<tileset firstgid="1" name="own" tilewidth="2" tileheight="2" objectalignment="top"><tileoffset x="1" y="2"/>
 <image source="a.png" trans="ff0000"/>
 <tile id="1" type="t"><objectgroup><object width="1" height="2"/></objectgroup>
  <animation><frame tileid="0" duration="50"/><frame tileid="2" duration="70"/></animation></tile></tileset>
<tileset firstgid="5" source="loose.tsx"/>
<group name="g" opacity="0.5" offsetx="2"><layer name="a" width="2" height="2"><data encoding="csv">1,2,
0,2147483651</data></layer>
 <layer name="b" width="2" height="2" tintcolor="#ff8000"><data encoding="base64" compression="zlib">)" +
                cells + R"(</data></layer></group>
<layer name="c" width="2" height="1"><data><tile gid="2"/><tile/></data></layer>
<imagelayer name="sky" repeatx="1" parallaxx="0.5"><image source="a.png"/></imagelayer>
<objectgroup name="o"><object id="1" template="coin.tx" x="3" y="4" rotation="30"/>
 <object id="2"><polygon points="0,0 4,1 2,3"/></object><object id="3"><text>Hi</text></object></objectgroup>
</map>)",
            R"({"orientation": "isometric", "infinite": true, "width": 2, "height": 2, "tilewidth": 4, "tileheight": 2,
"properties": [{"name": "l", "type": "list", "value": [{"type": "file", "value": "x.ogg"}]}, {"name": "c", "value": {"a": true}}],
"tilesets": [{"firstgid": 1, "name": "own", "tilewidth": 2, "tileheight": 2, "image": "a.png", "tilerendersize": "grid",
  "fillmode": "preserve-aspect-fit", "tiles": [{"id": 1, "animation": [{"tileid": 0, "duration": 50}]}]},
 {"firstgid": 5, "source": "loose.tsx"}],
"layers": [{"type": "tilelayer", "name": "a", "chunks": [{"x": -16, "y": 0, "width": 2, "height": 1, "data": [1, 2]}]},
 {"type": "group", "name": "g", "layers": [{"type": "tilelayer", "name": "b", "encoding": "base64", "compression": "zlib",
  "chunks": [{"x": 0, "y": 0, "width": 2, "height": 2, "data": ")" +
                cells + R"("}]}]},
 {"type": "imagelayer", "name": "sky", "image": "a.png", "repeaty": true},
 {"type": "objectgroup", "name": "o", "draworder": "index", "objects": [{"id": 1, "gid": 2, "width": 5, "height": 3},
  {"id": 2, "polyline": [{"x": 0, "y": 1}]}, {"id": 3, "ellipse": true}, {"id": 4, "template": "coin.tx"}]}]})"};
}

FileSource exampleMapFiles() {
    return {
        "game/level.map",
        [image = png("rgbw/gbwr/bwrg/wrgb")](const std::filesystem::path& path) -> std::optional<std::string> {
            if (path.extension() == ".png") return image;
            if (path.filename() == "loose.tsx")
                return R"(<tileset name="loose"><tile id="0" x="1" width="3"><image source="b.png"/></tile></tileset>)";
            if (path.filename() == "coin.tx")
                return R"(<template><tileset firstgid="1" source="loose.tsx"/><object gid="1" name="coin"/></template>)";
            return {};
        }};
}

} // namespace flipbook::makers
