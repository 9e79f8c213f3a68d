#include "Options.hpp"

#include "Scenes.hpp"

#include <flipbook/Error.hpp>
#include <ui/Text.hpp>

#include <charconv>
#include <iomanip>
#include <memory>
#include <vector>

namespace demo {
namespace {

using flipbook::Error;
using flipbook::ui::inQuotes;
using flipbook::ui::text;

std::optional<int> numberBetween(std::string_view digits, int least, int most) {
    int number = 0;
    const char* const end = std::to_address(digits.end());
    const auto [rest, error] = std::from_chars(std::to_address(digits.begin()), end, number);
    if (error != std::errc() || rest != end || number < least || number > most) return std::nullopt;
    return number;
}

std::size_t parseScene(std::string_view value) {
    std::vector<std::string_view> names;
    for (const SceneEntry& entry : scenes()) {
        if (entry.name == value) return names.size();
        names.push_back(entry.name);
    }
    throw Error(text("there is no scene ", inQuotes(value), ": choose from ", flipbook::ui::listNames(names)));
}

int parseFrames(std::string_view value) {
    constexpr int most = 100'000'000;
    if (const auto frames = numberBetween(value, 0, most)) return *frames;
    throw Error(text("--frames takes a whole number from 0 to ", most, ", not ", inQuotes(value)));
}

sf::Vector2u parseSize(std::string_view value) {
    constexpr int least = 64;
    constexpr int most = 8192;
    if (const std::size_t cross = value.find('x'); cross != std::string_view::npos) {
        const auto width = numberBetween(value.substr(0, cross), least, most);
        const auto height = numberBetween(value.substr(cross + 1), least, most);
        if (width && height) return sf::Vector2u(sf::Vector2i(*width, *height));
    }
    throw Error(text("--size takes WIDTHxHEIGHT, each from ", least, " to ", most, ", not ", inQuotes(value)));
}

std::string parseScreenshot(std::string_view value) {
    if (value.ends_with(".png") || value.ends_with(".PNG")) return std::string(value);
    throw Error(text("--screenshot takes a file name that ends in .png, not ", inQuotes(value)));
}

} // namespace

Options parseOptions(std::span<const std::string_view> arguments) {
    Options options;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const std::string_view argument = arguments[i];
        const std::string_view flag = argument.substr(0, argument.find('='));
        const auto value = [&] {
            if (flag != argument) return argument.substr(flag.size() + 1);
            if (++i == arguments.size()) throw Error(text(flag, " needs a value"));
            return arguments[i];
        };
        if (argument == "--help" || argument == "-h") options.help = true;
        else if (argument == "--autoplay") options.autoplay = true;
        else if (flag == "--scene") options.scene = parseScene(value());
        else if (flag == "--frames") options.frames = parseFrames(value());
        else if (flag == "--screenshot") options.screenshot = parseScreenshot(value());
        else if (flag == "--size") options.size = parseSize(value());
        else throw Error(text("unknown argument ", inQuotes(argument)));
    }
    return options;
}

std::string usage() {
    std::string result = R"(Usage: flipbook-demo [OPTIONS]

Options:
  --scene NAME       Open on this scene
  --autoplay         Play the scene with its scripted input
  --frames N         Run N steps of 1/60 s with no window, then exit. With --autoplay,
                     a run that reaches the end of the script checks its outcome
  --screenshot FILE  Save the last picture as a PNG. Without --frames, run the whole
                     script if --autoplay is given, or else one step
  --size WxH         The size of the window or screenshot, such as 1280x720
  -h, --help         Show this help

Scenes (Tab or a digit switches, Esc quits):
)";
    for (const SceneEntry& entry : scenes())
        result += text("  ", std::left, std::setw(7), entry.name, entry.summary, '\n');
    return result;
}

} // namespace demo
