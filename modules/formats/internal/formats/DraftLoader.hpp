#pragma once

#include <flipbook/LoadOptions.hpp>

#include <sheet/SheetDescription.hpp>

namespace flipbook::formats {

/// Loads one version after another of a sheet file that is being edited, and decodes its sources only once.
class DraftLoader {
public:
    /// `path` is where the file is or will be.
    DraftLoader(std::filesystem::path path, LoadOptions options);

    /// What loadSheet() would give if the file had these bytes. Its Errors leave naming the file to the caller.
    [[nodiscard]] Sheet load(std::string_view bytes);
    /// As FileWatch::poll().
    [[nodiscard]] bool haveSourcesChanged(Duration interval) { return m_watch.poll(interval); }
    /// As load(), from the sources as they are now. If it fails, the old ones stay in use.
    [[nodiscard]] Sheet loadAnew(std::string_view bytes);

private:
    class RememberingFiles;
    struct Source {
        detail::SheetDescription sheet;
        std::uint64_t lastLoad = 0;
    };

    std::filesystem::path m_path;
    LoadOptions m_options;
    detail::FileWatch m_watch;
    std::map<std::string, Source> m_sources;
    std::uint64_t m_loads = 0;
};

} // namespace flipbook::formats
