// The parts of the window around the stage and the timeline.
#pragma once

#include "window/stage/SheetStage.hpp"

#include <set>

namespace flipbook::tool {

void layOutToolBar(Session& session, const ImRect& area);
void layOutStageBar(Session& session, Camera& camera, const ImRect& area);
void layOutStatusBar(const Session& session, const ImRect& area);
void layOutRules(Session& session, const ImRect& area);

/// Errors, conflicts and warnings, over the top of the stage.
void layOutNews(Session& session, const ImRect& stage);
void layOutQuestion(Session& session, const ImRect& stage);
enum class Closing { No, Asking, Done };
void layOutClosing(Session& session, Closing& closing);

/// The list of clips, and the log of events.
class ClipPanel {
public:
    void layOut(Session& session, const ImRect& area);
    void moveSelection(Session& session, int rows) const;

private:
    [[nodiscard]] std::vector<const ListedClip*> rowsOf(const Session& session) const;
    void layOutList(Session& session);
    void layOutRow(Session& session, const ListedClip& row);

    std::string m_filter;
    std::set<std::string> m_unfolded;
    std::string m_scrolledTo;
};

/// The grid, and the clip to be made of the chosen cells.
class SheetPanel {
public:
    void layOut(Session& session, SheetStage& stage, Pictures& pictures, const ImRect& area);

private:
    void layOutNewClip(Session& session, SheetStage& stage, Pictures& pictures);
    void layOutDirections(const Session& session, const SheetStage& stage, Pictures& pictures);

    std::string m_name;
    std::vector<std::vector<std::size_t>> m_lines; ///< As they were last seen.
    bool m_makesDirections = true;
    std::vector<Direction> m_directions;
};

/// The numbers and texts of the frame that shows.
class DataTable {
public:
    void layOut(Session& session);

private:
    void layOutRow(Session& session, const ItemKey& key);

    std::map<std::string, Scope> m_scopes; ///< By name, where the user has chosen one for this clip.
    std::string m_clip;
};

/// The clip, and what its frame carries.
class Inspector {
public:
    void layOut(Session& session, const ImRect& area);

private:
    DataTable m_data;
};

/// The fields and buttons for the chosen box, point, pivot or move.
void layOutItemFields(Session& session, const ChosenItem& chosen);
void layOutCarrying(Session& session, const std::string& point);
/// Such as "clip" or "art".
std::string originName(const Origin& origin);

} // namespace flipbook::tool
