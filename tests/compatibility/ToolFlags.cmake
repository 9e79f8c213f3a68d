# The command's flags that came with the sheet file. Add to this; never edit what is here.
function(run)
    execute_process(COMMAND "${TOOL}" ${ARGV} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
endfunction()

file(REMOVE_RECURSE tool-flags)
run(frames "${HERO}" -o tool-flags/hero)
execute_process(COMMAND "${TOOL}" inspect "${HERO}" --json OUTPUT_VARIABLE json COMMAND_ERROR_IS_FATAL ANY)
string(JSON layer GET "${json}" layers 0 path)
foreach(key IN ITEMS "clips;0;windows" directional_clips transitions)
    string(JSON length LENGTH "${json}" ${key})
endforeach()
run(inspect "${HERO}" --layer "${layer}" --hide-layer "${layer}" --limit fileBytes=1G --limit frames=100K --limit side=512
    --limit pixelBytes=64M --limit nesting=10 --limit items=100000)
run(init tool-flags/hero)
run(inspect tool-flags/hero.flipbook)
run(init "${HERO}" -o tool-flags/other.flipbook)
