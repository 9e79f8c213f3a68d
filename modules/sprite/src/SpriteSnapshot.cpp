// The saved form of a snapshot; docs/snapshot-format.md lays it out. Players keep these bytes for ever:
// any change needs a new version, a reader for each old one, and a fixture in the tests.
#include <flipbook/SpriteSnapshot.hpp>

#include <animation/Walk.hpp>
#include <sprite/Bytes.hpp>
#include <sprite/SheetData.hpp>
#include <support/Text.hpp>

#include <algorithm>
#include <cmath>

namespace flipbook {
namespace {

using namespace detail;

constexpr std::uint32_t magic = 0x4E534246; // "FBSN"
constexpr std::uint16_t version = 1;

/// The CRC-32 of zip and PNG, written out so that sprites need no library beyond SFML and Signals2.
std::uint32_t checksum(std::span<const std::byte> bytes) {
    std::uint32_t crc = 0xFFFFFFFF;
    for (const std::byte each : bytes) {
        crc ^= std::to_integer<std::uint32_t>(each);
        for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1U) ^ ((crc & 1U) * 0xEDB88320U);
    }
    return ~crc;
}

void writeRequest(ByteWriter& out, const Request& request) {
    const PlayOptions& options = request.options;
    out.string(request.clip->name);
    if (out.flag(options.mode.has_value())) out.string(options.mode->name());
    if (out.flag(options.passes.has_value())) out.number<std::int32_t>(*options.passes);
    out.real(options.speed);
    out.number(options.offset.units());
    out.flag(options.keepPhase);
}

void writeRun(ByteWriter& out, const Playhead& head) {
    out.string(head.clip->name);
    out.string(head.mode.name());
    out.string(head.state.name());
    for (const bool flag : {head.running, head.finished, head.oneShot, head.fresh, head.isMain, head.custom})
        out.flag(flag);
    out.number(static_cast<std::uint8_t>(head.due));
    out.number(head.detail);
    out.number(head.frame);
    out.number(head.duration());
    out.number(head.left);
    out.number(head.pass);
    out.number(head.limit);
    out.number(head.before);
    out.real(head.runSpeed);
    if (out.flag(head.interrupted != nullptr)) out.string(head.interrupted->name);
}

void writePlans(ByteWriter& out, const Plans& plans) {
    if (out.flag(plans.main.clip != nullptr)) writeRequest(out, plans.main);
    if (out.flag(plans.rest.has_value())) {
        out.string(plans.rest->mode.name());
        out.string(plans.rest->state.name());
        out.number(plans.rest->frame);
        out.number(plans.rest->limit);
        out.number(plans.rest->pass);
        out.number(plans.rest->before);
    }
    out.number(static_cast<std::uint32_t>(plans.queue.size()));
    for (const Request& request : plans.queue) writeRequest(out, request);
}

/// Reads version 1. A checksum stops accidents but not an edited save, so every value is checked as well.
class StateReader {
public:
    StateReader(ByteReader& in, const Sheet& sheet, const std::vector<Mode>& modes)
        : m_in(in), m_contents(dataOf(sheet).contents()), m_modes(modes) {
        m_modes.insert(m_modes.end(), {Mode::ForwardOnce, Mode::ForwardLoop, Mode::ReverseOnce, Mode::ReverseLoop,
                                       Mode::PingPong, Mode::PingPongReverse});
    }

    PlaybackState state() {
        PlaybackState state;
        state.head.clock = m_in.number<std::uint64_t>();
        state.head.speed = speed();
        state.head.paused = m_in.flag();
        if (m_in.flag()) {
            run(state.head);
            plans(state.plans);
        }
        require(m_in.isDone());
        return state;
    }

private:
    static void require(bool holds) {
        if (!holds) refuseDamaged("it holds an impossible value");
    }

    static std::uint32_t nearest(std::uint32_t frame, const Timeline& clip) {
        return std::min(frame, static_cast<std::uint32_t>(clip.frameCount - 1));
    }

    double speed() {
        const double value = m_in.real();
        require(value >= 0 && std::isfinite(value));
        return value;
    }

    std::uint32_t limit() {
        const auto value = m_in.number<std::int32_t>();
        require(value >= 0);
        return static_cast<std::uint32_t>(value);
    }

    TimelinePtr clip() {
        const std::string name = m_in.string();
        try {
            return Access::core(m_contents.clip(name));
        } catch (const Error& error) {
            throw Error(text("the saved snapshot does not fit: ", error.what()));
        }
    }

    Mode mode() {
        const std::string name = m_in.string();
        const auto found = std::ranges::find(m_modes, name, &Mode::name);
        if (found == m_modes.end() || *found == Mode::Stopped)
            throw Error(text("the saved snapshot uses the mode ", inQuotes(name),
                             ", which is unknown: pass it in the list of modes given to fromBytes()"));
        return *found;
    }

    Request request() {
        Request request{clip(), {}};
        if (m_in.flag()) request.options.mode = mode();
        if (m_in.flag()) request.options.passes = static_cast<int>(limit());
        request.options.speed = speed();
        request.options.offset = Duration::fromUnits(m_in.number<std::int64_t>());
        request.options.keepPhase = m_in.flag();
        require(request.options.offset >= Duration());
        return request;
    }

    void run(Playhead& head) {
        head.clip = clip();
        head.mode = mode();
        head.state = mode();
        head.running = m_in.flag();
        head.finished = m_in.flag();
        head.oneShot = m_in.flag();
        head.fresh = m_in.flag();
        head.isMain = m_in.flag();
        head.custom = m_in.flag();
        head.due = static_cast<Due>(m_in.number<std::uint8_t>());
        head.detail = m_in.number<std::uint32_t>();
        head.frame = nearest(m_in.number<std::uint32_t>(), *head.clip);
        const auto duration = m_in.number<std::int64_t>();
        const auto left = m_in.number<std::int64_t>();
        head.pass = m_in.number<std::uint64_t>();
        head.limit = limit();
        head.before = m_in.number<std::int64_t>();
        head.runSpeed = speed();
        if (m_in.flag()) head.interrupted = clip();
        require(head.due <= Due::Sequel && duration >= 0 && duration < never && left >= 0 && head.before >= -never);

        const std::int64_t span = scaled(duration, head.rate());
        require(left <= (span == never ? duration : span));
        head.fit(left, duration);
    }

    void plans(Plans& into) {
        if (m_in.flag()) into.main = request();
        if (m_in.flag()) {
            require(into.main.clip != nullptr);
            // The braces fix the order of reading.
            into.rest = Rest{mode(),
                             mode(),
                             nearest(m_in.number<std::uint32_t>(), *into.main.clip),
                             limit(),
                             m_in.number<std::uint64_t>(),
                             m_in.number<std::int64_t>()};
            require(into.rest->before >= -never);
        }
        for (auto count = m_in.number<std::uint32_t>(); count > 0; --count) into.queue.push_back(request());
    }

    ByteReader& m_in;
    const SheetContents& m_contents;
    std::vector<Mode> m_modes;
};

} // namespace

std::vector<std::byte> SpriteSnapshot::toBytes() const {
    ByteWriter out;
    out.number(magic);
    out.number(version);
    out.number(m_core.head.clock);
    out.real(m_core.head.speed);
    out.flag(m_core.head.paused);
    if (out.flag(m_core.head.clip != nullptr)) {
        writeRun(out, m_core.head);
        writePlans(out, m_core.plans);
    }
    out.number(checksum(out.bytes));
    return std::move(out.bytes);
}

SpriteSnapshot SpriteSnapshot::fromBytes(std::span<const std::byte> bytes, const Sheet& sheet,
                                         const std::vector<Mode>& modes) {
    const std::span<const std::byte> body = bytes.first(bytes.size() - std::min(bytes.size(), sizeof(std::uint32_t)));
    ByteReader in(body);
    if (in.number<std::uint32_t>() != magic) refuseDamaged("it does not start as a snapshot does");
    const auto found = in.number<std::uint16_t>();
    if (found > version)
        throw Error(text("the saved snapshot is damaged, or has version ", found,
                         " and needs a newer Flipbook: this one reads up to version ", version));
    if (found == 0 || ByteReader(bytes.subspan(body.size())).number<std::uint32_t>() != checksum(body))
        refuseDamaged("its checksum is wrong");
    return Access::wrap<SpriteSnapshot>(StateReader(in, sheet, modes).state());
}

} // namespace flipbook
