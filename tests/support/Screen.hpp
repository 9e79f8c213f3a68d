// Drawing off screen, for tests that compare pixels.
#pragma once

#include <support/Graphics.hpp>

#include <gtest/gtest.h>

#include <stdexcept>

namespace flipbook::test {

/// What `draw` leaves on a transparent target.
template <class Draw> sf::Image capture(sf::Vector2u size, Draw draw) {
    sf::RenderTexture target;
    if (!compat::resize(target, size)) throw std::runtime_error("cannot draw off screen");
    target.clear(sf::Color::Transparent);
    draw(target);
    target.display();
    return target.getTexture().copyToImage();
}

inline sf::Image capture(sf::Vector2u size, const sf::Drawable& drawable, const sf::RenderStates& states) {
    return capture(size, [&](sf::RenderTarget& target) { target.draw(drawable, states); });
}

/// How many pixels pass the test, which is given each one's colour and place.
template <class Test> int countPixels(const sf::Image& image, Test test) {
    int count = 0;
    for (unsigned y = 0; y < image.getSize().y; ++y)
        for (unsigned x = 0; x < image.getSize().x; ++x) count += test(compat::getPixel(image, {x, y}), x, y) ? 1 : 0;
    return count;
}

/// Two blank pictures do not pass.
inline testing::AssertionResult samePicture(const sf::Image& a, const sf::Image& b) {
    if (a.getSize() != b.getSize()) return testing::AssertionFailure() << "the sizes differ";
    if (countPixels(a, [](sf::Color color, unsigned, unsigned) { return color.a > 0; }) == 0)
        return testing::AssertionFailure() << "nothing was drawn";
    const int wrong =
        countPixels(a, [&](sf::Color color, unsigned x, unsigned y) { return color != compat::getPixel(b, {x, y}); });
    return wrong == 0 ? testing::AssertionSuccess() : testing::AssertionFailure() << wrong << " pixels differ";
}

} // namespace flipbook::test
