#pragma once

#include <flipbook/Event.hpp>

#include <SFML/Graphics/Color.hpp>

#include <algorithm>
#include <cstdint>

namespace flipbook::ui {

/// A colour that is a constant on SFML 2 too, where `sf::Color` has no constexpr constructor.
struct Swatch {
    std::uint32_t rgb;

    operator sf::Color() const { return faded(1); }
    /// `opacity` is from 0 to 1.
    [[nodiscard]] sf::Color faded(float opacity) const {
        return sf::Color(rgb << 8 | static_cast<std::uint32_t>(std::clamp(opacity, 0.F, 1.F) * 255));
    }
};

namespace theme {

inline constexpr Swatch black{0x0d0e17};
inline constexpr Swatch background{0x171927};
inline constexpr Swatch panel{0x212438};
inline constexpr Swatch raised{0x323753};
inline constexpr Swatch border{0x464d70};
inline constexpr Swatch muted{0x939bbd};
inline constexpr Swatch text{0xeceef7};
inline constexpr Swatch accent{0xffc857};
inline constexpr Swatch red{0xff6b70};
inline constexpr Swatch orange{0xff9a52};
inline constexpr Swatch green{0x7ddc84};
inline constexpr Swatch blue{0x62bdff};
inline constexpr Swatch violet{0xc398ff};

/// The same in every lamp and log.
constexpr Swatch of(EventKind kind) {
    switch (kind) {
    case EventKind::Begin: return green;
    case EventKind::Cycle: return blue;
    case EventKind::End: return red;
    case EventKind::Interrupt: return orange;
    case EventKind::Open:
    case EventKind::Close:
    case EventKind::Marker: return violet;
    case EventKind::Frame: break;
    }
    return muted;
}

} // namespace theme
} // namespace flipbook::ui
