# flipbook-fuzz-<reader> for each reader. Building them also writes their seeds to <build>/corpus/<reader>/.
add_library(flipbook-fuzzing STATIC Fuzzing.cpp)
flipbook_configure(flipbook-fuzzing)
flipbook_use_internal(flipbook-fuzzing support images sheet sprite formats)
target_link_libraries(flipbook-fuzzing PUBLIC flipbook-makers)

add_executable(flipbook-write-seeds WriteSeeds.cpp)
target_link_libraries(flipbook-write-seeds PRIVATE flipbook-makers)
add_custom_target(flipbook-fuzzers ALL COMMAND flipbook-write-seeds "${PROJECT_BINARY_DIR}/corpus")

foreach(reader aseprite aseprite-json texturepacker sparrow libgdx tiled godot sheet-file gif apng grid folder map)
    add_executable(flipbook-fuzz-${reader} Target.cpp)
    target_compile_definitions(flipbook-fuzz-${reader} PRIVATE "FLIPBOOK_READER=\"${reader}\"")
    target_link_libraries(flipbook-fuzz-${reader} PRIVATE flipbook-fuzzing)
    target_link_options(flipbook-fuzz-${reader} PRIVATE -fsanitize=fuzzer)
    add_dependencies(flipbook-fuzzers flipbook-fuzz-${reader})
endforeach()
