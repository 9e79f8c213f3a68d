#include "CommandLine.hpp"

#include <flipbook/Error.hpp>
#include <flipbook/LoadMap.hpp>
#include <flipbook/LoadSheet.hpp>

#include "Commands.hpp"
#include "PlainText.hpp"
#include "window/Window.hpp"
#include <support/Text.hpp>

#include <CLI/CLI.hpp>

#include <algorithm>
#include <charconv>
#include <limits>

namespace flipbook::tool {
namespace {

struct Request {
    std::string path;
    std::string output;
    bool json = false;
    LoadOptions options;
    Grid grid;
};

sf::Vector2i parseCell(const std::string& value) {
    sf::Vector2i cell;
    const char* end = value.data() + value.size();
    const char* next = std::from_chars(value.data(), end, cell.x).ptr;
    if (next != end && (*next == 'x' || *next == 'X')) next = std::from_chars(next + 1, end, cell.y).ptr;
    if (next != end || cell.x < 1 || cell.y < 1)
        throw CLI::ValidationError("--grid", "give the size of a cell in pixels, such as 32x32, not " + value);
    return cell;
}

/// A whole number, which may end in K, M or G for that power of 1,024.
template <class Number> Number parseAmount(std::string_view value) {
    std::uint64_t amount = 0;
    const auto [next, error] = std::from_chars(value.data(), value.data() + value.size(), amount);
    const std::string_view unit = value.substr(static_cast<std::size_t>(next - value.data()));
    const int shift = unit == "K" ? 10 : unit == "M" ? 20 : unit == "G" ? 30 : 0;
    const auto most = static_cast<std::uint64_t>(std::numeric_limits<Number>::max());
    if (error != std::errc() || amount == 0 || (shift == 0 && !unit.empty()) || amount > most >> shift)
        throw CLI::ValidationError(
            "--limit", detail::text("give a number from 1 to ", most, ", which may end in K, M or G, not ", value));
    return static_cast<Number>(amount << shift);
}

constexpr std::string_view limitNames = "fileBytes, frames, side, pixelBytes, nesting, items or cells";

void parseLimit(std::string_view setting, LoadLimits& limits) {
    const auto set = [&]<class Number>(std::string_view prefix, Number& limit) {
        if (setting.starts_with(prefix)) limit = parseAmount<Number>(setting.substr(prefix.size()));
        return setting.starts_with(prefix);
    };
    if (set("fileBytes=", limits.fileBytes) || set("frames=", limits.frames) || set("side=", limits.side) ||
        set("pixelBytes=", limits.pixelBytes) || set("nesting=", limits.nesting) || set("items=", limits.items) ||
        set("cells=", limits.cells))
        return;
    throw CLI::ValidationError("--limit", detail::text("give NAME=N, where NAME is ", limitNames, ", not ", setting));
}

CLI::App* addCommand(CLI::App& app, const std::string& name, const std::string& purpose, Request& request) {
    CLI::App* command = app.add_subcommand(name, purpose);
    command
        ->add_option("PATH", request.path, "A sprite sheet, an atlas, a GIF, a folder of images, a sheet file or a map")
        ->required()
        ->type_name("");

    const auto setCell = [&request](const std::string& value) { request.grid.cell = parseCell(value); };
    CLI::Option* grid =
        command->add_option_function<std::string>("--grid", setCell, "Cut a plain image into cells of this size")
            ->type_name("WxH");
    const auto addGap = [&](const std::string& flag, int& gap, const std::string& meaning) {
        const auto set = [&gap, flag](int pixels) {
            if (pixels < 0) throw CLI::ValidationError(flag, "give 0 or more pixels");
            gap = pixels;
        };
        command->add_option_function<int>(flag, set, meaning)->type_name("N")->needs(grid);
    };
    addGap("--margin", request.grid.margin, "Pixels above and left of the first cell");
    addGap("--spacing", request.grid.spacing, "Pixels between cells");

    const auto setRate = [&request](double rate) {
        try {
            static_cast<void>(fps(rate));
        } catch (const Error& error) {
            throw CLI::ValidationError("--fps", error.what());
        }
        request.options.fps = rate;
    };
    command->add_option_function<double>("--fps", setRate, "Frames a second, for a file with no timing (12)")
        ->type_name("N");
    const auto setImage = [&request](const std::string& file) { request.options.image = detail::pathFromUtf8(file); };
    command->add_option_function<std::string>("--image", setImage, "The image, in place of the one that the file names")
        ->type_name("FILE");

    // Each takes one value, so that PATH can follow it.
    const auto repeatable = [](CLI::Option* option, const std::string& value) {
        option->type_name(value)->allow_extra_args(false);
    };
    repeatable(command->add_option("--layer", request.options.layers, "Show only this Aseprite layer or group"),
               "NAME");
    repeatable(command->add_option("--hide-layer", request.options.hideLayers, "Hide this one"), "NAME");
    const auto setLimits = [&request](const std::vector<std::string>& settings) {
        for (const std::string& setting : settings) parseLimit(setting, request.options.limits);
    };
    repeatable(command->add_option_function<std::vector<std::string>>("--limit", setLimits,
                                                                      detail::text("Set the limit ", limitNames)),
               "NAME=N");
    return command;
}

} // namespace

int run(std::vector<std::string> arguments, std::ostream& out, std::ostream& err) {
    Request request;
    CLI::App app("Edits, shows, describes and unpacks sprite sheets.", "flipbook");
    app.set_version_flag("--version", "flipbook " FLIPBOOK_VERSION);
    app.require_subcommand(0, 1);
    app.allow_windows_style_options(false); // On Windows it would take /art/hero.png for an option.
    const CLI::App* editing = addCommand(app, "edit", "Place clips, boxes and timing with the mouse", request);
    const CLI::App* viewing = addCommand(app, "view", "Play it in a window, and reload it when it changes", request);
    CLI::App* inspecting = addCommand(app, "inspect", "List its clips, frames, rules, layers and warnings", request);
    inspecting->add_flag("--json", request.json, "Print JSON");
    addCommand(app, "frames", "Save each frame, whole and upright, as DIR/0.png, DIR/1.png, ...", request)
        ->add_option("-o", request.output, "The folder to save them in")
        ->type_name("DIR")
        ->required();
    CLI::App* starting = addCommand(app, "init", "Write a sheet file that says what was loaded or guessed", request);
    starting->add_option("-o", request.output, "The new file, if not PATH with the ending .flipbook")
        ->type_name("FILE");
    app.footer("Run \"flipbook COMMAND --help\" for a command's options.\n"
               "Exits with 0 if it worked, 1 for a bad file and 2 for bad usage.");

    try {
        std::ranges::reverse(arguments); // As CLI11 wants them.
        app.parse(arguments);
        if (app.get_subcommands().empty()) throw CLI::RequiredError("edit, view, inspect, frames or init");
    } catch (const CLI::Success& success) {
        return app.exit(success, out, err);
    } catch (const CLI::ParseError& error) {
        err << "flipbook: " << plainText(error.what()) << "\nRun \"flipbook --help\" to see how to use it.\n";
        return 2;
    }

    try {
        if (request.grid.cell.x > 0) request.options.grid = request.grid;
        const std::filesystem::path path = detail::pathFromUtf8(request.path);
        const auto load = [&] { return loadSheet(path, request.options); };

        const Warn warn = [&](const std::string& warning) {
            err << "flipbook: warning: " << plainText(warning) << '\n';
        };
        const std::filesystem::path output = detail::pathFromUtf8(request.output);
        if (*editing) edit(path, request.options);
        else if (*viewing) view(path, request.options);
        else if (const LoadLimits& limits = request.options.limits; *inspecting && isMap(path, limits))
            (request.json ? describeMapAsJson : describeMap)(loadMap(path, limits), out);
        else if (*inspecting) (request.json ? describeAsJson : describe)(load(), out);
        else if (*starting) writeSheetFile(path, request.options, output, out, warn);
        else saveFrames(load(), output, warn);
        if (!out.flush()) throw Error("the output cannot be written");
        return 0;
    } catch (const std::exception& error) {
        err << "flipbook: " << plainText(error.what()) << '\n';
        return 1;
    }
}

} // namespace flipbook::tool
