#pragma once

#include <flipbook/AnimatedSprite.hpp>

#include "view/ClipList.hpp"
#include "view/Compass.hpp"

#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <vector>

namespace flipbook::tool::viewer {

struct LogEntry {
    Duration time;                 ///< Since the viewer opened.
    std::optional<EventKind> kind; ///< None for news of the file.
    std::string text;
};

/// The sheet on show and its playback. It knows nothing of windows or input.
class Preview {
public:
    /// Plays the first clip that has more than one frame, if there is one.
    explicit Preview(const Sheet& sheet);

    /// Lets time pass and logs what happened. A clip that has ended plays again after a second.
    void update(Duration elapsed);
    /// Follows the sheet's files, staying on the clip of the same name and the nearest frame. True if it reloaded.
    bool reloadIfChanged(Duration interval);

    /// Asks for a clip as a game would, so the sheet's transitions apply. A paused clip gives way at once, and the
    /// pause stays. Clamps the index.
    void selectClip(std::ptrdiff_t index);
    /// Asks for the selected clip as a one-shot, which is how a rule from a clip to itself is tried.
    void playOnce();
    void face(sf::Vector2f towards) { m_player.face(towards); }
    /// To the next direction that the clip can show.
    void turn(bool clockwise);
    /// Plays a finished clip again.
    void togglePause();
    void restart();
    /// Pauses on a neighbouring frame, wrapping round at the ends.
    void step(int frames);
    /// Pauses at `fraction`, from 0 to 1, of the way through a frame.
    void scrub(std::size_t frame, double fraction);
    /// Moves up or down the list of speeds.
    void changeSpeed(int steps);
    /// Goes from each clip's own mode through the built-in ones and back.
    void nextMode();

    [[nodiscard]] const Sheet& sheet() const { return m_sheet; }
    [[nodiscard]] const std::vector<ListedClip>& clips() const { return m_playable.list; }
    /// Of the selected clip, which may still be waiting for its turn.
    [[nodiscard]] std::size_t clipIndex() const { return m_clipIndex; }
    /// The one that shows.
    [[nodiscard]] SheetClip clip() const { return m_player.clip(); }
    [[nodiscard]] const SheetFrame& frame() const { return m_sheet.frames()[m_player.current()]; }
    [[nodiscard]] const AnimatedSprite& player() const { return m_player; }
    [[nodiscard]] std::optional<Compass> compass() const { return Compass::of(m_player); }
    /// Such as "thrust waits for the window combo of slash"; empty while nothing waits.
    [[nodiscard]] std::string whatWaits() const;
    [[nodiscard]] std::optional<Mode> modeOverride() const;

    /// The latest entries, newest first.
    [[nodiscard]] const std::deque<LogEntry>& log() const { return m_log; }
    /// Why the file on disk is not the one on show; empty while it is.
    [[nodiscard]] const std::string& error() const { return m_error; }
    [[nodiscard]] const std::vector<std::string>& warnings() const { return m_warnings; }

    bool logsFrames = false;

private:
    [[nodiscard]] const ListedClip& selected() const { return clips()[m_clipIndex]; }
    [[nodiscard]] PlayOptions playOptions() const;
    void readWarnings();
    void startRun();
    void addToLog(LogEntry entry);

    Sheet m_sheet;
    PlayableSheet m_playable;
    std::size_t m_clipIndex = 0;
    AnimatedSprite m_player;
    std::size_t m_modeChoice = 0;
    Duration m_now;
    Duration m_rested; ///< Since the clip ended.
    std::deque<LogEntry> m_log;
    std::string m_error;
    std::vector<std::string> m_warnings;
};

} // namespace flipbook::tool::viewer
