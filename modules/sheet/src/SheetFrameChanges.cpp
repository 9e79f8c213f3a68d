// The changes that SheetContents makes to frames.
#include <sheet/SheetContents.hpp>

#include <flipbook/Error.hpp>

#include <support/Graphics.hpp>
#include <support/Text.hpp>

#include <cmath>

namespace flipbook::detail {
namespace {

template <class Named> void putNamed(std::vector<Named>& list, NameIndex& index, const Named& item) {
    const std::size_t position = index.find(list, item.name, &Named::name);
    if (position == list.size()) list.push_back(item);
    else list[position] = item;
}

sf::IntRect rectOfKey(const std::array<int, 4>& key) {
    return {{key[0], key[1]}, {key[2], key[3]}};
}

sf::Vector2f pivotFor(const SheetFrame& frame, const std::pair<sf::Vector2f, sf::Vector2f>& rule) {
    const auto& [pixels, fraction] = rule;
    const sf::Vector2f size(frame.size);
    return pixels + sf::Vector2f(fraction.x * size.x, fraction.y * size.y);
}

} // namespace

FrameKey SheetContents::keyOf(std::size_t frame) const {
    frame = m_description.extras.originalOf(frame);
    if (frame < m_fileFrameCount || frame >= m_description.frames.size()) return frame;
    const sf::IntRect& rect = m_description.frames[frame].rect;
    return std::array{compat::corner(rect).x, compat::corner(rect).y, compat::extent(rect).x, compat::extent(rect).y};
}

void SheetContents::checkKey(const FrameKey& key, const std::string& clipName) const {
    const auto* number = std::get_if<std::size_t>(&key);
    if (number && *number < m_fileFrameCount) return;
    const std::string user = clipName.empty() ? "a box, point or pivot" : "clip " + inQuotes(clipName);
    if (number)
        throw Error(text(user, " uses frame ", *number, ", but the frames of ", m_description.title, " are 0 to ",
                         (*number < m_description.frames.size() ? m_fileFrameCount : m_description.frames.size()) - 1));
    if (m_description.extras.packed || m_description.pages.size() > 1)
        throw Error(text(user, " is given by rects, but ", m_description.title,
                         " does not lie on one image as it was drawn: give frame numbers, or use Sheet::fromGrid "
                         "without repack"));
    checkRect(0, rectOfKey(std::get<1>(key)), "a rect of " + user);
}

std::size_t SheetContents::frameFor(const FrameKey& key) {
    if (const auto* number = std::get_if<std::size_t>(&key)) return m_description.extras.originalOf(*number);
    const auto [entry, isNew] = m_frameOfRect.emplace(std::get<1>(key), m_description.frames.size());
    if (isNew) {
        const sf::IntRect rect = rectOfKey(entry->first);
        SheetFrame frame{.rect = rect, .size = compat::extent(rect)};
        if (m_description.extras.pivot) frame.pivot = pivotFor(frame, *m_description.extras.pivot);
        append(std::move(frame));
    }
    return entry->second;
}

std::size_t SheetContents::append(SheetFrame frame) {
    const std::size_t index = m_description.frames.size();
    if (frame.name.empty()) frame.name = std::to_string(index);
    if (frame.offset != sf::Vector2i() || frame.size != compat::extent(frame.rect)) m_trimmed = true;
    if (frame.pivot || m_trimmed) m_movesOrigin = true;
    m_description.frames.push_back(std::move(frame));
    return index;
}

std::size_t SheetContents::copyFrame(std::size_t original) {
    std::vector<SheetFrame>& frames = m_description.frames;
    if (m_spareCopies.empty()) m_spareCopies.push_back(append(frames[original]));
    const std::size_t copy = m_spareCopies.back();
    m_spareCopies.pop_back();
    frames[copy] = frames[original];
    m_boxIndex.erase(copy);
    m_pointIndex.erase(copy);
    m_description.extras.copies[copy] = {original};
    m_copiesOf[original].insert(copy);
    return copy;
}

void SheetContents::releaseCopies(const SheetClip& clip) {
    for (std::size_t i = 0; i < clip.frameCount(); ++i) {
        const std::size_t frame = clip.value(i);
        const std::size_t original = m_description.extras.originalOf(frame);
        if (original != frame && m_copiesOf[original].erase(frame) > 0) m_spareCopies.push_back(frame);
    }
}

void SheetContents::putMark(std::size_t frame, const PictureMark& mark) {
    SheetFrame& to = m_description.frames[frame];
    if (const auto* box = std::get_if<Box>(&mark)) return putNamed(to.boxes, m_boxIndex[frame], *box);
    if (const auto* point = std::get_if<Point>(&mark)) return putNamed(to.points, m_pointIndex[frame], *point);
    to.pivot = std::get<sf::Vector2f>(mark);
    m_movesOrigin = true;
}

void SheetContents::markFrame(const FrameKey& frame, const PictureMark& mark) {
    checkKey(frame, {});
    const std::size_t original = frameFor(frame);
    putMark(original, mark);
    const auto copies = m_copiesOf.find(original);
    if (copies == m_copiesOf.end()) return;
    const auto* box = std::get_if<Box>(&mark);
    for (const std::size_t copy : copies->second)
        if (!box || !m_description.extras.copies.at(copy).ownBoxes.contains(box->name)) putMark(copy, mark);
}

void SheetContents::markPicture(const std::string& clipName, std::size_t frame, const PictureMark& mark) {
    checkFrame(*Access::core(clip(clipName)), frame);
    for (const Target& target : targetsOf(clipName)) markFrame(keyOf(clip(target.name).value(target.map(frame))), mark);
}

void SheetContents::setPivots(sf::Vector2f pixels, sf::Vector2f fraction) {
    if (!std::isfinite(fraction.x) || !std::isfinite(fraction.y))
        throw Error("the anchor is not a finite number: give fractions of a frame's size, such as 0.5 and 1");
    m_description.extras.pivot = {pixels, fraction};
    for (SheetFrame& frame : m_description.frames) frame.pivot = pivotFor(frame, *m_description.extras.pivot);
    m_movesOrigin = true;
}

} // namespace flipbook::detail
