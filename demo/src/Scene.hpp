#pragma once

#include "Script.hpp"

#include <flipbook/Context.hpp>
#include <flipbook/Error.hpp>
#include <flipbook/Module.hpp>
#include <flipbook/SpriteModule.hpp>
#include <ui/Area.hpp>
#include <ui/Text.hpp>
#include <ui/Widgets.hpp>

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace demo {

namespace ui = flipbook::ui;
namespace theme = ui::theme;

/// What a scene draws on, in the view that it finds set. Mouse events arrive in these pixels too.
inline constexpr ui::Area stage{0, 0, 640, 320};

/// One page of the demo. Each visit makes a new one, on a new Host that also runs a SpriteModule.
/// It takes input from events alone, so that a script can play it. Esc, Tab and the digits never reach it.
class Scene : public flipbook::Module {
public:
    Scene(std::string name, std::filesystem::path artFolder)
        : Module(std::move(name), {"sprites"}), m_artFolder(std::move(artFolder)) {}

    /// For the help below the stage, which has room for one row.
    [[nodiscard]] virtual std::vector<ui::Control> controls() const = 0;
    [[nodiscard]] virtual Script script() const = 0;
    /// Called when the script has run. Throws Error, by way of expect(), unless the scene is as it should be by then.
    virtual void checkOutcome() const = 0;

    /// Tells of a reload of a file that the scene watches itself.
    std::function<void(const std::filesystem::path& path, const flipbook::ReloadResult& result)> reportReload;

protected:
    [[nodiscard]] std::filesystem::path artPath(const std::string& path) const { return m_artFolder / path; }
    /// The sheet at this path below the art folder, reloaded whenever its files change.
    [[nodiscard]] flipbook::Sheet loadArt(const flipbook::Context& context, const std::string& path) const {
        return context.get<flipbook::SpriteModule>().sheet(artPath(path));
    }

    /// For example `expect("coins taken", m_coins, 12)`.
    template <class Actual, class Wanted>
    void expect(std::string_view what, const Actual& actual, const Wanted& wanted) const {
        if (actual == wanted) return;
        throw flipbook::Error(ui::text(std::boolalpha, "the script of the scene \"", name(), "\" went wrong: ", what,
                                       " is ", actual, ", not ", wanted));
    }

private:
    std::filesystem::path m_artFolder;
};

} // namespace demo
