#include <sheet/SheetDescription.hpp>

#include <sheet/ClipDraft.hpp>

namespace flipbook::detail {

void SheetDescription::addDefaultClip(Duration frameTime) {
    ClipDraft draft("default");
    for (std::size_t i = 0; i < pictures.size(); ++i) draft.frames.push_back({i, frameTime});
    clips.push_back({draft.finish()});
}

void SheetDescription::identifyPictures(bool byPlace) {
    for (Picture& picture : pictures)
        if (picture.id.empty() && !byPlace) picture.id = picture.name;
    for (const SheetClip& clip : clips)
        for (std::size_t frame = 0; frame < clip.frameCount(); ++frame)
            if (std::string& id = pictures.at(clip.value(frame)).id; id.empty())
                id = "frame " + std::to_string(frame) + " of " + clip.name();
}

} // namespace flipbook::detail
