# Runs DEMO with ARGUMENTS, parted by spaces, and fails unless it exits with CODE and prints something matching SAYS.
# If PICTURE is given, the run must also write that PNG file, and with SIZE as WxH it must be that large.
separate_arguments(arguments UNIX_COMMAND "${ARGUMENTS}")
if(PICTURE)
    file(REMOVE "${PICTURE}")
    list(APPEND arguments --screenshot "${PICTURE}")
endif()

execute_process(COMMAND ${EMULATOR} "${DEMO}" ${arguments} RESULT_VARIABLE code OUTPUT_VARIABLE said ERROR_VARIABLE said)
if(NOT code STREQUAL CODE OR NOT said MATCHES "${SAYS}")
    message(FATAL_ERROR "Expected exit code ${CODE} and \"${SAYS}\", but got ${code} and:\n${said}")
endif()

if(PICTURE)
    file(READ "${PICTURE}" signature OFFSET 1 LIMIT 3 HEX)
    if(NOT signature STREQUAL "504e47")
        message(FATAL_ERROR "${PICTURE} is no PNG file")
    endif()
endif()

if(SIZE)
    file(READ "${PICTURE}" width OFFSET 16 LIMIT 4 HEX)
    file(READ "${PICTURE}" height OFFSET 20 LIMIT 4 HEX)
    math(EXPR width "0x${width}")
    math(EXPR height "0x${height}")
    if(NOT "${width}x${height}" STREQUAL SIZE)
        message(FATAL_ERROR "${PICTURE} is ${width}x${height}, not ${SIZE}")
    endif()
endif()
