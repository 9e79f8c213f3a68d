// Keeps a game going when a reload takes away something that it may still name.
#include <sheet/Compiler.hpp>

#include <support/Text.hpp>

namespace flipbook::detail {

std::vector<std::string> Compiler::standInFor(Compiler& before) {
    const CompiledSheet& old = before.update();
    update();
    const KnownNames present = namesInUse();
    std::vector<std::string> losses;
    for (const std::string& names : before.namesInUse().without(before.m_lostNames).without(present).inWords())
        losses.push_back("the file no longer has " + names);
    m_lostNames = old.names.without(present);
    m_compiled.names.add(m_lostNames);
    // An origin that we once set must go on being set, or it would keep its last value.
    m_compiled.movesOrigin |= old.movesOrigin;

    NameSet lost;
    for (const auto& [name, clip] : old.playable) {
        if (m_compiled.findClip(name)) continue;
        if (before.lists(name) || before.directionsOf(name)) lost.insert(name);
        // It keeps its timing and what its frames carried, on the same pictures or else the nearest by number.
        const std::size_t number = SIZE_MAX - m_standIns.size();
        ClipDraft draft(clip);
        for (std::size_t frame = 0; frame < draft.frames.size(); ++frame) {
            const std::size_t entry = clip.value(frame);
            const std::size_t nearest = std::min(before.m_frames.pictureOf(entry), art().pictures.size() - 1);
            draft.frames[frame].value = m_frames.find(before.idAtEntry(entry)).value_or(nearest);
            m_frames.isolate({number, frame}, draft.frames[frame].value, carriedBy(old.frames[entry]));
        }
        m_standIns.emplace(name, number);
        m_clips.emplace(number, WorkingClip{draft.finish()});
        m_changedClips.insert(number);
    }
    if (!lost.empty())
        losses.push_back(text("the file no longer has ", lost.size() == 1 ? "the clip " : "the clips ", listNames(lost),
                              "; until it does, stand-in frames play with the old timing"));
    return losses;
}

} // namespace flipbook::detail
