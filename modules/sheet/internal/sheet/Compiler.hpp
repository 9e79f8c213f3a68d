#pragma once

#include <sheet/ClipDraft.hpp>
#include <sheet/CompiledSheet.hpp>
#include <sheet/FrameTable.hpp>
#include <sheet/SheetDescription.hpp>

namespace flipbook::detail {

/// From art and recipes to what players read. It takes a recipe step by step, and each step either succeeds or throws
/// Error and changes nothing. Only update() makes clips and frames, and only those that have changed, so that many
/// steps on one clip take linear time.
class Compiler {
public:
    /// Throws Error if there are no pictures, one lies outside its page, or the recipe does not fit.
    explicit Compiler(SheetDescription description);

    /// Follows a recipe on top of the earlier ones, and returns what does not fit the art, in words. What `before`
    /// could play or be asked for and this cannot is among that, and gets a stand-in.
    std::vector<std::string> follow(const Recipe& recipe, Compiler* before = nullptr);

    /// A clip of these entries of Sheet::frames(), or of these rects, to be added.
    [[nodiscard]] ClipRecipe clipOf(const std::string& name, const std::vector<std::size_t>& entries,
                                    const ClipSettings& settings);
    [[nodiscard]] ClipRecipe clipOf(const std::string& name, const std::vector<sf::IntRect>& rects,
                                    const ClipSettings& settings);
    void add(const ClipRecipe& clip);
    void add(const Change& change);
    void add(const Rule& rule);

    const CompiledSheet& update();
    /// As of the last update().
    [[nodiscard]] const CompiledSheet& compiled() const { return m_compiled; }
    /// The entries of its frames that update() has written anew, until they are forgotten.
    [[nodiscard]] const std::set<std::size_t>& changedFrames() const { return m_changedFrames; }
    void forgetChangedFrames() { m_changedFrames.clear(); }
    /// Art and one recipe with no changes, which compile to the same but for the stand-ins. Clips are as of the last
    /// update().
    [[nodiscard]] SheetDescription describe() const;

    [[nodiscard]] const Art& art() const { return m_frames.art(); }
    [[nodiscard]] std::size_t entryCount() const { return m_frames.entryCount(); }
    [[nodiscard]] const Picture& pictureAtEntry(std::size_t entry) const {
        return art().pictures[m_frames.pictureOf(entry)];
    }
    [[nodiscard]] PictureId idAtEntry(std::size_t entry) { return m_frames.idOf(m_frames.pictureOf(entry)); }
    /// As Sheet::column, Sheet::row and Sheet::range.
    [[nodiscard]] std::vector<std::size_t> column(std::size_t index, std::optional<std::size_t> count) const;
    [[nodiscard]] std::vector<std::size_t> row(std::size_t index, std::optional<std::size_t> count) const;
    [[nodiscard]] std::vector<std::size_t> range(std::size_t first, std::size_t last) const;

    /// Whether Sheet::clips() has it.
    [[nodiscard]] bool lists(std::string_view name) const { return m_listed.contains(name); }
    /// In the order in which they got their second direction, with those whose name a listed clip has.
    [[nodiscard]] const std::vector<std::string>& directionalNames() const { return m_directional.names(); }
    /// Null unless the name stands for a directional clip.
    [[nodiscard]] const DirectionalClips::Members* directionsOf(std::string_view name) const {
        return lists(name) ? nullptr : m_directional.find(name);
    }
    /// Of a clip that is there. Throws Error, listing the known names, for any other.
    [[nodiscard]] std::size_t frameCountOf(const std::string& name);
    /// The change as one for each direction, with its frames at the same fractions. Throws Error if it names a clip or
    /// a frame that is not there.
    [[nodiscard]] std::vector<Change> byDirection(const Change& change);
    /// Of a listed clip.
    [[nodiscard]] PictureId idAtFrame(const std::string& clip, std::size_t frame);
    /// Each clip or direction in which a layer was told to go behind, and that no clip meets.
    [[nodiscard]] std::vector<Behind> unmetBehind() const;
    /// Those of the art, and one for each thing that was asked for and has no effect.
    [[nodiscard]] std::vector<std::string> warnings() const;

private:
    /// A clip that is being changed, with indexes that keep a change cheap.
    struct OpenClip {
        explicit OpenClip(const SheetClip& clip);

        ClipDraft draft;
        std::set<std::pair<std::size_t, std::string>> markers;
        std::set<std::tuple<std::size_t, std::size_t, std::string>> windows;
        NameSet windowNames;
    };
    /// The values of both are numbers of pictures.
    struct WorkingClip {
        SheetClip clip; ///< As of the last update().
        std::unique_ptr<OpenClip> open{};
    };

    /// In m_clips, of a listed clip or a stand-in.
    [[nodiscard]] std::size_t numberOf(const std::string& name);
    OpenClip& open(std::size_t number);
    void checkChange(std::size_t number, const Change& change);
    void makeChange(std::size_t number, const Change& change);
    std::vector<std::string> standInFor(Compiler& before);

    void finishClip(std::size_t number);
    void finishDirectional(const std::string& name);
    [[nodiscard]] KnownNames namesInUse() const;

    FrameTable m_frames;
    std::map<std::size_t, WorkingClip> m_clips; ///< By place in Sheet::clips(); stand-ins count down from the top.
    ByName<std::size_t> m_listed;
    ByName<std::size_t> m_standIns;
    DirectionalClips m_directional;
    std::vector<Behind> m_behind;
    KnownNames m_lostNames;       ///< Those that reloads took away.
    std::size_t m_namesInUse = 0; ///< When they were last counted.

    std::set<std::size_t> m_changedFrames;
    std::set<std::size_t> m_changedClips;
    NameSet m_changedDirectional;
    CompiledSheet m_compiled;
};

} // namespace flipbook::detail
