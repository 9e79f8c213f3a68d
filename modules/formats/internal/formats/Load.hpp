#pragma once

#include <flipbook/Duration.hpp>
#include <flipbook/LoadOptions.hpp>

#include <formats/Files.hpp>
#include <formats/Messages.hpp>
#include <images/Decode.hpp>
#include <images/ReadFile.hpp>

#include <memory>
#include <set>

namespace flipbook::formats {

using detail::ClaimedSize;

/// The context in which one source is read: its options, where its files come from, what is left of the limits, and
/// the warnings so far. Whatever would pass a limit throws Error.
class Load {
public:
    /// `source` is the file or folder to be read, if it has a path.
    Load(LoadOptions loadOptions, Files& loadFiles, const Path& source = {});
    /// For a source that the source of `outer` refers to. They share their files and limits, whatever limits the
    /// options give. Throws Error if the source is one that is still being read.
    Load(Load& outer, LoadOptions loadOptions, const Path& source);
    Load(const Load&) = delete;
    Load& operator=(const Load&) = delete;

    const LoadOptions options;
    Files& files;
    const Duration frameTime; ///< For files with no timing.

    /// Options that a reader has obeyed. The others are warned of.
    struct {
        bool image = false;
        bool grid = false;
        bool layers = false;
    } used;

    /// Each different warning is kept once, and very many are only counted.
    template <class... Parts> void warn(const Parts&... parts) { addWarning(text(parts...), {}); }
    /// One warning for all the names that are given with the same words before and after them.
    void warnOfEach(std::string_view before, std::string_view name, std::string_view after = {});
    /// Those so far, and one for each option that has not been used.
    [[nodiscard]] std::vector<std::string> takeWarnings();

    /// Whether a sheet file names this source.
    [[nodiscard]] bool isNested() const { return m_outer != nullptr; }

    /// Call these before allocating.
    void checkFrameCount(std::size_t count) const;
    void spendPixels(ClaimedSize size, std::uint64_t copies = 1);
    /// As spendPixels(), for an image whose sides have been checked in another way.
    void spendArea(ClaimedSize size, std::uint64_t copies = 1);
    void checkItems(std::uint64_t count) const;
    void spendItems(std::uint64_t count, std::string_view nameOfEach = {});
    /// For pixels that are drawn but not kept, which may come to several times the limit.
    void spendWork(std::uint64_t pixels);

    /// At the end of a nested load, gives back to the limits all that it spent beyond what its result holds.
    void keepOnly(std::uint64_t pixels, std::uint64_t items);

private:
    struct Spent {
        std::uint64_t pixels = 0;
        std::uint64_t work = 0;
        std::uint64_t items = 0;
    };
    struct Shared : Spent {
        std::set<Path> sources;
    };

    struct Warning {
        std::string before;
        std::string after;
        std::set<std::string> names{};
    };

    /// Null if there are too many.
    Warning* addWarning(std::string_view before, std::string_view after);

    const Load* m_outer = nullptr;
    Path m_source;
    std::shared_ptr<Shared> m_spent; ///< By this load and all those around and within it.
    Spent m_spentBefore;
    /// Its file, or one around it, has been read before. It gives nothing back, or files that each include the next one
    /// twice would be read without end.
    bool m_isRepeated = false;
    std::vector<Warning> m_warnings;
    std::size_t m_warningsLeftOut = 0;
};

/// Throws the Error for more pixels than the limits allow.
[[noreturn]] void refusePixels(const LoadLimits& limits);

} // namespace flipbook::formats
