#pragma once

#include "World.hpp"

#include <cstddef>
#include <deque>

namespace demo::game {

/// The world's last half minute, as a snapshot from before each update.
class History {
public:
    /// What rewinding has brought back, in all.
    struct Regained {
        int coins = 0;
        int enemies = 0;
        int hearts = 0;
    };

    void record(const World& world) {
        m_snapshots.push_back(world.snapshot());
        if (m_snapshots.size() > capacity) m_snapshots.pop_front();
    }

    /// Undoes that many updates, or as many as there are.
    void rewind(World& world, std::size_t updates) {
        if (m_snapshots.empty() || updates == 0) return;
        for (; updates > 1 && m_snapshots.size() > 1; --updates) m_snapshots.pop_back();
        count(world, -1);
        world.restore(m_snapshots.back());
        count(world, 1);
        m_snapshots.pop_back();
    }

    void clear() { m_snapshots.clear(); }
    [[nodiscard]] const Regained& regained() const { return m_regained; }

private:
    static constexpr std::size_t capacity = 1800;

    void count(const World& world, int sign) {
        m_regained.coins += sign * static_cast<int>(world.state().coins.size());
        m_regained.enemies += sign * static_cast<int>(world.enemies().size());
        m_regained.hearts += sign * world.hero().state().hearts;
    }

    std::deque<World::Snapshot> m_snapshots;
    Regained m_regained;
};

} // namespace demo::game
