// How the sheet file spells what the editor changes.
#pragma once

#include "edit/Draft.hpp"

namespace flipbook::tool {

/// For each frame of a clip, what an entry says of one item, if anything.
using ByFrame = std::vector<std::optional<Json>>;

/// Whether the value is of the form {"2-4": ...}.
bool isByFrame(const Json& value);
/// What the value, which may be null, says of one frame. Null if it says nothing.
const Json* saidOf(const Json* value, std::size_t frame);
ByFrame readByFrame(const Json* value, std::size_t frameCount);
/// Keeps the ranges of `old` that have not changed. Nothing if no frame has a value.
std::optional<Json> spellByFrame(const ByFrame& frames, const Json* old);
/// Nothing is spelled as what takes the item off a frame.
Json spellItem(ItemKind kind, const ItemValue& value);

/// The neighbouring frames among these, which are in order, as one span each.
std::vector<Span> runsOf(const std::vector<std::size_t>& frames);
/// In order.
std::vector<Span> spansOf(const SheetClip& clip, SpanKind kind, std::string_view name);
std::vector<std::string> spanNamesOf(const SheetClip& clip, SpanKind kind);
std::vector<Span> readSpans(const Json& value, SpanKind kind);
void writeSpans(Draft& draft, const std::string& entry, const Part& part, std::vector<Span> spans);

std::vector<Duration> durationsOf(const SheetClip& clip);
/// The length of one of the file's ticks.
Duration tickOf(const Json& file);
/// The unit that the entry uses, or else the one that suits these times.
TimeUnit unitOf(const Json* entry, const std::vector<Duration>& durations, Duration tick);
void writeTiming(Draft& draft, const std::string& entry, const std::vector<Duration>& durations, TimeUnit unit);

/// The clip's own count of passes, which is 0 where its mode decides.
int ownPassesOf(const SheetClip& clip);
/// Leaves out what `now`, the clip as it is, has anyway.
void writeMode(Draft& draft, const std::string& entry, const SetMode& wanted, const std::optional<SheetClip>& now);

/// The number by which a sheet file picks each picture of the sheet.
std::vector<std::size_t> cellNumbersOf(const Sheet& sheet);
/// Which of those pictures a frame of the sheet shows.
std::size_t pictureOf(const Sheet& sheet, std::size_t frame);
std::vector<std::size_t> cellsOf(const Sheet& sheet, const SheetClip& clip);

} // namespace flipbook::tool
