// Built with none of the formats' libraries: a PNG still loads, and each other file names the library that it needs.
#include <flipbook/Error.hpp>
#include <flipbook/LoadSheet.hpp>

#include <SFML/Graphics/Image.hpp>

#include <fstream>
#include <iostream>
#include <string>
#include <string_view>

namespace {

const char* written(const char* name, std::string_view content) {
    std::ofstream(name, std::ios::binary) << content;
    return name;
}

bool isRefusedForLackOf(const std::string& library, const std::string& file) {
    try {
        static_cast<void>(flipbook::loadSheet(file));
        std::cout << file << " was loaded\n";
        return false;
    } catch (const flipbook::Error& error) {
        const std::string message = error.what();
        std::cout << message << '\n';
        return message.starts_with(file) && message.find("built without " + library) != std::string::npos;
    }
}

} // namespace

int main() try {
    constexpr std::string_view fourPixels = "P5 4 1 255 abcd";
    sf::Image image;
    if (!image.loadFromMemory(fourPixels.data(), fourPixels.size()) || !image.saveToFile("strip.png")) return 1;
    const bool loads = flipbook::loadSheet("strip.png", {.grid = flipbook::Grid{.cell = {1, 1}}}).frames().size() == 4;

    const bool refuses = isRefusedForLackOf("zlib", "hero.aseprite") &&
                         isRefusedForLackOf("giflib", written("hero.gif", "GIF89a and then pixels")) &&
                         isRefusedForLackOf("nlohmann-json", written("hero.json", R"({"frames": []})")) &&
                         isRefusedForLackOf("pugixml", written("hero.xml", "<TextureAtlas/>"));
    return loads && refuses ? 0 : 1;
} catch (const flipbook::Error& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
