#pragma once

#include <flipbook/LoadOptions.hpp>

#include "edit/Edit.hpp"
#include "edit/Json.hpp"
#include <formats/DraftLoader.hpp>

namespace flipbook::tool {

/// A sheet file that is open for editing: its text, the sheet that the text loads to, its history and its place on
/// the disk. The sheet always comes from the reader that games use, so what shows is what they get.
class Document {
public:
    /// Opens a sheet file, or the one beside some art, or else starts one that the first save puts there.
    /// Throws Error as loadSheet() does, but cuts a plain image by a guess.
    explicit Document(const std::filesystem::path& path, const LoadOptions& options = {});

    [[nodiscard]] const std::filesystem::path& path() const { return m_path; }
    [[nodiscard]] const Sheet& sheet() const { return shown().sheet; }
    [[nodiscard]] const Json& json() const { return shown().file.root; }
    /// What a save writes.
    [[nodiscard]] const std::string& bytes() const { return m_now.bytes; }

    /// One step of undo, unless it changes nothing. Throws Error with the reason, and changes nothing, if it is
    /// refused.
    void apply(const Edit& edit);
    /// Shows what apply() would, in place of an earlier try, until the next change or endTry(). It is for drags.
    void tryOut(const Edit& edit);
    void endTry() { m_tried.reset(); }

    [[nodiscard]] bool canUndo() const { return !m_past.empty(); }
    [[nodiscard]] bool canRedo() const { return !m_future.empty(); }
    /// Both throw Error, and change nothing, if that text no longer fits the art.
    void undo() { travel(m_past, m_future); }
    void redo() { travel(m_future, m_past); }

    [[nodiscard]] bool hasUnsavedWork() const { return m_now.bytes != m_saved; }
    /// Throws Error, and keeps the work, if it fails or there is a conflict.
    void save();

    /// Follows the art, and the sheet file itself while there is nothing unsaved.
    void followDisk(Duration interval = {});
    /// The file on the disk was changed by someone else, and either there is unsaved work or it does not load.
    [[nodiscard]] bool hasConflict() const { return m_hasConflict; }
    /// Ends a conflict; the next save replaces the file.
    void keepMine();
    /// Ends a conflict, as a step that can be undone. Throws Error if the file does not load.
    void takeTheirs();
    /// Why the art or the sheet file on the disk is not what shows; empty while it is.
    [[nodiscard]] const std::string& error() const { return m_fileError.empty() ? m_artError : m_fileError; }

private:
    struct State {
        std::string bytes;
        JsonFile file;
        Sheet sheet;
    };
    struct Start {
        std::filesystem::path path;
        LoadOptions options;
        std::string bytes;
        bool isOnDisk = false;
    };

    static Start startOf(const std::filesystem::path& path, LoadOptions options);
    explicit Document(Start start);
    [[nodiscard]] const State& shown() const { return m_tried ? *m_tried : m_now; }
    State stateOf(const std::string& bytes);
    State edited(const Edit& edit);
    void step(State next);
    void travel(std::vector<std::string>& from, std::vector<std::string>& to);
    void followArt();
    void followFile();

    std::filesystem::path m_path;
    std::uint64_t m_mostBytes;
    formats::DraftLoader m_loader;
    State m_now;
    std::optional<State> m_tried;
    std::vector<std::string> m_past;
    std::vector<std::string> m_future;

    std::string m_saved;                 ///< As opened or last saved.
    std::optional<std::string> m_onDisk; ///< As last seen.
    detail::FileWatch m_watch;
    bool m_hasConflict = false;
    std::string m_artError;
    std::string m_fileError;
};

} // namespace flipbook::tool
