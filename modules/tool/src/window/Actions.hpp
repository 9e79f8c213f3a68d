// What both a key and a button can do. Each needs Session::shown.
#pragma once

#include "window/Session.hpp"

namespace flipbook::tool {

void repeatFrames(Session& session);
void removeFrames(Session& session);
/// Moves the chosen frames to before the one that is now at `place`.
void moveFrames(Session& session, std::size_t place);
void chooseAllFrames(Session& session);

/// Asks for the name of a marker on this frame, or of a window over the chosen frames.
void addSpan(Session& session, SpanKind kind);
/// With `old` in place of `span`; either may be missing.
SetSpans withSpan(const Shown& shown, SpanKind kind, const std::string& name, std::optional<Span> old,
                  std::optional<Span> span);

/// These ask for its name.
void addBox(Session& session, const sf::FloatRect& box);
void addPoint(Session& session, sf::Vector2f position);

/// The chosen item or span, or else the chosen frames.
void removeChosen(Session& session);
/// Moves the chosen item, or with `resizes` the far corner of the chosen box. False if none is chosen.
bool nudge(Session& session, sf::Vector2f by, bool resizes);
void copyItem(Session& session);
void pasteItem(Session& session);

/// Which way the frame's own axes point on the stage, each 1 or -1.
sf::Vector2f mirroringOf(const Session& session);

} // namespace flipbook::tool
