#include "CommandLine.hpp"

#include <flipbook/Error.hpp>
#include <flipbook/LoadSheet.hpp>

#include "Commands.hpp"
#include "PlainText.hpp"
#include "view/Viewer.hpp"
#include <support/Text.hpp>

#include <CLI/CLI.hpp>

#include <algorithm>
#include <charconv>

namespace flipbook::tool {
namespace {

struct Request {
    std::string path;
    std::string folder;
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

CLI::App* addCommand(CLI::App& app, const std::string& name, const std::string& purpose, Request& request) {
    CLI::App* command = app.add_subcommand(name, purpose);
    command->add_option("PATH", request.path, "A sprite sheet, an atlas, a GIF or a folder of numbered images")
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
    return command;
}

} // namespace

int run(std::vector<std::string> arguments, std::ostream& out, std::ostream& err) {
    Request request;
    CLI::App app("Shows, describes and unpacks sprite sheets.", "flipbook");
    app.set_version_flag("--version", "flipbook " FLIPBOOK_VERSION);
    app.require_subcommand(0, 1);
    const CLI::App* viewing = addCommand(app, "view", "Play it in a window, and reload it when it changes", request);
    CLI::App* inspecting = addCommand(app, "inspect", "List its clips, timing, markers, boxes and warnings", request);
    inspecting->add_flag("--json", request.json, "Print JSON");
    addCommand(app, "frames", "Save each frame, whole and upright, as DIR/0.png, DIR/1.png, ...", request)
        ->add_option("-o", request.folder, "The folder to save them in")
        ->type_name("DIR")
        ->required();
    app.footer("Run \"flipbook COMMAND --help\" for a command's options.\n"
               "Exits with 0 if it worked, 1 for a bad file and 2 for bad usage.");

    try {
        std::ranges::reverse(arguments); // As CLI11 wants them.
        app.parse(arguments);
        if (app.get_subcommands().empty()) throw CLI::RequiredError("view, inspect or frames");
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
        if (*viewing) return view(path, load);

        const Sheet sheet = load();
        if (*inspecting) {
            (request.json ? describeAsJson : describe)(sheet, out);
        } else {
            for (const std::string& warning : sheet.warnings())
                err << "flipbook: warning: " << plainText(warning) << '\n';
            saveFrames(sheet, detail::pathFromUtf8(request.folder));
        }
        if (!out.flush()) throw Error("the output cannot be written");
        return 0;
    } catch (const std::exception& error) {
        err << "flipbook: " << plainText(error.what()) << '\n';
        return 1;
    }
}

} // namespace flipbook::tool
