#pragma once

#include <flipbook/Sheet.hpp>

#include <images/FileWatch.hpp>

#include <SFML/Graphics/Image.hpp>

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace flipbook::detail {

/// A layer or a group of layers in the file that a sheet was drawn from.
struct SourceLayer {
    std::string name;
    std::string path; ///< After the names of the groups around it, as in "Head/Hat".
    bool isGroup = false;
    bool visible = true; ///< In the editor.
    bool drawn = true;   ///< Into the frames, given its groups and the options that pick and hide layers.
};

using NameSet = std::set<std::string, std::less<>>;

/// What edits, packing and sheets made from sheets add to a description. A reader leaves it alone.
struct SheetExtras {
    /// A frame that stands for another in one place of one clip, so that it can differ there.
    struct Copy {
        std::size_t original = 0;
        NameSet ownBoxes{};
    };
    std::map<std::size_t, Copy> copies; ///< By frame.
    /// By rule, the clips that its "*" may stand for, where that is not all of them.
    std::map<std::size_t, std::shared_ptr<const NameSet>> ruleScopes;
    /// The pivot for frames that are added later: in pixels, plus a fraction of the frame's size.
    std::optional<std::pair<sf::Vector2f, sf::Vector2f>> pivot;
    std::size_t rows = 0;             ///< Of a grid; 0 for as many as the frames fill.
    bool packed = false;              ///< The frames no longer lie where the artist put them.
    std::vector<std::string> misfits; ///< Changes made in code to a source, which its file no longer takes.

    [[nodiscard]] std::size_t originalOf(std::size_t frame) const {
        const auto copy = copies.find(frame);
        return copy == copies.end() ? frame : copy->second.original;
    }
};

/// The plain data that every source of frames yields and a Sheet is made from.
struct SheetDescription {
    /// Pointers, because SFML 2 cannot move an image.
    std::vector<std::shared_ptr<const sf::Image>> pages;
    std::vector<SheetFrame> frames;
    std::vector<SheetClip> clips; ///< With different names.
    /// Under names that an earlier release gave. They are found by name, after `clips`, but never listed.
    std::vector<SheetClip> unlistedClips;
    SheetExtras extras;
    std::vector<Transition> transitions;
    std::vector<std::string> warnings;
    std::size_t columns = 0;           ///< Frames in a row if it is a grid, else 0.
    std::string title = "the sheet";   ///< For messages: its file, if it has one.
    bool smooth = false;               ///< As a sheet file says; Sheet::setSmooth holds until the file says otherwise.
    std::vector<SourceLayer> layers{}; ///< Of an Aseprite file: bottom up, each group before its children.
};

/// Reads a sheet's files, telling the watch of each before opening it. Throws Error.
using SheetSource = std::function<SheetDescription(FileWatch& watch)>;

/// Throws Error if there are no frames, a rect lies outside its page, or a clip refers to a frame that is not there.
Sheet makeSheet(SheetDescription description);

/// The same for a sheet that Sheet::reloadIfChanged reads again from its source.
Sheet makeSheet(SheetSource source);

/// The clip "default": all the frames in an endless loop.
SheetClip defaultClip(std::size_t frameCount, Duration frameTime);

} // namespace flipbook::detail
