// Aseprite's own .aseprite and .ase files.
#include "aseprite/Drawing.hpp"
#include "aseprite/Tags.hpp"
#include "load/Readers.hpp"

namespace flipbook::formats {
namespace {

using aseprite::Layer;

/// Whether `path` is the layer's name, after those of any number of its nearest groups.
bool isNamed(const std::vector<Layer>& layers, std::size_t index, std::string_view path) {
    const Layer& layer = layers[index];
    if (!path.ends_with(layer.name)) return false;
    path.remove_suffix(layer.name.size());
    return path.empty() ||
           (path.ends_with('/') && layer.parent && isNamed(layers, *layer.parent, path.substr(0, path.size() - 1)));
}

std::vector<bool> layersNamed(const std::vector<Layer>& layers, const std::vector<std::string>& paths) {
    std::vector<bool> named(layers.size());
    for (const std::string& path : paths) {
        bool found = false;
        for (std::size_t index = 0; index < layers.size(); ++index)
            if (isNamed(layers, index, path)) named[index] = found = true;
        if (found) continue;
        std::vector<std::string_view> names;
        names.reserve(layers.size());
        for (const Layer& layer : layers) names.emplace_back(layer.name);
        refuse("it has no layer ", Quoted{path}, "; its layers are: ", detail::listNames(names));
    }
    return named;
}

/// Picking a layer shows it even if it, or a group around it, is hidden in the editor.
std::vector<bool> shownLayers(const std::vector<Layer>& layers, const LoadOptions& options) {
    std::vector<bool> shown = layersNamed(layers, options.layers);
    std::vector<bool> hidden = layersNamed(layers, options.hideLayers);
    for (std::size_t index = 0; index < layers.size(); ++index) {
        const Layer& layer = layers[index];
        hidden[index] = hidden[index] || layer.reference || layer.role != Layer::Role::Picture ||
                        (layer.parent && hidden[*layer.parent]);
        const bool inherits = layer.parent ? shown[*layer.parent] : options.layers.empty();
        shown[index] = (shown[index] || (inherits && layer.visible)) && !hidden[index];
    }
    return shown;
}

void listLayers(SheetBuilder& sheet, const std::vector<Layer>& layers, const std::vector<bool>& shown) {
    for (const Layer& layer : layers) {
        std::string path = layer.parent ? sheet.layers[*layer.parent].path + '/' + layer.name : layer.name;
        sheet.load.spendItems(1, path);
        const bool drawn = shown[sheet.layers.size()];
        sheet.layers.push_back({layer.name, std::move(path), layer.kind == Layer::Kind::Group, layer.visible, drawn});
    }
}

} // namespace

bool isAseprite(const Document& document) {
    return document.content.size() >= 6 && document.content.substr(4, 2) == "\xE0\xA5";
}

void readAseprite(SheetBuilder& sheet, const Document& document) {
    aseprite::Drawing drawing = aseprite::parse(sheet.load, document.content);
    sheet.load.used.layers = true;
    const std::vector<bool> shown = shownLayers(drawing.layers, sheet.load.options);
    const LoadOptions& options = sheet.load.options;
    const std::vector<bool> unhidden = shownLayers(drawing.layers, {.layers = options.layers});
    for (const std::string& path : options.hideLayers)
        if (shownLayers(drawing.layers, {.layers = options.layers, .hideLayers = {path}}) == unhidden)
            sheet.load.warnOfEach("hiding these layers has no effect, as they do not show anyway: ", path);
    listLayers(sheet, drawing.layers, shown);
    addComposites(sheet, drawing, shown);

    aseprite::Notes& notes = drawing.notes;
    const aseprite::NumberedFrames frames = aseprite::numberedInOrder(notes.timed.size());
    addSlices(sheet, std::move(notes.slices), frames);
    checkTags(notes.tags, frames.size(), "correct the tag in Aseprite");
    std::vector<aseprite::PlacedTag> tags;
    tags.reserve(notes.tags.size());
    for (const aseprite::Tag& tag : notes.tags) tags.push_back(placedOn(sheet.load, tag, frames));
    if (tags.empty()) sheet.addClip(std::move(notes.timed), {.name = "default"});
    else addTags(sheet, tags, notes.timed);
    aseprite::addWindows(sheet);
}

} // namespace flipbook::formats
