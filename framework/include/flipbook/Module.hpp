#pragma once

#include <flipbook/Duration.hpp>
#include <flipbook/detail/HostFrame.hpp>

#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace sf {
class Event;
class RenderTarget;
} // namespace sf

namespace flipbook {

class Context;

/// One part of a game, run by a Host. Every hook is optional.
class Module {
public:
    /// `needs` names the modules that start before this one and stop after it. A higher `drawOrder` draws on top.
    explicit Module(std::string name, std::vector<std::string> needs = {}, int drawOrder = 0)
        : m_name(std::move(name)), m_needs(std::move(needs)), m_drawOrder(drawOrder) {}
    virtual ~Module() = default;
    Module(const Module&) = delete;
    Module& operator=(const Module&) = delete;

    /// Unique within a Host.
    [[nodiscard]] const std::string& name() const { return m_name; }
    /// The names of the modules that this one needs.
    [[nodiscard]] const std::vector<std::string>& needs() const { return m_needs; }
    /// Ties are drawn in the order of starting.
    [[nodiscard]] int drawOrder() const { return m_drawOrder; }

    /// The context lasts until stop() returns. If this throws, stop() is not called.
    virtual void start([[maybe_unused]] Context& context) {}
    /// Events go to the topmost module first. Return true to keep this one from the modules below.
    virtual bool handleEvent([[maybe_unused]] const sf::Event& event) { return false; }
    /// Game time, always the Host's step. It slows down and stands still with the Host.
    virtual void fixedUpdate([[maybe_unused]] Duration step) {}
    /// Real time, once a frame after the fixed updates, whether or not the Host is paused.
    virtual void update([[maybe_unused]] Duration elapsed) {}
    /// `fraction` is how far time has gone into the next fixed step, from 0 to 1.
    virtual void draw([[maybe_unused]] sf::RenderTarget& target, [[maybe_unused]] float fraction) {}
    /// The connections kept in the context are already cut.
    virtual void stop() {}

protected:
    /// For the library's own modules.
    [[nodiscard]] const std::shared_ptr<const detail::HostFrame>& hostFrame() const { return m_hostFrame; }

private:
    friend class Host;

    std::string m_name;
    std::vector<std::string> m_needs;
    int m_drawOrder;
    std::shared_ptr<const detail::HostFrame> m_hostFrame = std::make_shared<detail::HostFrame>();
};

} // namespace flipbook
