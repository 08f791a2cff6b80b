# Compares what recs-gen gives for HEADER with the NAME.recs.h beside it. RECS_UPDATE_EXPECTED=1 rewrites it.
cmake_path(REPLACE_EXTENSION HEADER .recs.h OUTPUT_VARIABLE expected)
set(mode --check)
if("$ENV{RECS_UPDATE_EXPECTED}" STREQUAL "1")
    set(mode "")
endif()
execute_process(COMMAND "${GENERATOR}" --werror ${mode} -o "${expected}" "${HEADER}" COMMAND_ERROR_IS_FATAL ANY)
