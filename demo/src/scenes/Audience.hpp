#pragma once

#include <flipbook/Sheet.hpp>

#include <SFML/Graphics/Drawable.hpp>

#include <cstddef>
#include <memory>

namespace demo {

/// The three ways to animate and draw many sprites.
enum class Technique { OneDrawEach, Batch, Crowd };

/// Critters on a hillside that fills the stage, the far ones tiny. It looks the same with every technique.
class Audience : public sf::Drawable {
public:
    /// It starts as if `time` had already passed.
    [[nodiscard]] static std::unique_ptr<Audience> make(Technique technique, const flipbook::Sheet& critters,
                                                        std::size_t count, flipbook::Duration time);

    virtual void update(flipbook::Duration elapsed) = 0;
    [[nodiscard]] virtual std::size_t size() const = 0;
};

} // namespace demo
