#pragma once

#include <flipbook/Duration.hpp>
#include <flipbook/Module.hpp>
#include <flipbook/detail/TimeScale.hpp>

#include <concepts>
#include <map>
#include <memory>
#include <string_view>
#include <utility>
#include <vector>

namespace sf {
class RenderWindow;
} // namespace sf

namespace flipbook {

/// Owns modules, starts them in the order that they need, and feeds them events, time and a render target.
/// The game keeps its own window and loop, or calls run().
class Host {
public:
    /// Throws Error unless the fixed step is positive.
    explicit Host(Duration step = fps(60));
    /// Stops the modules and destroys them, each before those that it needs.
    ~Host();
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;

    /// Constructs a module, which lives as long as the Host. Throws Error if its name is taken or the Host is running.
    template <std::derived_from<Module> M, class... Args> M& add(Args&&... args) {
        return static_cast<M&>(adopt(std::make_unique<M>(std::forward<Args>(args)...)));
    }

    /// Starts each module after those that it needs, ties in the order of adding. Does nothing if running.
    /// Throws Error for a missing or circular need. If a module throws, those already started are stopped again.
    void start();
    /// Stops the modules in reverse order. From within a hook, it takes effect when that hook returns.
    void stop();
    /// True from start() to stop().
    [[nodiscard]] bool isRunning() const;

    /// Offers the event to the modules, topmost first, and says whether one consumed it.
    /// Like advance() and draw(), throws Error before the first start(), and does nothing after stop().
    bool handleEvent(const sf::Event& event);
    /// Runs the fixed updates that are due, then one update. At most 250 ms of `elapsed` count towards the former.
    void advance(Duration elapsed);
    /// Draws the modules from the lowest draw order up.
    void draw(sf::RenderTarget& target);
    /// Starts, loops until the window is closed or a module calls stop(), and stops.
    void run(sf::RenderWindow& window);

    /// Holds back the fixed updates.
    void pause() { m_scale.setPaused(true); }
    /// Lets them go on.
    void resume() { m_scale.setPaused(false); }
    /// True from pause() to resume().
    [[nodiscard]] bool isPaused() const { return m_scale.isPaused(); }
    /// Scales how often fixed updates come, not their length. Throws Error if negative or not finite.
    void setSpeed(double speed) { m_scale.setSpeed(speed); }
    /// 1 at first.
    [[nodiscard]] double speed() const { return m_scale.speed(); }

private:
    Module& adopt(std::unique_ptr<Module> module);
    template <class Visit> void dispatch(const char* call, Visit visit);
    void stopNow();

    Duration m_step;
    Duration m_owed;
    detail::TimeScale m_scale;
    std::shared_ptr<detail::HostFrame> m_frame = std::make_shared<detail::HostFrame>();
    std::vector<std::unique_ptr<Module>> m_modules;
    std::map<std::string_view, Module*> m_byName;
    std::vector<std::unique_ptr<Context>> m_started;
    std::multimap<int, Module*> m_layers; ///< By draw order, and then in the order of starting.
    bool m_everStarted = false;
    bool m_running = false;
    bool m_inHook = false;
};

} // namespace flipbook
