#pragma once

#include <sheet/Derive.hpp>

namespace flipbook::detail {

/// How a sheet came to be, so that it can be made again: from files, or from other sheets.
struct Origin {
    enum class Kind : std::uint8_t { Read, Recolor, Combine, Stack };
    struct Source {
        std::shared_ptr<const Origin> origin;
        std::shared_ptr<const Recipe> edits{}; ///< Made to the source before it was taken. Null if none were.
        std::string name{};                    ///< Of a part to combine.
        std::vector<std::string> behind{};     ///< Of a layer to stack.
    };

    Kind kind = Kind::Read;
    SheetSource read{};
    mutable std::vector<Source> sources{}; ///< Only the destructor of the last one to hold it changes them.
    Replacements earlierColors{};          ///< All that a row of recolourings did before its last one.
    Replacements colors{};

    Origin() = default;
    Origin(const Origin&) = delete;
    Origin& operator=(const Origin&) = delete;
    /// Needs no stack for a long chain of sheets, nor does remake().
    ~Origin();

    /// From the descriptions of its sources.
    [[nodiscard]] SheetDescription make(std::vector<SheetDescription> described) const;
    /// From its files. Adds to `unfit` the edits to its sources that no longer fit. Throws Error.
    [[nodiscard]] SheetDescription remake(FileWatch& files, std::vector<std::string>& unfit) const;
};

/// That of a sheet which the function reads.
std::shared_ptr<const Origin> originOf(SheetSource read);

} // namespace flipbook::detail
