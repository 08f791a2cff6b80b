# Settings for working on recs itself, which a project that merely uses it never sees.

# ./dev turns it on. Someone who only installs recs must not be stopped by a newer compiler's warning.
option(RECS_WERROR "Treat compiler warnings in recs's own code as errors" OFF)

get_property(multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
if(NOT multi_config AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

if(NOT CMAKE_CXX_STANDARD)
    set(CMAKE_CXX_STANDARD 20)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(MSVC)
    add_compile_options(/W4 /permissive- /utf-8 $<$<BOOL:${RECS_WERROR}>:/WX>)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wconversion $<$<BOOL:${RECS_WERROR}>:-Werror>)
endif()

# clang-tidy needs each source to have a command of its own, so ./dev lint turns it off.
option(RECS_BATCHES "Compile the sources of the largest targets several at a time" ON)

find_program(RECS_CCACHE ccache)
if(RECS_CCACHE AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${RECS_CCACHE}")
endif()
