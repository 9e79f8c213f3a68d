#include "scenes/ModesScene.hpp"

#include <ui/Font.hpp>
#include <ui/Shapes.hpp>

#include <SFML/Graphics/RenderTarget.hpp>

#include <cmath>

namespace demo {
namespace {

using namespace std::chrono_literals;
using flipbook::Duration;
using flipbook::Mode;
using flipbook::ui::text;

/// A mode from outside the library: frames 1, 3, 5, and so on.
class EveryOtherAnimator final : public flipbook::Animator {
public:
    [[nodiscard]] std::string_view name() const override { return "EveryOther"; }
    [[nodiscard]] Mode mirror() const override { return Mode(*this); }
    [[nodiscard]] Step step(const Place& place) const override {
        const bool over = place.frame + 2 >= place.frameCount;
        return {over ? 0 : place.frame + 2, Mode(*this), over};
    }
};
constexpr EveryOtherAnimator everyOther;

constexpr Duration lag = 750ms;
constexpr float firstRow = 22;
constexpr float rowHeight = 37;
constexpr float stripLeft = 166;
constexpr float stripWidth = 280;

float rowTop(std::size_t row) {
    return firstRow + static_cast<float>(row) * rowHeight;
}

float lampX(std::size_t lamp) {
    return 476 + static_cast<float>(lamp) * 44;
}

/// The clip's frames, each as wide as it is long, and the playhead.
void drawStrip(sf::RenderTarget& target, const flipbook::AnimatedSprite& sprite, float top) {
    const flipbook::SheetClip clip = sprite.clip();
    const auto xAt = [&](Duration time) {
        return stripLeft + std::round(stripWidth * static_cast<float>(time.asSeconds() / clip.length().asSeconds()));
    };
    Duration begin;
    for (std::size_t i = 0; i < clip.frameCount(); begin += clip.duration(i++)) {
        const ui::Area cell{xAt(begin), top + 10, xAt(begin + clip.duration(i)) - xAt(begin) - 1, 15};
        const bool shown = i == sprite.frameIndex();
        ui::drawPanel(target, cell, shown ? theme::accent : theme::raised);
        ui::drawText(target, text(i + 1), {cell.centre().x, cell.y + 4},
                     {shown ? theme::black : theme::muted, ui::Align::Centre});
    }
    const float x = xAt(sprite.position()) - 1;
    ui::fill(target, {x, top + 6, 1, 23}, theme::text);
    ui::fill(target, {x - 1, top + 5, 3, 2}, theme::text);
}

} // namespace

std::vector<ui::Control> ModesScene::controls() const {
    return {{"Space", "pause"}, {"Up Down", "speed"}, {"R", "reverse"}, {"L", "lag"}, {"Enter", "restart"}};
}

void ModesScene::start(flipbook::Context& context) {
    const flipbook::Sheet sheet = loadArt(context, "numbers.aseprite");
    for (const Mode mode : {Mode::ForwardOnce, Mode::ForwardLoop, Mode::ReverseOnce, Mode::ReverseLoop, Mode::PingPong,
                            Mode::PingPongReverse, Mode::Stopped, Mode(everyOther)}) {
        const std::size_t index = m_rows.size();
        m_rows.push_back({mode, flipbook::AnimatedSprite(sheet)});
        flipbook::AnimatedSprite& sprite = m_rows.back().sprite;
        sprite.setPivot({0, 0});
        sprite.setPosition({122, rowTop(index) + 1});
        sprite.setScale({2, 2});
        context.keep(sprite.onEdge([this, index](const flipbook::Event& event) {
            for (Lamp& lamp : m_rows[index].lamps)
                if (lamp.edge == event.kind) lamp = {event.kind, lamp.count + event.count, 1};
        }));
    }
    restartAll();
}

void ModesScene::restartAll() {
    m_speedKeys.paused = false;
    m_withheld = {};
    for (Row& row : m_rows) {
        // Stopped is no mode to start in: a run gets there by ending or by stop().
        const bool still = row.mode == Mode::Stopped;
        row.sprite.restart("count", {.mode = still ? Mode::ForwardLoop : row.mode});
        if (still) row.sprite.stop();
    }
}

bool ModesScene::handleEvent(const sf::Event& event) {
    const auto key = ui::keyPressed(event);
    if (!key) return false;
    if (key == Key::Enter) {
        restartAll();
    } else if (key == Key::L) {
        m_lagging = !m_lagging;
    } else if (key == Key::R) {
        for (Row& row : m_rows)
            if (row.mode != Mode::Stopped) row.sprite.reverse();
    } else if (!m_speedKeys.handleKey(*key)) {
        return false;
    }
    for (Row& row : m_rows) m_speedKeys.applyTo(row.sprite);
    return true;
}

void ModesScene::fixedUpdate(Duration step) {
    for (Row& row : m_rows)
        for (Lamp& lamp : row.lamps) lamp.glow = std::max(lamp.glow - 2 * static_cast<float>(step.asSeconds()), 0.F);

    if (!m_speedKeys.paused) m_withheld += step;
    if (m_lagging && m_withheld < lag) return;
    for (Row& row : m_rows) row.sprite.update(m_withheld);
    m_withheld = {};
}

void ModesScene::draw(sf::RenderTarget& target, float /*fraction*/) {
    constexpr float top = 8;
    ui::drawText(target, m_speedKeys.label(), {14, top}, {theme::accent});
    if (m_lagging)
        ui::drawText(target, "Lag: one update every 750 ms, and no edge is lost", {stripLeft, top}, {theme::orange});
    else ui::drawText(target, "Each frame is as wide as it is long", {stripLeft, top}, {theme::muted});
    for (std::size_t i = 0; const Lamp& lamp : m_rows.front().lamps)
        ui::drawText(target, toString(lamp.edge), {lampX(i++), top}, {theme::of(lamp.edge), ui::Align::Centre});
    for (std::size_t i = 0; const Row& row : m_rows) drawRow(target, row, rowTop(i++));
}

void ModesScene::drawRow(sf::RenderTarget& target, const Row& row, float top) {
    ui::drawPanel(target, {6, top, stage.width - 12, rowHeight - 3});
    ui::drawText(target, row.mode.name(), {14, top + 7});
    const std::string state =
        row.mode == Mode(everyOther) ? "the demo's own mode" : text("now ", row.sprite.animator().name());
    ui::drawText(target, state, {14, top + 19}, {theme::muted});
    target.draw(row.sprite);
    drawStrip(target, row.sprite, top);

    for (std::size_t i = 0; const Lamp& lamp : row.lamps) {
        const sf::Vector2f centre{lampX(i++), top + 12};
        const ui::Swatch color = theme::of(lamp.edge);
        ui::drawDisc(target, centre, 9, color.faded(lamp.glow * 0.3F));
        ui::drawDisc(target, centre, 6, theme::black);
        ui::drawDisc(target, centre, 5, color.faded(0.15F + lamp.glow));
        ui::drawText(target, text(lamp.count), {centre.x, top + 23},
                     {lamp.count > 0 ? theme::text : theme::border, ui::Align::Centre});
    }
}

Script ModesScene::script() const {
    return Script(360)
        .press(10, Key::Enter)
        .press(40, Key::Space)
        .press(70, Key::Space)
        .press(100, Key::Up)
        .press(130, Key::L)
        .press(290, Key::L)
        .press(350, Key::R);
}

void ModesScene::checkOutcome() const {
    // Since the restart: 60 steps at speed 1 either side of the pause, then double speed, with or without lag.
    const Duration beforeReversing = flipbook::fps(60) * (60 + 2 * 250);
    const Row& once = m_rows[0];
    const Row& loop = m_rows[1];

    expect("ForwardLoop's count of Begin", loop.lamps[0].count, 2U);
    expect("ForwardLoop's count of Interrupt", loop.lamps[3].count, 1U);
    expect("ForwardLoop's state", loop.sprite.animator().name(), "ReverseLoop");
    expect("ForwardOnce's count of End", once.lamps[2].count, 1U);
    expect("ForwardOnce's state", once.sprite.animator().name(), "ReverseOnce");

    // Each row is where a single update with no lag leaves a fresh sprite.
    for (const Row& row : m_rows) {
        if (row.mode == Mode::Stopped) continue;
        flipbook::AnimatedSprite fresh(row.sprite.sheet());
        std::uint64_t cycles = 0;
        fresh.onCycle([&] { ++cycles; });
        fresh.play("count", {.mode = row.mode});
        fresh.update(beforeReversing);
        fresh.reverse();
        fresh.update(flipbook::fps(60) * (2 * 10));
        expect(text(row.mode.name(), "'s position"), row.sprite.position().units(), fresh.position().units());
        expect(text(row.mode.name(), "'s count of Cycle"), row.lamps[1].count, cycles);
    }
}

} // namespace demo
