// Writes the fuzzers' first inputs into the folder that it is given.
#include "makers/Examples.hpp"
#include "makers/Maps.hpp"

#include <fstream>

int main(int count, char** arguments) {
    if (count != 2) return 2;
    std::vector<flipbook::makers::Example> seeds = flipbook::makers::examples();
    seeds.push_back({"folder", "run_10.png\nrun_9.PNG\nidle (1).png\n._run_9.png\nrun_9.png.import"});
    seeds.push_back({"folder", "run/0.png\nrun/1.png\njump/a.png"});
    for (const std::string& map : flipbook::makers::exampleMaps()) seeds.push_back({"map", map});
    for (std::size_t index = 0; index < seeds.size(); ++index) {
        const std::filesystem::path folder = std::filesystem::path(arguments[1]) / seeds[index].reader;
        std::filesystem::create_directories(folder);
        std::ofstream file(folder / ("seed-" + std::to_string(index)), std::ios::binary);
        if (!(file << seeds[index].bytes)) return 1;
    }
    return 0;
}
