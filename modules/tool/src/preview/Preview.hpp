#pragma once

#include <flipbook/AnimatedSprite.hpp>

#include "edit/Edit.hpp"
#include "preview/ClipList.hpp"
#include "preview/Compass.hpp"

#include <array>
#include <deque>

namespace flipbook::tool {

struct LogEntry {
    Duration time; ///< Since the window opened.
    EventKind kind = EventKind::Frame;
    std::string text;
};

/// The playback of the sheet on show. It knows nothing of windows or input. With a sheet that has no clips, commands
/// do nothing, and the calls from clip() on must not be made.
class Preview {
public:
    static constexpr std::array speeds{0.1, 0.25, 0.5, 0.75, 1.0, 1.5, 2.0, 4.0, 8.0};

    /// Plays the first clip that has more than one frame. If there is none, it is paused.
    explicit Preview(const Sheet& sheet);

    /// Goes on with another version of the sheet, on the clip of the same name and at the nearest place.
    void show(const Sheet& sheet);
    /// Lets time pass and logs what happened. A clip that has ended plays again after a second.
    void update(Duration elapsed);

    /// Asks for a clip as a game would, so the sheet's transitions apply. A paused clip gives way at once, and the
    /// pause stays.
    void select(const std::string& name);
    /// Goes to the start of a clip, whatever the rules.
    void jumpTo(const std::string& name);
    /// Asks for the selected clip as a one-shot, which is how a rule from a clip to itself is tried.
    void playOnce();
    /// Starts the rule's first clip and asks for the other. Any clip stands in for a "*".
    void tryRule(const Transition& rule);
    void face(sf::Vector2f towards);
    /// To the next direction that the clip can show.
    void turn(bool clockwise);
    /// Plays a finished clip again.
    void togglePause();
    /// The clip that shows then is the selected one, as it is the one that gets edited.
    void pause();
    void restart();
    /// Pauses on a neighbouring frame, wrapping round at the ends.
    void step(int frames);
    /// Pauses at `fraction`, from 0 to 1, of the way through a frame.
    void scrub(std::size_t frame, double fraction = 0);
    /// Moves up or down the list of speeds.
    void changeSpeed(int steps);
    void setSpeed(double speed) { m_player.setSpeed(speed); }
    /// Goes from each clip's own mode through the built-in ones and back.
    void nextMode();

    [[nodiscard]] const Sheet& sheet() const { return m_sheet; }
    [[nodiscard]] const std::vector<ListedClip>& clips() const { return m_clips; }
    /// It may still be waiting for its turn.
    [[nodiscard]] const std::string& selected() const { return m_selected; }
    [[nodiscard]] const AnimatedSprite& player() const { return m_player; }
    [[nodiscard]] bool isMoving() const { return !m_clips.empty() && !m_player.isPaused(); }
    [[nodiscard]] std::optional<Mode> modeOverride() const;
    /// The latest entries, newest first.
    [[nodiscard]] const std::deque<LogEntry>& log() const { return m_log; }

    /// The one that shows.
    [[nodiscard]] SheetClip clip() const { return m_player.clip(); }
    [[nodiscard]] const ListedClip& listed() const;
    /// The direction that shows, and the directional clip if that is what plays.
    [[nodiscard]] Target target() const;
    [[nodiscard]] std::optional<Compass> compass() const { return Compass::of(m_player); }
    /// Such as "thrust waits for the window combo of slash"; empty while nothing waits.
    [[nodiscard]] std::string whatWaits() const;

    bool logsFrames = false;

private:
    [[nodiscard]] PlayOptions playOptions() const;
    void startRun();
    /// Starts the selected clip anew, unlogged, at the place where `old` is.
    void carryOn(const AnimatedSprite& old);

    Sheet m_sheet;
    std::vector<ListedClip> m_clips;
    std::string m_selected;
    AnimatedSprite m_player;
    std::size_t m_modeChoice = 0;
    Duration m_now;
    Duration m_rested; ///< Since the clip ended.
    std::deque<LogEntry> m_log;
};

} // namespace flipbook::tool
