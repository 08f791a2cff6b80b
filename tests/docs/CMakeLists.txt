# Builds every ```cpp block of README.md and docs/*.md. The target `docs_tests` builds them all, and
# `docs_<page>` those of one page. A block is one of these:
#
# A file          Its first line is `// game.h` or `// main.cpp`, any name will do. The files of a page
#                 form a program: the headers go through recs-gen, and if there is a main() it is run and
#                 must return 0. A header after a source, or under a name already used, starts a new
#                 program. A source under a name already used starts one with the same headers.
# Declarations    It has a `[[recs::` in it, or the fence is ```cpp declarations. It is added to the
#                 namespace of the program's schema and goes through recs-gen, after the page's earlier
#                 declarations. Without a schema on the page, `game::Schema` is supplied.
# Statements      Anything else. They are compiled, not run, in a function inside that namespace, and
#                 see `scene`, all the declarations, and the variables of earlier blocks.
# ```cpp alone    Declarations that see nothing else on the page, and that nothing else sees.
# ```cpp imgui    Statements that stand alone, and are skipped where Dear ImGui is missing.
# ```cpp error=N  Like `alone`, and recs-gen must report the error or warning named N.
# ```cpp entt     A whole program for EnTT, which is run and must return 0. It is skipped where EnTT is
#                 missing, and without RECS_SLOW_TESTS.
#
# A ```text output or ```json output block holds the last lines that the program above it prints. If an
# `entt` block comes between them, that must print the same.
#
# #include lines may stand in any block. A block that readers need not see goes between a line
# `<!-- cpp` and a line `-->`. Text that is not meant to compile takes another fence, such as ```text.

include(blocks.cmake)
include(programs.cmake)

# Excerpts declare more than they use.
if(NOT MSVC)
    add_compile_options(-Wno-unused -Wno-unused-parameter -Wno-unused-result)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS OFF)

find_package(EnTT 3.16 QUIET)

add_custom_target(docs_tests)
file(GLOB pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/docs/*.md")
foreach(page IN LISTS pages)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${page}")
    add_page("${page}")
endforeach()

add_test(NAME docs_check_links
         COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" -P "${CMAKE_CURRENT_SOURCE_DIR}/check_links.cmake")
add_test(NAME docs_check_entt_names
         COMMAND "${CMAKE_COMMAND}" "-DPAGE=${PROJECT_SOURCE_DIR}/docs/migrating.md"
                 -P "${CMAKE_CURRENT_SOURCE_DIR}/check_entt_names.cmake")
set_tests_properties(docs_check_links docs_check_entt_names PROPERTIES LABELS docs)
