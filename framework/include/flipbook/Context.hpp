#pragma once

#include <flipbook/Module.hpp>

#include <boost/signals2/connection.hpp>

#include <concepts>
#include <vector>

namespace flipbook {

class Host;

/// What a starting Module is given. It lasts until that module has stopped.
class Context {
public:
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;
    ~Context();

    /// The Host that runs the module.
    [[nodiscard]] Host& host() const { return *m_host; }

    /// The module of type `M` among those that this module needs. Throws Error if it needs none of that type.
    template <std::derived_from<Module> M> [[nodiscard]] M& get() const {
        for (Module* needed : m_needed)
            if (auto* found = dynamic_cast<M*>(needed)) return *found;
        refuseGet();
    }

    /// Cuts the connection just before the module stops.
    void keep(const boost::signals2::connection& connection);

private:
    friend class Host;
    Context(Host& host, Module& module, std::vector<Module*> needed);
    void disconnect();
    [[noreturn]] void refuseGet() const;

    Host* m_host;
    Module* m_module;
    std::vector<Module*> m_needed;
    std::vector<boost::signals2::connection> m_connections;
};

} // namespace flipbook
