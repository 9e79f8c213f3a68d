# The window of `flipbook edit` and `flipbook view`.
add_library(flipbook-window STATIC)
flipbook_configure(flipbook-window)
target_link_libraries(flipbook-window PUBLIC flipbook::maps flipbook-edit)
if(NOT FLIPBOOK_WITH_WINDOW)
    target_sources(flipbook-window PRIVATE NoWindow.cpp)
    return()
endif()

set(imgui_sources imgui.cpp imgui_draw.cpp imgui_stdlib.cpp imgui_tables.cpp imgui_widgets.cpp)
list(TRANSFORM imgui_sources PREPEND "${FLIPBOOK_IMGUI_FOLDER}/")
add_library(flipbook-imgui STATIC ${imgui_sources})
flipbook_configure(flipbook-imgui)
target_include_directories(flipbook-imgui SYSTEM PUBLIC "${FLIPBOOK_IMGUI_FOLDER}")
# With wide characters, a name may have an emoji.
target_compile_definitions(flipbook-imgui PUBLIC IMGUI_DEFINE_MATH_OPERATORS= IMGUI_DISABLE_DEBUG_TOOLS
    IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_OBSOLETE_FUNCTIONS IMGUI_USE_WCHAR32)
target_compile_options(flipbook-imgui PRIVATE -w ${FLIPBOOK_EDITOR_OPTIONS}
    $<$<BOOL:${FLIPBOOK_SANITIZE}>:-fno-sanitize=all>)

target_sources(flipbook-window PRIVATE
    Actions.cpp
    Editor.cpp
    Keys.cpp
    MapViewer.cpp
    Session.cpp
    Window.cpp
    backend/Fonts.cpp
    backend/Input.cpp
    backend/Render.cpp
    backend/Screen.cpp
    panels/Bars.cpp
    panels/Carrying.cpp
    panels/ClipPanel.cpp
    panels/DataTable.cpp
    panels/Inspector.cpp
    panels/ItemFields.cpp
    panels/Prompts.cpp
    panels/RulesTable.cpp
    panels/SheetPanel.cpp
    stage/Camera.cpp
    stage/ClipStage.cpp
    stage/ItemPainting.cpp
    stage/ItemTools.cpp
    stage/Pictures.cpp
    stage/SheetStage.cpp
    timeline/Lanes.cpp
    timeline/Timeline.cpp
    timeline/Transport.cpp
    widgets/Theme.cpp
    widgets/Widgets.cpp)
target_link_libraries(flipbook-window PUBLIC flipbook-imgui flipbook-ui)
target_compile_options(flipbook-window PRIVATE ${FLIPBOOK_EDITOR_OPTIONS})
