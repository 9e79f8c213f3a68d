# Duration and Error, which every module uses. It knows nothing of Host and Module.
flipbook_add_library(core src/Duration.cpp src/TimeScale.cpp)
# The installed package links whichever Boost target its user has.
target_link_libraries(flipbook-core PUBLIC ${FLIPBOOK_SFML_TARGET} $<BUILD_INTERFACE:flipbook-boost>)
# Boost before 1.80 uses std::unary_function, which libc++ has dropped.
target_compile_definitions(flipbook-core PUBLIC $<$<CXX_COMPILER_ID:Clang,AppleClang>:BOOST_NO_CXX98_FUNCTION_BASE=>)
