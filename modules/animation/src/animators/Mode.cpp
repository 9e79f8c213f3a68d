#include <flipbook/Mode.hpp>
#include <flipbook/animators/ForwardLoopAnimator.hpp>
#include <flipbook/animators/ForwardOnceAnimator.hpp>
#include <flipbook/animators/PingPongAnimator.hpp>
#include <flipbook/animators/PingPongReverseAnimator.hpp>
#include <flipbook/animators/ReverseLoopAnimator.hpp>
#include <flipbook/animators/ReverseOnceAnimator.hpp>
#include <flipbook/animators/StoppedAnimator.hpp>

namespace flipbook {
namespace {

template <class State> constexpr State instance;

} // namespace

constinit const Mode Mode::ForwardOnce{instance<ForwardOnceAnimator>};
constinit const Mode Mode::ForwardLoop{instance<ForwardLoopAnimator>};
constinit const Mode Mode::ReverseOnce{instance<ReverseOnceAnimator>};
constinit const Mode Mode::ReverseLoop{instance<ReverseLoopAnimator>};
constinit const Mode Mode::PingPong{instance<PingPongAnimator>};
constinit const Mode Mode::PingPongReverse{instance<PingPongReverseAnimator>};
constinit const Mode Mode::Stopped{instance<StoppedAnimator>};

std::string_view Mode::name() const {
    return m_animator->name();
}

} // namespace flipbook
