#pragma once

#include <images/FileWatch.hpp>
#include <sheet/Art.hpp>
#include <sheet/Recipe.hpp>

#include <functional>

namespace flipbook::detail {

/// What every source of frames yields, and a Sheet is compiled from.
struct SheetDescription : Art, Recipe {
    /// Adds the clip "default": all the pictures in an endless loop.
    void addDefaultClip(Duration frameTime);
    /// Gives an id to each picture that has none: its name, unless `byPlace`, or else its place in the first clip that
    /// shows it.
    void identifyPictures(bool byPlace);
};

/// Reads a sheet's files, telling the watch of each before opening it. Throws Error.
using SheetSource = std::function<SheetDescription(FileWatch& watch)>;

/// Throws Error if there are no pictures, one lies outside its page, or the recipe does not fit the art.
Sheet makeSheet(SheetDescription description, const sf::Texture* gameTexture = nullptr);

/// The same for a sheet that Sheet::reloadIfChanged reads again from its source.
Sheet makeSheet(SheetSource source);

} // namespace flipbook::detail
