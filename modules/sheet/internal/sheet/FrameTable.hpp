#pragma once

#include <sheet/Art.hpp>
#include <sheet/Recipe.hpp>

namespace flipbook::detail {

/// The half of compiling that makes Sheet::frames(): an entry for each picture, and one for each frame of a clip that
/// differs from its picture.
class FrameTable {
public:
    struct ClipFrame {
        std::size_t clip = 0;
        std::size_t frame = 0;

        auto operator<=>(const ClipFrame& other) const = default;
    };

    /// Throws Error if there are no pictures, or one lies outside its page.
    explicit FrameTable(Art art);

    /// Without the data that have been given since.
    [[nodiscard]] const Art& art() const { return m_art; }
    /// With them.
    [[nodiscard]] Art describe() const;
    [[nodiscard]] std::map<std::size_t, OwnFrame> ownFramesOf(std::size_t clip) const;

    [[nodiscard]] std::size_t entryCount() const { return m_pictureOfEntry.size(); }
    [[nodiscard]] std::size_t pictureOf(std::size_t entry) const { return m_pictureOfEntry[entry]; }
    [[nodiscard]] std::size_t entryOf(ClipFrame frame, std::size_t picture) const;

    [[nodiscard]] PictureId idOf(std::size_t picture);
    /// Nothing for a rect that has not been cut out yet.
    [[nodiscard]] std::optional<std::size_t> find(const PictureId& id);
    /// Throws Error, which starts with `user`, unless the art has the picture, or it can be cut out.
    void check(const PictureId& id, const std::string& user, std::size_t frame);
    /// For a checked id. Cuts out a rect on its first use.
    std::size_t pictureFor(const PictureId& id);

    void give(std::size_t picture, const Datum& datum);
    void give(ClipFrame frame, std::size_t picture, const Datum& datum);
    /// In place of all the pivots so far.
    void giveAll(const Pivot& pivot);
    /// The frame shows this variant of its picture, or else none. `forGood` sets aside all later calls.
    void vary(ClipFrame frame, std::size_t picture, std::optional<std::size_t> variant, bool forGood);
    /// The frame carries this, whatever its picture does.
    void isolate(ClipFrame frame, std::size_t picture, FrameData data);
    void forget(std::size_t clip);

    /// Brings the entries up to date, and returns those that it wrote. Adds the clips whose frames got other entries.
    std::vector<std::size_t> update(std::vector<SheetFrame>& entries, std::set<std::size_t>& renumbered);

private:
    /// A frame of a clip that may differ from its picture.
    struct Use : OwnFrame {
        std::size_t picture = 0;
        bool variesForGood = false;
        bool isolated = false;
        std::optional<std::size_t> entry{};
    };

    void addEntries(std::size_t picture);
    void indexIds();
    Use& use(ClipFrame frame, std::size_t picture);
    [[nodiscard]] SheetFrame lookOf(std::size_t picture, std::optional<std::size_t> variant) const;

    Art m_art;
    std::map<std::size_t, FrameData> m_given; ///< By picture.
    std::map<ClipFrame, Use> m_uses;
    std::map<std::size_t, std::set<ClipFrame>> m_usesOfPicture;

    std::vector<PictureId> m_ids; ///< By picture, once an id has been asked for. No two are alike.
    std::map<PictureId, std::size_t> m_pictureOfId;

    std::vector<std::size_t> m_entryOfPicture;
    std::vector<std::size_t> m_pictureOfEntry;
    std::set<std::size_t> m_freeEntries;
    std::vector<std::size_t> m_leftEntries; ///< By a clip that has been replaced, and still to be cleared.
    std::set<std::size_t> m_changedPictures;
    std::set<ClipFrame> m_changedUses;
};

} // namespace flipbook::detail
