#include <sheet/FrameTable.hpp>

#include <flipbook/Error.hpp>

#include <support/Text.hpp>

#include <algorithm>

namespace flipbook::detail {
namespace {

sf::IntRect rectOf(const std::array<int, 4>& id) {
    return {{id[0], id[1]}, {id[2], id[3]}};
}

} // namespace

FrameTable::FrameTable(Art art) : m_art(std::move(art)) {
    if (m_art.pictures.empty()) throw Error("the sheet has no frames: it needs at least one");
    for (std::size_t i = 0; i < m_art.pictures.size(); ++i) {
        m_art.checkRect(m_art.pictures[i].page, m_art.pictures[i].rect, "frame", i);
        addEntries(i);
    }
}

void FrameTable::addEntries(std::size_t picture) {
    Picture& added = m_art.pictures[picture];
    if (added.name.empty()) added.name = std::to_string(entryCount());
    m_entryOfPicture.push_back(entryCount());
    for (std::size_t i = 1; i <= added.numbersAfter; ++i) m_freeEntries.insert(entryCount() + i);
    m_pictureOfEntry.resize(entryCount() + 1 + added.numbersAfter, picture);
}

Art FrameTable::describe() const {
    Art art = m_art;
    for (const auto& [picture, data] : m_given) {
        putOn(art.pictures[picture], data);
        for (Variant& variant : art.pictures[picture].variants) putOn(variant.look, data);
    }
    std::size_t next = entryCount();
    for (std::size_t i = art.pictures.size(); i-- > 0; next = m_entryOfPicture[i])
        art.pictures[i].numbersAfter = next - m_entryOfPicture[i] - 1;
    return art;
}

std::map<std::size_t, OwnFrame> FrameTable::ownFramesOf(std::size_t clip) const {
    std::map<std::size_t, OwnFrame> frames;
    for (auto each = m_uses.lower_bound({clip}); each != m_uses.end() && each->first.clip == clip; ++each)
        if (const Use& use = each->second; use.variesForGood || !use.data.empty())
            frames[each->first.frame] = {use.data, use.variesForGood ? use.variant : std::nullopt};
    return frames;
}

std::size_t FrameTable::entryOf(ClipFrame frame, std::size_t picture) const {
    const auto use = m_uses.find(frame);
    return use == m_uses.end() ? m_entryOfPicture[picture] : use->second.entry.value_or(m_entryOfPicture[picture]);
}

void FrameTable::indexIds() {
    if (!m_ids.empty()) return;
    ByName<std::size_t> seen;
    for (const Picture& picture : m_art.pictures) {
        const std::string& id = picture.id.empty() ? picture.name : picture.id;
        m_ids.emplace_back(id);
        while (!m_pictureOfId.emplace(m_ids.back(), m_ids.size() - 1).second)
            m_ids.back() = text(id, " (", ++seen[id] + 1, ')');
    }
}

PictureId FrameTable::idOf(std::size_t picture) {
    indexIds();
    return m_ids[picture];
}

std::optional<std::size_t> FrameTable::find(const PictureId& id) {
    indexIds();
    const auto found = m_pictureOfId.find(id);
    return found == m_pictureOfId.end() ? std::nullopt : std::optional(found->second);
}

void FrameTable::check(const PictureId& id, const std::string& user, std::size_t frame) {
    if (find(id)) return;
    if (const auto* name = std::get_if<std::string>(&id))
        throw Error(text(user, " uses the picture ", inQuotes(*name), ", which ", m_art.title, " no longer has"));
    if (m_art.packed || m_art.pages.size() > 1)
        throw Error(text(user, " is given by rects, but ", m_art.title,
                         " does not lie on one image as it was drawn: give frame numbers, or use Sheet::fromGrid "
                         "without repack"));
    m_art.checkRect(0, rectOf(std::get<1>(id)), user + ": rect", frame);
}

std::size_t FrameTable::pictureFor(const PictureId& id) {
    if (const auto known = find(id)) return *known;
    const auto& [x, y, width, height] = std::get<1>(id);
    const std::size_t picture = m_art.pictures.size();
    m_art.pictures.push_back(
        {{.rect = rectOf(std::get<1>(id)), .size = {width, height}}, text(width, " x ", height, " at ", x, ", ", y)});
    m_ids.push_back(id);
    m_pictureOfId.emplace(id, picture);
    addEntries(picture);
    if (m_art.pivot) give(picture, {{}, *m_art.pivot});
    return picture;
}

void FrameTable::give(std::size_t picture, const Datum& datum) {
    put(m_given[picture], datum);
    m_changedPictures.insert(picture);
}

FrameTable::Use& FrameTable::use(ClipFrame frame, std::size_t picture) {
    m_usesOfPicture[picture].insert(frame);
    m_changedUses.insert(frame);
    Use& use = m_uses[frame];
    use.picture = picture;
    return use;
}

void FrameTable::give(ClipFrame frame, std::size_t picture, const Datum& datum) {
    put(use(frame, picture).data, datum);
}

void FrameTable::giveAll(const Pivot& pivot) {
    m_art.pivot = pivot;
    for (std::size_t picture = 0; picture < m_art.pictures.size(); ++picture) give(picture, {{}, pivot});
    for (auto& [frame, use] : m_uses) {
        use.data.erase({{}, pivot});
        if (use.isolated) use.data.insert({{}, pivot});
    }
}

void FrameTable::vary(ClipFrame frame, std::size_t picture, std::optional<std::size_t> variant, bool forGood) {
    const auto old = m_uses.find(frame);
    if (old == m_uses.end() ? !variant : old->second.variesForGood) return;
    Use& varied = use(frame, picture);
    varied.variant = variant;
    varied.variesForGood = forGood;
}

void FrameTable::isolate(ClipFrame frame, std::size_t picture, FrameData data) {
    Use& isolated = use(frame, picture);
    isolated.data = std::move(data);
    isolated.isolated = true;
}

void FrameTable::forget(std::size_t clip) {
    for (auto each = m_uses.lower_bound({clip}); each != m_uses.end() && each->first.clip == clip;) {
        m_usesOfPicture[each->second.picture].erase(each->first);
        m_changedUses.erase(each->first);
        if (const auto entry = each->second.entry) m_leftEntries.push_back(*entry);
        each = m_uses.erase(each);
    }
}

SheetFrame FrameTable::lookOf(std::size_t picture, std::optional<std::size_t> variant) const {
    SheetFrame look = m_art.pictures[picture].look(variant);
    look.name = m_art.pictures[picture].name;
    if (const auto given = m_given.find(picture); given != m_given.end()) putOn(look, given->second);
    return look;
}

std::vector<std::size_t> FrameTable::update(std::vector<SheetFrame>& entries, std::set<std::size_t>& renumbered) {
    std::vector<std::size_t> written = std::exchange(m_leftEntries, {});
    m_freeEntries.insert(written.begin(), written.end());
    for (const std::size_t picture : std::exchange(m_changedPictures, {})) {
        if (m_entryOfPicture[picture] < entries.size()) written.push_back(m_entryOfPicture[picture]);
        m_changedUses.insert(m_usesOfPicture[picture].begin(), m_usesOfPicture[picture].end());
    }
    for (std::size_t entry = entries.size(); entry < entryCount(); ++entry) written.push_back(entry);
    entries.resize(entryCount());
    for (const std::size_t entry : written) entries[entry] = lookOf(pictureOf(entry), {});

    for (const ClipFrame& frame : std::exchange(m_changedUses, {})) {
        Use& use = m_uses.at(frame);
        SheetFrame look = use.isolated ? withoutData(m_art.pictures[use.picture]) : lookOf(use.picture, use.variant);
        putOn(look, use.data);
        const bool differs =
            std::ranges::any_of(use.data, &Datum::clipOnly) || look != entries[m_entryOfPicture[use.picture]];
        if (differs != use.entry.has_value()) renumbered.insert(frame.clip);
        if (!differs) {
            if (use.entry) entries[*m_freeEntries.insert(*use.entry).first] = std::move(look);
            use.entry.reset();
            continue;
        }
        if (!use.entry)
            use.entry = m_freeEntries.empty() ? entryCount() : m_freeEntries.extract(m_freeEntries.begin()).value();
        m_pictureOfEntry.resize(std::max(entryCount(), *use.entry + 1));
        entries.resize(entryCount());
        m_pictureOfEntry[*use.entry] = use.picture;
        entries[*use.entry] = std::move(look);
        written.push_back(*use.entry);
    }
    return written;
}

} // namespace flipbook::detail
