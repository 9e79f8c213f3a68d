#pragma once

#include <flipbook/Player.hpp>
#include <flipbook/Sheet.hpp>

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

    /// Clamps the index. A pause stays.
    void selectClip(std::ptrdiff_t index);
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
    /// The sheet's clips, then one of all its frames, unless it has just such a clip and no other.
    [[nodiscard]] const std::vector<SheetClip>& clips() const { return m_clips; }
    [[nodiscard]] std::size_t clipIndex() const { return m_clipIndex; }
    [[nodiscard]] const SheetClip& clip() const { return m_clips[m_clipIndex]; }
    [[nodiscard]] const SheetFrame& frame() const { return m_sheet.frames()[m_player.current()]; }
    [[nodiscard]] const Player<std::size_t>& player() const { return m_player; }
    [[nodiscard]] std::optional<Mode> modeOverride() const;

    /// The latest entries, newest first.
    [[nodiscard]] const std::deque<LogEntry>& log() const { return m_log; }
    /// Why the file on disk is not the one on show; empty while it is.
    [[nodiscard]] const std::string& error() const { return m_error; }
    [[nodiscard]] const std::vector<std::string>& warnings() const { return m_warnings; }

    bool logsFrames = false;

private:
    void readSheet();
    void startRun();
    void addToLog(LogEntry entry);

    Sheet m_sheet;
    std::vector<SheetClip> m_clips;
    std::size_t m_clipIndex = 0;
    Player<std::size_t> m_player;
    std::size_t m_modeChoice = 0;
    Duration m_now;
    Duration m_rested; ///< Since the clip ended.
    std::deque<LogEntry> m_log;
    std::string m_error;
    std::vector<std::string> m_warnings;
};

} // namespace flipbook::tool::viewer
