/// \file
/// Clips of any value, the modes that play them, players, events and tweens. None of it needs a display.
#pragma once

#include <flipbook/Animator.hpp>
#include <flipbook/Clip.hpp>
#include <flipbook/Duration.hpp>
#include <flipbook/Easing.hpp>
#include <flipbook/Error.hpp>
#include <flipbook/Event.hpp>
#include <flipbook/Mode.hpp>
#include <flipbook/PlayOptions.hpp>
#include <flipbook/Player.hpp>
#include <flipbook/Transition.hpp>
#include <flipbook/Tween.hpp>
#include <flipbook/Waiting.hpp>
#include <flipbook/animators/ForwardLoopAnimator.hpp>
#include <flipbook/animators/ForwardOnceAnimator.hpp>
#include <flipbook/animators/PingPongAnimator.hpp>
#include <flipbook/animators/PingPongReverseAnimator.hpp>
#include <flipbook/animators/ReverseLoopAnimator.hpp>
#include <flipbook/animators/ReverseOnceAnimator.hpp>
#include <flipbook/animators/StoppedAnimator.hpp>
