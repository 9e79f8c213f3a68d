// How long a frame of the editor takes during a drag, and how long the edit at its end, on the largest usual sheet.
#include "support/TempFolder.hpp"
#include "window/Editor.hpp"
#include <support/Graphics.hpp>
#include <support/Text.hpp>

#include <algorithm>
#include <iostream>

namespace flipbook::tool {
namespace {

/// 4,096 pixels a side, in cells of 64, with 1,000 clips of four frames that each have a box and a marker.
std::filesystem::path writeLargeSheet(const makers::TempFolder& folder) {
    sf::Image image = compat::makeImage({4096, 4096});
    for (unsigned y = 0; y < 4096; ++y)
        for (unsigned x = y % 64; x < 4096; x += 7) compat::setPixel(image, {x, y}, sf::Color(x * y << 8 | 0xFF));
    if (!image.saveToFile(folder.path("large.png").string())) throw Error("the image cannot be saved");
    std::string text = R"({"flipbook": 1, "source": "large.png", "grid": {"cell": [64, 64]}, "clips": {)";
    for (int clip = 0; clip < 1000; ++clip)
        text += detail::text("\n  \"clip", clip, R"(": {"range": [)", clip * 4, ", ", clip * 4 + 3,
                             R"(], "ticks": 6, "markers": {"strike": 1}, "boxes": {"hit": [16, 16, 32, 32]}},)");
    return folder.write("large.flipbook", text + "\n}}");
}

class Bench {
public:
    explicit Bench(const std::filesystem::path& file) : m_editor(file, {}, Access::ReadWrite), m_screen("Dragging") {
        m_screen.window().setFramerateLimit(0);
        m_screen.places.emplace();
        for (int step = 0; step < 3; ++step) m_screen.step(m_editor);
    }

    void click(const std::string& place) { point(place), press(true), press(false); }

    void drag(const std::string& title, const std::string& place) {
        point(place);
        press(true);
        const ImVec2 start = ImGui::GetMousePos();
        std::vector<double> layouts;
        std::vector<double> frames;
        for (int step = 0; step < 100; ++step) {
            ImGui::GetIO().AddMousePosEvent(start.x + static_cast<float>(step), start.y + static_cast<float>(step) / 2);
            layouts.push_back(millisecondsOf([&] { m_screen.layOut(m_editor); }));
            frames.push_back(layouts.back() + millisecondsOf([&] {
                                 Screen::draw(m_editor, m_screen.window()), m_screen.window().display();
                             }));
        }
        std::ranges::sort(layouts);
        std::ranges::sort(frames);
        std::cout << title << ": a frame takes " << frames[50] << " ms (the worst " << frames.back() << "), of which "
                  << layouts[50] << " before drawing; letting go takes " << millisecondsOf([&] { press(false); })
                  << " ms\n";
    }

private:
    template <class Work> static double millisecondsOf(const Work& work) {
        const sf::Clock clock;
        work();
        return static_cast<double>(clock.getElapsedTime().asMicroseconds()) / 1000;
    }

    void point(const std::string& place) {
        const ImVec2 at = m_screen.places->at(place);
        ImGui::GetIO().AddMousePosEvent(at.x, at.y);
        m_screen.layOut(m_editor);
    }

    void press(bool isDown) {
        ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, isDown);
        for (int frame = 0; frame < 2; ++frame) m_screen.layOut(m_editor);
    }

    Editor m_editor;
    Screen m_screen;
};

} // namespace
} // namespace flipbook::tool

int main() try {
    const flipbook::makers::TempFolder folder;
    flipbook::tool::Bench bench(flipbook::tool::writeLargeSheet(folder));
    bench.drag("A box", "stage");
    bench.drag("A frame's edge", "end of frame 1");
    bench.click("Sheet");
    bench.drag("Cells of the whole sheet", "stage");
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
