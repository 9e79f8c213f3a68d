#pragma once

#include <flipbook/Error.hpp>

#include "edit/Document.hpp"
#include "edit/Origin.hpp"
#include "preview/Preview.hpp"

#include <functional>
#include <map>

namespace flipbook::tool {

enum class Access { ReadOnly, ReadWrite };
enum class View { Clip, Sheet };
enum class Tool { Select, Box, Point, Pivot, Move };

/// The frame on the stage. It stays the same while the widgets are laid out, whatever they do.
struct Shown {
    Sheet sheet;
    SheetClip clip;
    Target target;
    std::size_t index = 0;
    double fraction = 0; ///< Of the frame's time that has passed.
    std::optional<Compass> compass{};

    [[nodiscard]] const SheetFrame& frameAt(std::size_t place) const { return sheet.frames()[clip.value(place)]; }
    [[nodiscard]] const SheetFrame& frame() const { return frameAt(index); }
};

struct ChosenItem {
    ItemKey key;
    std::size_t box = 0; ///< Among those of the name.
};

struct ChosenSpan {
    SpanKind kind = SpanKind::Marker;
    std::string name;
    Span span;
};

/// The frames themselves, after a click on the timeline.
struct ChosenFrames {};

using Choice = std::variant<Nothing, ChosenItem, ChosenSpan, ChosenFrames>;

/// How far a change to an item goes.
struct Reach {
    Scope scope = Scope::Frames;
    bool allDirections = false;
};

/// A request for a name, which stays open until the answer is accepted.
struct Question {
    std::string title;
    std::string answer;
    std::function<void(const std::string& answer)> accept; ///< Throws Error to refuse it.
    std::vector<std::string> suggestions{};
    std::optional<sf::FloatRect> box{}; ///< The one that is being named.
    std::string refusal{};
    bool isNew = true;
};

/// Another sheet on a point. It is only shown, and never saved.
struct Carried {
    std::string point;
    std::filesystem::path file;
    Preview preview;
};

struct Notice {
    std::string text;
    bool isError = false;
    Duration timeLeft = std::chrono::seconds(4);
};

/// What the panels share: the document, its playback and what is chosen. The panels ask for changes, which are made
/// when the frame's widgets are done, so nothing changes under them.
class Session {
public:
    using Action = std::function<void()>;

    /// Throws Error if the file is bad.
    Session(const std::filesystem::path& path, const LoadOptions& options, Access access);

    /// Plays, and follows the files. True if that changed what shows.
    bool advance(Duration elapsed);
    /// Brings `shown` up to date, and drops a choice that no longer fits it.
    void lookAtPreview();
    /// Does what was asked for.
    void endFrame();

    /// An Error that the action throws becomes the notice.
    void later(Action action) { m_actions.push_back(std::move(action)); }
    /// `then` runs if the edit is accepted.
    void ask(const Edit& edit, const Action& then = {});
    /// For actions: makes the edit at once. Throws Error if it is refused.
    void apply(const Edit& edit);
    /// Call it in each frame of a drag. The first frame without a call makes the last edit, as one step of undo.
    void drag(Edit edit, bool hasChanged);
    void cancelDrag();
    template <class Kind> [[nodiscard]] const Kind* dragged() const {
        return m_dragged ? std::get_if<Kind>(&*m_dragged) : nullptr;
    }

    void save() { m_wantsSave = true; }
    void undo();
    void redo();
    void say(std::string text) { notice = {std::move(text)}; }

    [[nodiscard]] bool canEdit() const { return document.has_value(); }
    [[nodiscard]] const std::filesystem::path& path() const { return document ? document->path() : m_path; }
    /// Why the files on the disk are not what shows; empty while they are.
    [[nodiscard]] const std::string& error() const { return document ? document->error() : m_error; }
    /// Counts the versions of the sheet.
    [[nodiscard]] std::uint64_t revision() const { return m_revision; }

    /// The range on the timeline, or else the frame that shows. These calls need `shown`.
    [[nodiscard]] Span frames() const { return range.value_or(Span{shown->index, shown->index}); }
    /// On the frame that shows, with a drag that is under way.
    [[nodiscard]] ItemValue itemValue(const ItemKey& key) const;
    [[nodiscard]] Origin originOf(const ItemKey& key) const;
    [[nodiscard]] SetItem setItem(const ItemKey& key, const ItemValue& value, Reach reach) const;
    [[nodiscard]] SetItem setItem(const ItemKey& key, const ItemValue& value) {
        return setItem(key, value, reachOf(key.kind));
    }
    /// The pivot has one of its own, since it is mostly the whole sheet's.
    Reach& reachOf(ItemKind kind) { return kind == ItemKind::Pivot ? m_pivotReach : m_reach; }

    void useTool(Tool wanted);
    void choose(Choice what);
    [[nodiscard]] bool hasChosenFrames() const { return std::holds_alternative<ChosenFrames>(m_chosen); }
    [[nodiscard]] const ChosenItem* chosenItem() const { return std::get_if<ChosenItem>(&m_chosen); }
    [[nodiscard]] const ChosenSpan* chosenSpan() const { return std::get_if<ChosenSpan>(&m_chosen); }

    std::optional<Document> document; ///< None with editing off.
    Preview preview;
    std::optional<Shown> shown; ///< None if the sheet has no clips.
    std::vector<std::string> warnings;

    View view = View::Clip;
    Tool tool = Tool::Select;
    std::optional<Span> range;
    std::optional<Question> question;
    std::optional<Carried> carried;
    std::filesystem::path carriedFolder; ///< Where to look for another.
    std::optional<std::pair<ItemKey, ItemValue>> copied;
    std::optional<Notice> notice;
    std::string hint; ///< What the pointer is over, for this frame.

    bool showsItems = true;
    bool showsOnionSkin = false;
    bool showsRules = false;
    bool showsWarnings = false;
    bool flipX = false;
    bool flipY = false;
    std::size_t backdrop = 0;

private:
    void perform(const Action& action);
    void follow(const Sheet& sheet);
    bool advanceCarried(Duration elapsed, Duration interval);
    bool reloadViewed(Duration interval);

    std::filesystem::path m_path;
    std::string m_error;
    std::uint64_t m_revision = 0;
    std::optional<Duration> m_warningsTimeLeft; ///< New warnings fold away by themselves, since they cover the art.
    Choice m_chosen;
    Reach m_reach;
    Reach m_pivotReach{Scope::Sheet};

    std::vector<Action> m_actions;
    bool m_wantsSave = false;
    std::optional<Edit> m_dragged;
    std::string m_draggedClip;
    bool m_isDragging = false;
    bool m_isQuick = true; ///< An edit takes so little time that a drag can make one at every move.
};

std::vector<std::size_t> framesOf(Span span);

} // namespace flipbook::tool
