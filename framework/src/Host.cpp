#include <flipbook/Context.hpp>
#include <flipbook/Error.hpp>
#include <flipbook/Host.hpp>

#include "StartOrder.hpp"
#include <support/OnExit.hpp>
#include <support/Text.hpp>

#include <algorithm>
#include <exception>

namespace flipbook {

using detail::inQuotes;
using detail::text;

Context::Context(Host& host, Module& module, std::vector<Module*> needed)
    : m_host(&host), m_module(&module), m_needed(std::move(needed)) {}

Context::~Context() {
    disconnect();
}

void Context::keep(const boost::signals2::connection& connection) {
    // Before growing, forget the connections of objects that have come and gone.
    if (m_connections.size() == m_connections.capacity()) {
        std::erase_if(m_connections, [](const auto& each) { return !each.connected(); });
        m_connections.reserve(2 * m_connections.size());
    }
    m_connections.push_back(connection);
}

void Context::disconnect() {
    for (const auto& connection : std::exchange(m_connections, {})) connection.disconnect();
}

void Context::refuseGet() const {
    throw Error(text("module ", inQuotes(m_module->name()),
                     " asked for a type of module that it does not need (it needs ",
                     detail::listNames(m_module->needs()), "): add that module's name to its needs"));
}

Host::Host(Duration step) : m_step(step) {
    if (step <= Duration()) throw Error("the Host's fixed step must be positive, such as fps(60)");
}

Host::~Host() {
    try {
        stopNow();
    } catch (...) { // NOLINT(bugprone-empty-catch): every module has stopped; call stop() first to hear of failures
    }
    while (!m_modules.empty()) m_modules.pop_back();
}

Module& Host::adopt(std::unique_ptr<Module> module) {
    if (m_running || m_inHook)
        throw Error(text("module ", inQuotes(module->name()), " cannot join a running Host: add it before start()"));
    if (m_byName.contains(module->name()))
        throw Error(text("the Host has two modules named ", inQuotes(module->name()), ": rename or remove one"));
    module->m_hostFrame = m_frame;
    Module& added = *m_modules.emplace_back(std::move(module));
    m_byName.emplace(added.name(), &added);
    return added;
}

/// Calls hooks through `visit`, then carries out a stop() that they asked for.
template <class Visit> void Host::dispatch(const char* call, Visit visit) {
    if (!m_everStarted) throw Error(text("Host::", call, " was called before start()"));
    if (m_inHook) throw Error(text("Host::", call, " was called from within a module's hook"));
    m_inHook = true;
    std::exception_ptr failure;
    try {
        visit();
    } catch (...) {
        failure = std::current_exception();
    }
    m_inHook = false;
    if (!m_running) stopNow();
    if (failure) std::rethrow_exception(failure);
}

void Host::start() {
    if (m_running) return;
    if (m_inHook) throw Error("Host::start was called from within a module's hook");
    // Kept in this order, the modules are also destroyed in reverse.
    detail::sortForStarting(m_modules);
    m_layers.clear();
    for (const auto& module : m_modules) m_layers.emplace(module->drawOrder(), module.get());
    m_owed = {};
    m_everStarted = m_running = true;

    dispatch("start", [&] {
        try {
            for (const auto& module : m_modules) {
                if (!m_running) return;
                std::vector<Module*> needed;
                for (const std::string& name : module->needs()) needed.push_back(m_byName.at(name));
                std::unique_ptr<Context> context(new Context(*this, *module, std::move(needed)));
                module->start(*context);
                m_started.push_back(std::move(context));
            }
        } catch (...) {
            m_running = false;
            throw;
        }
    });
}

void Host::stop() {
    m_running = false;
    if (!m_inHook) stopNow();
}

void Host::stopNow() {
    m_running = false;
    m_inHook = true;
    std::exception_ptr failure;
    for (; !m_started.empty(); m_started.pop_back()) {
        try {
            m_started.back()->disconnect();
            m_started.back()->m_module->stop();
        } catch (...) {
            if (!failure) failure = std::current_exception();
        }
    }
    m_inHook = false;
    if (failure) std::rethrow_exception(failure);
}

bool Host::isRunning() const {
    return m_running;
}

bool Host::handleEvent(const sf::Event& event) {
    bool consumed = false;
    dispatch("handleEvent", [&] {
        for (auto module = m_layers.rbegin(); module != m_layers.rend() && m_running && !consumed; ++module)
            consumed = module->second->handleEvent(event);
    });
    return consumed;
}

void Host::advance(Duration elapsed) {
    constexpr Duration longestFrame = std::chrono::milliseconds(250);
    dispatch("advance", [&] {
        m_owed += m_scale.apply(std::min(elapsed, longestFrame));
        ++m_frame->number;
        while (m_running && !isPaused() && m_owed >= m_step) {
            m_frame->inFixedUpdate = true;
            const detail::OnExit stepIsOver([this] { m_frame->inFixedUpdate = false; });
            m_owed -= m_step;
            for (const auto& module : m_modules)
                if (m_running) module->fixedUpdate(m_step);
        }
        for (const auto& module : m_modules)
            if (m_running) module->update(elapsed);
    });
}

void Host::draw(sf::RenderTarget& target) {
    const auto fraction = static_cast<float>(std::min(m_owed, m_step).asSeconds() / m_step.asSeconds());
    dispatch("draw", [&] {
        for (const auto& [drawOrder, module] : m_layers)
            if (m_running) module->draw(target, fraction);
    });
}

} // namespace flipbook
