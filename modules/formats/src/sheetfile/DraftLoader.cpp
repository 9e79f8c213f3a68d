#include <formats/DraftLoader.hpp>

#include "load/Readers.hpp"

namespace flipbook::formats {

class DraftLoader::RememberingFiles final : public DiskFiles {
public:
    explicit RememberingFiles(DraftLoader& loader)
        : DiskFiles(std::filesystem::current_path(), loader.m_watch, loader.m_options.limits.fileBytes),
          m_loader(loader) {}

    detail::SheetDescription source(const std::string& request,
                                    const std::function<detail::SheetDescription()>& describe) override {
        auto known = m_loader.m_sources.find(request);
        if (known == m_loader.m_sources.end()) known = m_loader.m_sources.emplace(request, Source{describe()}).first;
        known->second.lastLoad = m_loader.m_loads;
        return known->second.sheet;
    }

private:
    DraftLoader& m_loader;
};

DraftLoader::DraftLoader(std::filesystem::path path, LoadOptions options)
    : m_path(std::move(path)), m_options(std::move(options)) {}

Sheet DraftLoader::load(std::string_view bytes) {
    // Each grid that is tried has a copy of the image.
    constexpr std::uint64_t loadsKept = 4;
    ++m_loads;
    std::erase_if(m_sources, [&](const auto& each) { return each.second.lastLoad + loadsKept < m_loads; });

    detail::checkFileSize(bytes.size(), m_options.limits.fileBytes);
    RememberingFiles files(*this);
    Load context(m_options, files, m_path);
    SheetBuilder builder(context);
    readAnyFormat(builder, m_path, bytes);
    detail::SheetDescription description = std::move(builder).finish();
    description.title = display(m_path);
    return detail::makeSheet(std::move(description));
}

Sheet DraftLoader::loadAnew(std::string_view bytes) {
    m_watch.clear();
    auto old = std::exchange(m_sources, {});
    try {
        return load(bytes);
    } catch (const Error&) {
        m_sources = std::move(old);
        throw;
    }
}

} // namespace flipbook::formats
