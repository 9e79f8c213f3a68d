#pragma once

#include <sheet/SheetContents.hpp>

#include <cstdint>
#include <functional>
#include <map>

namespace flipbook::detail {

/// The changes that code has made to a sheet, to be made again after a reload. Each function makes one change to the
/// contents, as theirs of the same name does, and keeps it in place of the ones that it supersedes.
class SheetEdits {
public:
    /// Until this is called nothing is kept, as befits a sheet with no files.
    void startKeeping() { m_keeping = true; }
    /// Whether a change relies on the numbers of frames.
    [[nodiscard]] bool countsFrames() const { return m_turns.size() > m_turns.count({.kind = Kind::Pivots}); }

    void addClip(SheetContents& sheet, const std::string& name, const std::vector<std::size_t>& frames,
                 const ClipSettings& settings);
    void addClipFromRects(SheetContents& sheet, const std::string& name, const std::vector<sf::IntRect>& rects,
                          const ClipSettings& settings);
    void changeClip(SheetContents& sheet, const std::string& name, const ClipSettings& settings);
    void addMarker(SheetContents& sheet, const std::string& clip, std::size_t frame, const std::string& name);
    void addWindow(SheetContents& sheet, const std::string& clip, const ClipWindow& window);
    void addBoxForClip(SheetContents& sheet, const std::string& clip, std::size_t frame, const Box& box);
    void markPicture(SheetContents& sheet, const std::string& clip, std::size_t frame, const PictureMark& mark);
    void setPivots(SheetContents& sheet, sf::Vector2f pixels, sf::Vector2f fraction);
    void addTransition(SheetContents& sheet, const Transition& rule);

    /// These make the changes again, and add a message for each that no longer fits. The rules come last, once
    /// every clip that they may name is there.
    void replayChanges(SheetContents& sheet, std::vector<std::string>& misfits) const;
    void replayRules(SheetContents& sheet, std::vector<std::string>& misfits) const;

private:
    using Change = std::function<void(SheetContents& sheet)>;

    /// What a change sets. Those from Timing to ClipBox go with their clip when it is replaced.
    enum class Kind { Clip, Timing, Mode, Passes, HoldEnds, Marker, Window, ClipBox, MarkByClip, MarkByFrame, Pivots };
    /// A change supersedes the one with an equal key.
    struct Key {
        std::string clip{};
        bool directional = false;
        Kind kind = Kind::Clip;
        FrameKey frame{};
        std::size_t detail = 0; ///< A window's last frame, or which sort of mark.
        std::string name{};

        bool operator<(const Key& other) const;
    };
    /// A clip under which a change is kept.
    struct Subject : SheetContents::Target {
        bool directional = false;

        [[nodiscard]] Key key(Kind kind, std::size_t frame = 0, std::size_t detail = 0, std::string label = {}) const {
            return {name, directional, kind, frame, detail, std::move(label)};
        }
    };

    [[nodiscard]] bool isMadeInCode(const std::string& clip) const { return m_turns.contains(Key{clip}); }
    [[nodiscard]] std::vector<Subject> subjectsOf(const SheetContents& sheet, const std::string& clip) const;
    void keepClip(const SheetContents& sheet, const std::string& name, const ClipSettings& settings);
    /// For a change that overwrites, and so has to come after all that went before.
    void keepLast(const Key& key, Change change);
    /// For a change that later ones may build on, or whose order shows.
    void keepInPlace(const Key& key, Change change);

    bool m_keeping = false;
    std::uint64_t m_nextTurn = 0;
    std::map<Key, std::uint64_t> m_turns;
    std::map<std::uint64_t, Change> m_changes; ///< By turn.
    std::map<std::pair<std::string, std::string>, std::size_t> m_ruleOfPair;
    std::vector<Transition> m_rules;
};

} // namespace flipbook::detail
