#include "Maps.hpp"

namespace flipbook::checking {
namespace {

std::string refusalOfExample(const std::string& bytes, const LoadLimits& limits = {}) {
    static const FileSource files = exampleMapFiles();
    return failure([&] {
        const TileMap map = loadMapFromMemory(bytes.data(), bytes.size(), files, limits);
        for (const MapLayer* layer : map.layers()) cornersOf(*layer);
    });
}

std::string refusalOf(const std::string& bytes, const LoadLimits& limits = {}) {
    return failure([&] { return mapOf(bytes, {}, limits); });
}

std::string withData(std::string_view size, std::string_view data) {
    return xmlMap(text(dots, "<layer name='a' ", size, ">\n<data ", data, "</data></layer>"));
}

TEST(BadMaps, EveryCutOfEveryExampleIsRefused) {
    for (const std::string& map : exampleMaps()) {
        EXPECT_EQ(refusalOfExample(map), "no error");
        for (std::size_t length = 0; length < map.size(); ++length)
            ASSERT_THAT(refusalOfExample(map.substr(0, length)), testing::StartsWith("game/level.map: ")) << length;
    }
}

TEST(BadMaps, AChangedByteGivesAMapOrAnErrorThatNamesTheFile) {
    for (const std::string& map : exampleMaps())
        for (std::size_t at = 0; at < map.size(); at += 3) {
            std::string bytes = map;
            bytes[at] = "9-\"0"[at % 4];
            const std::string message = refusalOfExample(bytes);
            ASSERT_TRUE(message == "no error" || message.starts_with("game/level.map: ")) << message;
        }
}

TEST(BadMaps, AnErrorNamesThePlaceAndTheRemedy) {
    const auto refusal = [](const std::string& data) { return refusalOf(withData("width='2' height='2'", data)); };
    EXPECT_THAT(refusal("encoding='csv'>1,1,\n1,x"),
                says("art/level.map: layer \"a\": line 5: cell 3", "\"x\"", "save it again"));
    EXPECT_THAT(refusal("encoding='csv'>1,1,1"), says("line 4", "2 x 2 = 4 cells, but has 3"));
    EXPECT_THAT(refusal("encoding='base64' compression='zstd'>KLUv"), says("Zstandard", "Tile Layer Format"));
    EXPECT_THAT(refusal("encoding='base64'>!"), says("base 64"));
    EXPECT_THAT(refusalOf(xmlMap(csvLayer("a", "0,7,0,0"))), says("cell 1, 0", "number 7", "none of its tilesets"));
    EXPECT_THAT(refusalOf(xmlMap("", "orientation='round' tilewidth='1'")),
                says("line 1", "\"isometric\"", "\"round\""));
    EXPECT_THAT(refusalOf(xmlMap("<objectgroup name='o'><object template='gone.tx'/></objectgroup>")),
                says("layer \"o\": line 2", "cannot find \"gone.tx\"", "put the template there"));
    EXPECT_THAT(refusalOf(png("r")), says("neither XML nor JSON"));
}

TEST(BadMaps, ASizeOrAnInflationThatIsTooLargeIsRefusedBeforeItsMemoryIsSpent) {
    const auto zipped = [](std::size_t cells) {
        return "encoding='base64' compression='zlib'>" + base64(deflated(std::string(4 * cells, '\0')));
    };
    EXPECT_THAT(refusalOf(withData("width='200000000' height='200000000'", zipped(4))), says("limits.cells"));
    EXPECT_THAT(refusalOf(withData("width='8000' height='8000'", zipped(4))), says("not the 64000000"));
    EXPECT_THAT(refusalOf(withData("width='2' height='2'", zipped(1 << 18))), says("not the 4"));
}

TEST(BadMaps, BothReadersObeyEveryLimit) {
    for (const std::string& map : exampleMaps()) {
        EXPECT_THAT(refusalOfExample(map, {.fileBytes = 10}), says("limits.fileBytes"));
        EXPECT_THAT(refusalOfExample(map, {.frames = 1}), says("limits.frames"));
        EXPECT_THAT(refusalOfExample(map, {.side = 1}), says("limits.side"));
        EXPECT_THAT(refusalOfExample(map, {.pixelBytes = 12}), says("limits.pixelBytes"));
        EXPECT_THAT(refusalOfExample(map, {.nesting = 3}), says("limits.nesting"));
        EXPECT_THAT(refusalOfExample(map, {.items = 60}), says("limits.items"));
        EXPECT_THAT(refusalOfExample(map, {.cells = 300}), says("limits.cells"));
    }
}

TEST(BadMaps, ObjectsCannotMultiplyTheirTilesPropertiesWithoutEnd) {
    std::string properties;
    std::string objects;
    for (int i = 0; i < 100; ++i) {
        properties += text("<property name='p", i, "' value=''/>");
        objects += "<object gid='1'/>";
    }
    EXPECT_THAT(
        refusalOf(xmlMap("<tileset firstgid='1'><tile id='0'><image source='four.png'/><properties>" + properties +
                         "</properties></tile></tileset><objectgroup>" + objects + "</objectgroup>"),
                  {.items = 5000}),
        says("limits.items"));
}

} // namespace
} // namespace flipbook::checking
