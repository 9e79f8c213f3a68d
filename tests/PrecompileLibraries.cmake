# Gives Flipbook's libraries and programs one precompiled header. Unoptimised, they spend half their time on other
# people's headers. The linter compiles without it, and so finds a missing #include.
file(CONFIGURE OUTPUT PrecompiledForLibraries.cpp CONTENT "")
add_library(precompiled-for-libraries OBJECT "${CMAKE_CURRENT_BINARY_DIR}/PrecompiledForLibraries.cpp")
flipbook_configure(precompiled-for-libraries)
target_include_directories(precompiled-for-libraries SYSTEM PRIVATE $<TARGET_PROPERTY:flipbook-core,INCLUDE_DIRECTORIES>)
target_compile_definitions(precompiled-for-libraries PRIVATE $<TARGET_PROPERTY:flipbook-core,COMPILE_DEFINITIONS>)
target_precompile_headers(precompiled-for-libraries PRIVATE <SFML/Graphics.hpp> <boost/signals2/connection.hpp> <algorithm>
    <chrono> <cmath> <deque> <filesystem> <fstream> <functional> <map> <mutex> <ranges> <set> <span> <variant>)
set_target_properties(precompiled-for-libraries PROPERTIES POSITION_INDEPENDENT_CODE ON)

foreach(name IN ITEMS core framework images animation sheet sprite crowd tiles formats formats-adapters maps
                      ui commands demo-arena demo-duel demo-game demo)
    if(TARGET flipbook-${name})
        target_precompile_headers(flipbook-${name} REUSE_FROM precompiled-for-libraries)
        # Whatever uses the header must be compiled as it was.
        target_compile_options(flipbook-${name} PRIVATE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
    endif()
endforeach()
