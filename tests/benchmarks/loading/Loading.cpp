// Loading from disk, and watching for changes. Read the CPU column on a busy machine.
#include <flipbook/LoadSheet.hpp>

#include "PeakMemory.hpp"
#include "makers/AsepriteFile.hpp"
#include "support/TempFolder.hpp"
#include <support/Text.hpp>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <random>
#include <thread>

namespace flipbook {
namespace {

using detail::text;
using namespace makers;

/// A disc of shaded pixel art, in runs of about four pixels from 16 colours.
Picture disc(int side, std::mt19937& random) {
    Picture picture({side, side}, sf::Color::Transparent);
    sf::Color colour = sf::Color::Red;
    for (int at = 0; at < side * side; ++at) {
        if (random() % 4 == 0) colour = sf::Color(static_cast<std::uint32_t>(random() % 16) * 0x0F0B0700 | 0xFF);
        const sf::Vector2i fromMiddle(2 * (at % side) - side, 2 * (at / side) - side);
        if (fromMiddle.x * fromMiddle.x + fromMiddle.y * fromMiddle.y < side * side)
            picture.pixels[static_cast<std::size_t>(at)] = colour;
    }
    return picture;
}

/// An Aseprite export of 4 x 4 frames, with a tag for each ten, and an image that grows with their number.
std::filesystem::path writeHash(TempFolder& folder, int count) {
    constexpr int columns = 100;
    std::string frames;
    std::string tags;
    for (int frame = 0; frame < count; ++frame) {
        frames += text(frame > 0 ? ",\n" : "", "\"hero ", frame, R"(.aseprite": {"frame": {"x": )", frame % columns * 4,
                       R"(, "y": )", frame / columns * 4, R"(, "w": 4, "h": 4}, "rotated": false, "trimmed": false,
    "spriteSourceSize": {"x": 0, "y": 0, "w": 4, "h": 4}, "sourceSize": {"w": 4, "h": 4}, "duration": 100})");
        if (frame % 10 == 0)
            tags += text(frame > 0 ? ",\n" : "", R"({"name": "t)", frame, R"(", "from": )", frame, R"(, "to": )",
                         frame + 9, '}');
    }
    folder.write("hero.png", png({{columns * 4, (count + columns - 1) / columns * 4}, sf::Color::Red}));
    return folder.write("hero.json", text(R"({"frames": {)", frames,
                                          R"(}, "meta": {"image": "hero.png", "frameTags": [)", tags, "]}}"));
}

void timeLoading(benchmark::State& state, const std::filesystem::path& path) {
    const auto load = [&] { benchmark::DoNotOptimize(loadSheet(path).frames().size()); };
    for ([[maybe_unused]] const auto each : state) load();
    state.counters["file_MB"] = static_cast<double>(std::filesystem::file_size(path)) / 1e6;
    state.counters["peak_MB"] = static_cast<double>(peakBytes(load)) / 1e6;
}

void jsonHash(benchmark::State& state) {
    TempFolder folder;
    timeLoading(state, writeHash(folder, static_cast<int>(state.range(0))));
}
BENCHMARK(jsonHash)->ArgName("frames")->Arg(1'000)->Arg(10'000)->Unit(benchmark::kMillisecond);

/// 200 frames of 128 x 128 with 10 layers. Every cel differs, and none is linked or empty.
void asepriteFile(benchmark::State& state) {
    constexpr int layers = 10;
    const auto side = static_cast<int>(state.range(0));
    std::mt19937 random(1);
    const auto anywhere = [&] { return static_cast<int>(random() % static_cast<unsigned>(129 - side)); };
    std::vector<ase::Frame> frames(200);
    frames.front().chunks.assign(layers, ase::layer());
    for (ase::Frame& frame : frames)
        for (int layer = 0; layer < layers; ++layer)
            frame.chunks.push_back(ase::cel(disc(side, random), {layer, {anywhere(), anywhere()}}));
    TempFolder folder;
    timeLoading(state, folder.write("hero.aseprite", ase::file({{128, 128}}, frames)));
}
BENCHMARK(asepriteFile)->ArgName("cel_side")->Arg(48)->Arg(64)->Arg(128)->Unit(benchmark::kMillisecond);

/// Each hundred images are a character's: eight runs of twelve numbered frames, and four strips to be guessed at.
void writeCharacters(const TempFolder& folder, int images) {
    constexpr int side = 32;
    constexpr int cells = 6;
    std::mt19937 random(1);
    for (int image = 0; image < images; ++image) {
        const int clip = image % 100 / 12;
        const std::string stem = text("hero", image / 100, '/', static_cast<char>('a' + clip));
        if (clip < 8) {
            folder.write(text(stem, '_', image % 100 % 12, ".png"), png(disc(side, random)));
            continue;
        }
        Picture strip({cells * (side + 8), side}, sf::Color::Transparent);
        for (std::ptrdiff_t cell = 0; cell < cells; ++cell) {
            const Picture figure = disc(side, random);
            for (std::ptrdiff_t y = 0; y < side; ++y)
                std::copy_n(figure.pixels.begin() + y * side, side,
                            strip.pixels.begin() + y * strip.size.x + cell * (side + 8));
        }
        folder.write(text(stem, static_cast<char>('a' + image % 4), ".png"), png(strip));
    }
}

/// A folder, and one of ten times the images. They take turns, so that a busy machine slows both alike.
void tenTimesTheImages(benchmark::State& state) {
    const std::array<TempFolder, 2> folders;
    writeCharacters(folders[0], static_cast<int>(state.range(0)));
    writeCharacters(folders[1], static_cast<int>(state.range(0)) * 10);
    const auto load = [&](std::size_t which) {
        benchmark::DoNotOptimize(loadSheet(folders[which].path()).frames().size());
    };
    std::array<double, 2> seconds{};
    for ([[maybe_unused]] const auto each : state)
        for (std::size_t which = 0; which < folders.size(); ++which) {
            const std::clock_t start = std::clock();
            load(which);
            seconds[which] += static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        }
    const auto peak = [&](std::size_t which) { return static_cast<double>(peakBytes([&] { load(which); })); };
    state.counters["larger_ms"] = seconds[1] * 1000 / static_cast<double>(state.iterations());
    state.counters["larger_MB"] = peak(1) / 1e6;
    state.counters["time_ratio"] = seconds[1] / seconds[0];
    state.counters["memory_ratio"] = peak(1) / peak(0);
}
BENCHMARK(tenTimesTheImages)->ArgName("images")->Arg(500)->Iterations(10)->Unit(benchmark::kMillisecond);

/// One iteration is a frame of a game at 60 a second, so the CPU time is the average cost of a frame. It sleeps
/// between them, since how often the files are looked at depends on the clock. With no sheets it is the floor.
void pollEachFrame(benchmark::State& state) {
    std::vector<TempFolder> folders(static_cast<std::size_t>(state.range(0)));
    std::vector<Sheet> sheets;
    sheets.reserve(folders.size());
    for (TempFolder& folder : folders) sheets.push_back(loadSheet(writeHash(folder, 10)));
    for ([[maybe_unused]] const auto each : state) {
        for (Sheet& sheet : sheets) benchmark::DoNotOptimize(sheet.reloadIfChanged().reloaded);
        state.PauseTiming();
        std::this_thread::sleep_for(std::chrono::microseconds(16'667));
        state.ResumeTiming();
    }
}
BENCHMARK(pollEachFrame)->ArgName("sheets")->Arg(0)->Arg(100)->Iterations(300)->Unit(benchmark::kMicrosecond);

} // namespace
} // namespace flipbook
