add_subdirectory(core)

flipbook_add_library(framework src/Host.cpp src/HostLoop.cpp src/StartOrder.cpp)
target_link_libraries(flipbook-framework PUBLIC flipbook::core)
