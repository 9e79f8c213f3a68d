// Loading a map and one of ten times the cells, and the memory that a cell takes.
#include <flipbook/Maps.hpp>

#include "PeakMemory.hpp"
#include "makers/Maps.hpp"
#include "makers/Pictures.hpp"
#include "support/TempFolder.hpp"
#include <support/Text.hpp>

#include <benchmark/benchmark.h>

#include <random>

namespace flipbook {
namespace {

enum class CellFormat { Csv, Zlib, Json };

/// One layer, 400 cells wide, of 256 different tiles.
std::string mapText(CellFormat format, int rows) {
    std::minstd_rand random;
    std::vector<std::uint32_t> ids(400 * static_cast<std::size_t>(rows));
    std::string list;
    for (std::uint32_t& id : ids) {
        id = 1 + static_cast<std::uint32_t>(random() % 256);
        list.append(list.empty() ? 0 : 1, ',').append(std::to_string(id));
    }
    if (format == CellFormat::Json)
        return detail::text(R"({"tilewidth": 16, "tileheight": 16, "width": 400, "height": )", rows,
                            R"(, "tilesets": [{"firstgid": 1, "source": "tiles.tsx"}],
            "layers": [{"type": "tilelayer", "width": 400, "height": )",
                            rows, R"(, "data": [)", list, "]}]}");
    const bool isCsv = format == CellFormat::Csv;
    const std::string data = detail::text(isCsv ? R"("csv">)" : R"("base64" compression="zlib">)",
                                          isCsv ? list : makers::base64(makers::deflated(makers::cellBytes(ids))));
    return detail::text(R"(<map tilewidth="16" tileheight="16" width="400" height=")", rows,
                        R"("><tileset firstgid="1" source="tiles.tsx"/><layer width="400" height=")", rows,
                        R"("><data encoding=)", data, "</data></layer></map>");
}

void loadingAMap(benchmark::State& state, CellFormat format) {
    const makers::TempFolder folder;
    folder.write("tiles.png", makers::png({{256, 256}, sf::Color::Green}));
    folder.write("tiles.tsx", R"(<tileset tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>)");
    const std::filesystem::path path = folder.write("map", mapText(format, static_cast<int>(state.range(0) / 400)));
    const auto load = [&] { benchmark::DoNotOptimize(loadMap(path).cells()); };
    for ([[maybe_unused]] const auto each : state) load();
    state.counters["peak_MB"] = static_cast<double>(peakBytes(load)) / 1e6;
}
BENCHMARK_CAPTURE(loadingAMap, csv, CellFormat::Csv)->Arg(160'000)->Arg(1'600'000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(loadingAMap, zlib, CellFormat::Zlib)->Arg(160'000)->Arg(1'600'000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(loadingAMap, json, CellFormat::Json)->Arg(160'000)->Arg(1'600'000)->Unit(benchmark::kMillisecond);

void fillingALayer(benchmark::State& state) {
    constexpr int side = 1024;
    const Sheet sheet = Sheet::fromGrid(makers::Picture("rg").image(), {{1, 1}});
    const auto fill = [&] {
        TileLayer layer(sheet, {side, side}, {16, 16});
        for (int i = 0; i < side * side; ++i) layer.setTile({i % side, i / side}, std::size_t{1});
    };
    for ([[maybe_unused]] const auto each : state) fill();
    state.counters["bytes_per_cell"] = static_cast<double>(peakBytes(fill)) / side / side;
}
BENCHMARK(fillingALayer)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace flipbook
