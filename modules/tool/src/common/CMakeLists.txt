# What both the viewer and the other commands use.
add_library(flipbook-tool-common STATIC DirectionalClip.cpp)
flipbook_configure(flipbook-tool-common)
flipbook_use_internal(flipbook-tool-common images sheet sprite support)
target_include_directories(flipbook-tool-common PUBLIC ..)
target_link_libraries(flipbook-tool-common PUBLIC flipbook::sprite)
