#include <sheet/Origin.hpp>

#include <sheet/Compiler.hpp>
#include <support/Text.hpp>

namespace flipbook::detail {

std::shared_ptr<const Origin> originOf(SheetSource read) {
    auto origin = std::make_shared<Origin>();
    origin->read = std::move(read);
    return origin;
}

Origin::~Origin() {
    while (!sources.empty()) {
        const std::shared_ptr<const Origin> last = std::move(sources.back().origin);
        sources.pop_back();
        if (last.use_count() != 1) continue;
        std::ranges::move(last->sources, std::back_inserter(sources));
        last->sources.clear();
    }
}

SheetDescription Origin::make(std::vector<SheetDescription> described) const {
    if (kind == Kind::Recolor) return recolor(std::move(described.front()), colors);
    std::vector<DescribedSource> all;
    all.reserve(sources.size());
    for (std::size_t i = 0; i < sources.size(); ++i)
        all.push_back({std::move(described[i]), sources[i].name, sources[i].behind});
    return kind == Kind::Combine ? combine(all) : stack(all);
}

SheetDescription Origin::remake(FileWatch& files, std::vector<std::string>& unfit) const {
    // Each origin comes after its sources, and once, however many sheets were made from it.
    std::vector<const Origin*> order;
    std::map<const Origin*, std::size_t> usesLeft;
    for (std::vector<std::pair<const Origin*, std::size_t>> path{{this, 0}}; !path.empty();) {
        auto& [origin, nextSource] = path.back();
        if (nextSource == origin->sources.size()) {
            order.push_back(origin);
            path.pop_back();
        } else if (const Origin* source = origin->sources[nextSource++].origin.get(); ++usesLeft[source] == 1) {
            path.emplace_back(source, 0);
        }
    }

    std::map<const Origin*, SheetDescription> made;
    for (const Origin* origin : order) {
        std::vector<SheetDescription> described;
        for (const Source& source : origin->sources) {
            const Origin* from = source.origin.get();
            Compiler sheet(--usesLeft[from] == 0 ? std::move(made.extract(from).mapped())
                                                 : SheetDescription(made.at(from)));
            for (const std::string& step : sheet.follow(source.edits ? *source.edits : Recipe()))
                unfit.push_back(text(source.name.empty() ? sheet.art().title : source.name, ": ", step));
            described.push_back(sheet.describe());
        }
        if (!origin->earlierColors.empty())
            for (ImagePtr& page : described.front().pages) page = replaceColors(*page, origin->earlierColors);
        made[origin] = origin->kind == Kind::Read ? origin->read(files) : origin->make(std::move(described));
    }
    return std::move(made.at(this));
}

} // namespace flipbook::detail
