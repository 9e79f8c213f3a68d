flipbook_add_library(framework
    src/Duration.cpp
    src/Host.cpp
    src/HostLoop.cpp
    src/StartOrder.cpp
    src/TimeScale.cpp)
# The installed package links whichever Boost target its user has.
target_link_libraries(flipbook-framework PUBLIC ${FLIPBOOK_SFML_TARGET} $<BUILD_INTERFACE:${FLIPBOOK_BOOST_TARGET}>)
