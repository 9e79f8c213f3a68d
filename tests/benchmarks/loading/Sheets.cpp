// Stacking sheets, and watching a folder of very many files.
#include <flipbook/LoadSheet.hpp>

#include "benchmarks/Race.hpp"
#include "makers/Pictures.hpp"
#include "support/TempFolder.hpp"
#include <images/ReadFile.hpp>
#include <support/Text.hpp>

#include <cmath>
#include <ctime>
#include <random>
#include <stdexcept>

namespace flipbook {
namespace {

/// Unlike the clock's time, it leaves out the moments in which another program had the processor.
double cpuSeconds(const bench::Work& work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// With a filter chosen for each row, as image editors write it.
std::string filteredPng(const makers::Picture& picture) {
    const makers::TempFolder folder;
    const std::filesystem::path file = folder.path("layer.png");
    if (!picture.image().saveToFile(file.string())) throw std::runtime_error("cannot write a PNG file");
    return detail::readFile(file, UINT64_MAX);
}

/// One layer of a character in 13 x 21 cells of 64 pixels: in each an oval of shaded pixel art, a little moved.
makers::Picture outfitLayer(sf::Vector2i radius, std::mt19937& random) {
    constexpr int side = 64;
    makers::Picture picture({13 * side, 21 * side}, sf::Color::Transparent);
    sf::Color colour = sf::Color::Red;
    for (int cell = 0; cell < 13 * 21; ++cell) {
        const sf::Vector2i middle(cell % 13 * side + 30 + static_cast<int>(random() % 5), cell / 13 * side + 32);
        for (int y = -radius.y; y < radius.y; ++y) {
            for (int x = -radius.x; x < radius.x; ++x) {
                if (random() % 4 == 0) colour = sf::Color(static_cast<std::uint32_t>(random() % 8) * 0x1F170F00 | 0xFF);
                const int at = (middle.y + y) * picture.size.x + middle.x + x;
                if (std::hypot(1.0 * x / radius.x, 1.0 * y / radius.y) < 1)
                    picture.pixels[static_cast<std::size_t>(at)] = colour;
            }
        }
    }
    return picture;
}

/// Four layers of 832 x 1344, the last of which goes behind in one direction of four. "speed" is against decoding the
/// PNG files of the two with the least in them. Files without filters decode fastest, at little more than a copy.
void stackOfFour(benchmark::State& state) {
    std::mt19937 random(1);
    std::vector<SheetLayer> layers;
    std::vector<std::string> files;
    for (const sf::Vector2i radius : {sf::Vector2i(15, 25), {13, 14}, {11, 9}, {26, 3}}) {
        const makers::Picture picture = outfitLayer(radius, random);
        layers.push_back({Sheet::fromGrid(picture.image(), {{64, 64}})});
        files.push_back(state.range(0) ? filteredPng(picture) : makers::png(picture));
    }
    const std::vector<std::string> directions{"up", "left", "down", "right"};
    Sheet& body = layers.front().sheet;
    for (std::size_t row = 0; row < 21; ++row)
        body.addClip(detail::text("action", row / 4, '_', directions[row % 4]), body.row(row));
    layers.back().behind = {"up"};

    const auto decodeTwo = [&] {
        for (const std::string* file : {&files[2], &files[3]})
            benchmark::DoNotOptimize(sf::Image().loadFromMemory(file->data(), file->size()));
    };
    std::vector<double> speeds;
    for ([[maybe_unused]] const auto iteration : state) {
        const double own = cpuSeconds([&] { benchmark::DoNotOptimize(Sheet::stack(layers).pageCount()); });
        state.SetIterationTime(own);
        speeds.push_back(cpuSeconds(decodeTwo) / own);
    }
    state.counters["speed"] = bench::median(speeds);
}
BENCHMARK(stackOfFour)->ArgName("filtered")->Arg(1)->Arg(0)->Apply(bench::inRounds);

/// The time is that of the dearest poll in a look, and "share" is that as a part of a look made in one go.
void pollLargeFolder(benchmark::State& state) {
    const makers::TempFolder folder;
    const std::string file = makers::png("rg");
    for (int i = 0; i < 5'000; ++i) folder.write(detail::text("clip", i / 50, "/frame_", i % 50, ".png"), file);
    std::vector<double> shares;
    for ([[maybe_unused]] const auto iteration : state) {
        Sheet sheet = loadSheet(folder.path());
        double dearest = 0;
        for (int frame = 0; frame < 30; ++frame)
            dearest = std::max(dearest, cpuSeconds([&] { sheet.reloadIfChanged(); }));
        state.SetIterationTime(dearest);
        shares.push_back(dearest / cpuSeconds([&] { sheet.reloadIfChanged({}); }));
    }
    state.counters["share"] = bench::median(shares);
}
BENCHMARK(pollLargeFolder)->Apply(bench::inRounds);

} // namespace
} // namespace flipbook
