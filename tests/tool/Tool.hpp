#pragma once

#include "CommandLine.hpp"
#include "formats/Checking.hpp"
#include "makers/AsepriteFile.hpp"
#include "support/TempFolder.hpp"

#include <nlohmann/json.hpp>

#include <sstream>

namespace flipbook::checking {

using nlohmann::json;

/// Runs the command in this process, on files in a new folder.
class Tool : public testing::Test {
protected:
    int run(const std::vector<std::string>& arguments) {
        std::ostringstream outStream;
        std::ostringstream errStream;
        const int code = tool::run(arguments, outStream, errStream);
        out = outStream.str();
        err = errStream.str();
        return code;
    }

    std::string write(std::string_view name, std::string_view bytes) {
        return detail::toUtf8(folder.write(name, bytes));
    }

    [[nodiscard]] std::string at(std::string_view name) const { return detail::toUtf8(folder.path(name)); }

    /// A body that is red, under a group with a blue hat and a hidden green sketch.
    std::string dressed() {
        using namespace ase;
        return write("dressed.ase",
                     file({{3, 1}}, {{{layer({"Body"}), layer({.name = "Head", .kind = Group}),
                                       layer({.name = "Hat", .level = 1}), layer({"Sketch", Hidden, Image, 1}),
                                       cel("r"), cel("b", {2, {1, 0}}), cel("g", {3, {2, 0}})}}}));
    }

    std::string hero(const std::string& tag = "run") {
        using namespace ase;
        return write(
            "hero.ase",
            file({{2, 1}},
                 {{{layer(), cel("r"), tags({{tag, 0, 1, 2, 3}})}},
                  {{cel("g", {0, {1, 0}}), userData("step"), slice("pivot", {{1, {1, 2, 3, 4}, {{1, 1}}}})}, 50}}));
    }

    /// What `frames` saves, given these arguments.
    std::string saved(std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {"frames", "-o", detail::toUtf8(folder.path("out/new"))});
        EXPECT_EQ(run(arguments), 0) << err;
        return pictures(loadSheet(folder.path("out/new")));
    }

    TempFolder folder;
    std::string out;
    std::string err;
};

} // namespace flipbook::checking
