# Compiles every cpp block of the manual. A page's blocks share one function, so each can use what came before, and
# Surroundings.hpp declares what they take for granted. A block with a main() is compiled by itself.
#
# A word after the language marks a block. "global" goes outside that function, into PAGE.inc, and "sfml2" and "sfml3"
# are for that version alone. Any other word names a block that the tests use: cpp goes into PAGE_WORD.inc, and jsonc
# and text into art/WORD.flipbook and art/WORD.txt, beside the images that the manual uses.
file(GLOB pages CONFIGURE_DEPENDS "${flipbook_SOURCE_DIR}/README.md" "${flipbook_SOURCE_DIR}/docs/*.md")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pages})

# Leaves a file that has not changed alone, so that it is not compiled again.
function(write_generated name content)
    file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/${name}.new" "${content}")
    file(COPY_FILE "${CMAKE_CURRENT_BINARY_DIR}/${name}.new" "${CMAKE_CURRENT_BINARY_DIR}/${name}" ONLY_IF_DIFFERENT)
endfunction()

foreach(image docs/tutorial/idle.png docs/tutorial/run.png docs/tutorial/attack.png
              demo/art/hero.aseprite demo/art/arena/hero.png demo/art/arena/armour.png)
    get_filename_component(name "${image}" NAME)
    configure_file("${flipbook_SOURCE_DIR}/${image}" art/${name} COPYONLY)
endforeach()

set(ending_of_jsonc flipbook)
set(ending_of_text txt)
set(fragments "#include \"Surroundings.hpp\"\n")
set(sources fragments.cpp)
foreach(page IN LISTS pages)
    get_filename_component(name "${page}" NAME_WE)
    string(MAKE_C_IDENTIFIER "${name}" name)
    file(READ "${page}" text)
    set(globals "")
    set(statements "")
    set(braces "")
    while(text MATCHES "```(cpp|jsonc|text) ?([a-z0-9]*)\r?\n([^`]*)```(.*)")
        set(language "${CMAKE_MATCH_1}")
        set(mark "${CMAKE_MATCH_2}")
        set(code "${CMAKE_MATCH_3}")
        set(text "${CMAKE_MATCH_4}")
        if(NOT language STREQUAL "cpp")
            if(NOT mark STREQUAL "")
                write_generated(art/${mark}.${ending_of_${language}} "${code}")
            endif()
        elseif(mark MATCHES "^sfml" AND NOT mark STREQUAL "sfml${FLIPBOOK_SFML_MAJOR}")
            continue()
        elseif(mark STREQUAL "global")
            string(APPEND globals "${code}")
        elseif(code MATCHES "int main\\(")
            write_generated(${name}_program.cpp "${code}")
            list(APPEND sources ${name}_program.cpp)
        else()
            string(REGEX REPLACE "#include [^\n]*" "" code "${code}")
            string(APPEND statements "{\n${code}")
            string(APPEND braces "}")
            if(NOT mark STREQUAL "")
                write_generated(${name}_${mark}.inc "${code}")
            endif()
        endif()
    endwhile()
    write_generated(${name}.inc "${globals}")
    string(APPEND fragments "namespace manual::${name}_page {\n#include \"${name}.inc\"\n"
                            "void run() {\n${statements}${braces}\n}\n}\n")
endforeach()
write_generated(fragments.cpp "${fragments}")

list(TRANSFORM sources PREPEND "${CMAKE_CURRENT_BINARY_DIR}/")
add_library(manual-code OBJECT ${sources})
target_include_directories(manual-code PRIVATE . "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(manual-code PRIVATE flipbook::flipbook)
target_compile_options(manual-code PRIVATE -w $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

flipbook_add_tests(manual-tests SOURCES ManualTest.cpp TopDownHeroTest.cpp TutorialTest.cpp LIBRARIES flipbook::flipbook)

# pictures.sh runs this to draw the manual's moving pictures.
add_executable(manual-pictures Pictures.cpp)
flipbook_configure(manual-pictures)
flipbook_use_internal(manual-pictures support)
target_link_libraries(manual-pictures PRIVATE flipbook::flipbook)
target_compile_options(manual-pictures PRIVATE ${FLIPBOOK_UNOPTIMISED})

foreach(target manual-tests manual-pictures)
    target_include_directories(${target} SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
    target_compile_definitions(${target} PRIVATE FLIPBOOK_MANUAL="${CMAKE_CURRENT_BINARY_DIR}")
endforeach()
