# cmake -DPAGE=<migrating.md> -P check_entt_names.cmake
# Each name in the EnTT column of the page's tables is in one of its `entt` blocks, which are compiled.
cmake_minimum_required(VERSION 3.22)
include("${CMAKE_CURRENT_LIST_DIR}/blocks.cmake")

read_blocks("${PAGE}")
set(code "")
foreach(n RANGE 1 ${block_count})
    if(block_${n}_option STREQUAL "entt")
        string(APPEND code "${block_${n}_code}")
    endif()
endforeach()
string(REGEX REPLACE "//[^\n]*" "" code "${code}")

file(READ "${PAGE}" text)
string(REGEX REPLACE "[][;]" " " text "${text}")
string(REGEX MATCHALL "\n\\|[^|]*\\|[^|]*" cells "${text}")
list(TRANSFORM cells REPLACE "^\n\\|[^|]*\\|" "")
string(REGEX MATCHALL "`[^`]*`" spans "${cells}")
# Arguments stand for the reader's variables, and words with a capital for the reader's types.
string(REGEX REPLACE "\\([^)]*\\)" " " spans "${spans}")
string(REGEX MATCHALL "[A-Za-z_]+" names "${spans}")
list(FILTER names INCLUDE REGEX "^([a-z_]+|ENTT_.*)$")
list(REMOVE_DUPLICATES names)

if(NOT "registry" IN_LIST names)
    message(FATAL_ERROR "${PAGE}: EnTT is no longer the second column")
endif()
foreach(name IN LISTS names)
    if(NOT code MATCHES "[^A-Za-z0-9_]${name}[^A-Za-z0-9_]")
        message(SEND_ERROR "${PAGE}: a table names '${name}', which no entt block has")
    endif()
endforeach()
