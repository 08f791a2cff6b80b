# recs_generate(<target> HEADERS <header>... [OUTPUT <name>] [PREGENERATED <file>] [OPTIONS <flag>...])
#
# docs/cmake.md is the manual. Each call has a custom target of its own, because a custom command
# alone serves only targets of the directory that declares it.

include_guard(GLOBAL)
cmake_policy(VERSION 3.22...3.31)

include("${CMAKE_CURRENT_LIST_DIR}/recs_flags.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/recs_inputs.cmake")

function(recs_generate target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "OUTPUT;PREGENERATED" "HEADERS;OPTIONS")
    _recs_check_arguments()
    _recs_warn_of_ignored_options()
    get_target_property(aliased ${target} ALIASED_TARGET)
    if(aliased)
        set(target ${aliased})
    endif()

    set(headers "")
    foreach(header IN LISTS arg_HEADERS)
        cmake_path(ABSOLUTE_PATH header NORMALIZE)
        list(APPEND headers "${header}")
    endforeach()
    if(NOT arg_OUTPUT)
        list(GET headers 0 first)
        cmake_path(GET first STEM LAST_ONLY stem)
        set(arg_OUTPUT "${stem}.recs.h")
    endif()

    get_property(outputs TARGET ${target} PROPERTY RECS_OUTPUTS)
    if(arg_OUTPUT IN_LIST outputs)
        message(FATAL_ERROR "recs_generate: ${target} already generates ${arg_OUTPUT}; give this call another OUTPUT")
    endif()
    set_property(TARGET ${target} APPEND PROPERTY RECS_OUTPUTS "${arg_OUTPUT}")
    list(LENGTH outputs earlier_calls)
    set(step ${target}_recs)
    if(earlier_calls)
        string(APPEND step _${earlier_calls})
    endif()

    set(folder "${CMAKE_CURRENT_BINARY_DIR}/${target}.recs")
    get_property(multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
    if(multi_config)
        string(APPEND folder "/$<CONFIG>")
    endif()
    set(output "${folder}/${arg_OUTPUT}")
    set(flags_file "${output}.flags")

    _recs_find_generator(generator)
    if(arg_PREGENERATED)
        cmake_path(ABSOLUTE_PATH arg_PREGENERATED NORMALIZE)
        _recs_add_pregenerated_step("${arg_PREGENERATED}")
    else()
        _recs_add_generating_step()
    endif()

    add_dependencies(${target} ${step})
    _recs_use(${target} INCLUDE_DIRECTORIES "$<BUILD_INTERFACE:${folder}>")
    _recs_use(${target} LINK_LIBRARIES recs::recs)

    if(NOT earlier_calls)
        _recs_make_listed_headers_first(${target})
    endif()
    # The rest waits until every directory is read, to see what is set after this call.
    set_target_properties(${step} PROPERTIES RECS_TARGET ${target} RECS_FLAGS_FILE "${flags_file}"
                          RECS_OPTIONS "${arg_OPTIONS}")
    cmake_language(EVAL CODE "cmake_language(DEFER DIRECTORY [[${CMAKE_SOURCE_DIR}]] CALL _recs_finish ${step})")
endfunction()

# These would change what the step reads or writes, so they never reach recs-gen as its own. It is no
# error, because projects that pass them must keep building.
function(_recs_warn_of_ignored_options)
    foreach(option IN LISTS arg_OPTIONS)
        if(option MATCHES "^(SHELL:|\\$<.*:)?(--(emit|check|depfile|arguments|help|version)|-o)($|[ =>])")
            message(WARNING "recs_generate: OPTIONS takes --explain, --werror and compiler flags, and ignores "
                            "${CMAKE_MATCH_2}; for that, run recs-gen itself, where -p <build folder> gives it your flags")
        endif()
    endforeach()
endfunction()

function(_recs_check_arguments)
    if(NOT TARGET ${target})
        set(fault "there is no target named ${target}; call add_executable or add_library first")
    elseif(DEFINED arg_UNPARSED_ARGUMENTS)
        set(fault "unknown argument ${arg_UNPARSED_ARGUMENTS}; headers go after HEADERS")
    elseif(NOT arg_HEADERS)
        set(fault "HEADERS needs at least one header")
    elseif(arg_KEYWORDS_MISSING_VALUES MATCHES "OUTPUT|PREGENERATED")
        set(fault "${CMAKE_MATCH_0} needs a value")
    elseif(IS_ABSOLUTE "${arg_OUTPUT}" OR arg_OUTPUT MATCHES "(^|/)\\.\\./")
        set(fault "OUTPUT is the name to #include, such as game.recs.h; to keep the file elsewhere, use PREGENERATED")
    else()
        return()
    endif()
    message(FATAL_ERROR "recs_generate: ${fault}")
endfunction()

# Empty when there is none.
function(_recs_find_generator result)
    set(${result} "" PARENT_SCOPE)
    if(RECS_GEN_EXECUTABLE)
        find_program(recs_host_tool NAMES "${RECS_GEN_EXECUTABLE}" NO_CACHE NO_CMAKE_FIND_ROOT_PATH)
        if(NOT recs_host_tool)
            message(FATAL_ERROR "recs_generate: RECS_GEN_EXECUTABLE is ${RECS_GEN_EXECUTABLE}, which is not a program")
        endif()
        set(${result} "${recs_host_tool}" PARENT_SCOPE)
    elseif(TARGET recs::recs-gen)
        # One that is built with a cross compiler cannot run here.
        get_target_property(installed recs::recs-gen IMPORTED)
        if(installed OR NOT CMAKE_CROSSCOMPILING)
            set(${result} "$<TARGET_FILE:recs::recs-gen>" PARENT_SCOPE)
        endif()
    endif()
endfunction()

# What a step must end with for the next build to do nothing.
function(_recs_settling_commands result file)
    set(commands "")
    if(NOT CMAKE_GENERATOR MATCHES "Ninja")
        # recs-gen leaves an unchanged file alone, and only Ninja remembers that it ran.
        list(APPEND commands COMMAND "${CMAKE_COMMAND}" -E touch "${file}")
    endif()
    if(CMAKE_GENERATOR MATCHES "Makefiles")
        # CMake only ever adds to this list, so a deleted header would stay a dependency.
        list(APPEND commands COMMAND "${CMAKE_COMMAND}" -E rm -f "CMakeFiles/${step}.dir/compiler_depend.internal")
    endif()
    set(${result} "${commands}" PARENT_SCOPE)
endfunction()

function(_recs_add_generating_step)
    if(NOT generator)
        message(FATAL_ERROR
            "recs_generate: there is no recs-gen to generate ${arg_OUTPUT} with. Build recs with "
            "RECS_BUILD_GENERATOR=ON, or set RECS_GEN_EXECUTABLE to one that runs on this machine (as "
            "cross-compiling needs), or check the header in and name it with PREGENERATED.")
    endif()
    _recs_settling_commands(settle "${output}")
    add_custom_command(
        OUTPUT "${output}"
        COMMAND "${generator}" ${headers} -o "${output}" --depfile "${output}.d" --arguments "${flags_file}"
        ${settle}
        DEPENDS "${generator}" ${headers} "${flags_file}"
        DEPFILE "${output}.d"
        COMMENT "Generating ${arg_OUTPUT} for ${target}"
        VERBATIM)
    add_custom_target(${step} DEPENDS "${output}")
endfunction()

function(_recs_add_pregenerated_step file)
    set(update "")
    if(generator)
        set(update ${target}_recs_update)
        add_custom_target(${step}_update
            COMMAND "${generator}" ${headers} -o "${file}" --arguments "${flags_file}"
            DEPENDS "${generator}"
            COMMENT "Updating ${file}"
            VERBATIM)
        # The first call's target stands for all of them.
        if(NOT TARGET ${update})
            add_custom_target(${update})
        endif()
        if(NOT update STREQUAL "${step}_update")
            add_dependencies(${update} ${step}_update)
        endif()
    endif()

    # Forwarding keeps the checked-in file's neighbours off the include path.
    cmake_path(GET file FILENAME own_name)
    foreach(name IN ITEMS "${arg_OUTPUT}" "${own_name}")
        file(GENERATE OUTPUT "${folder}/${name}" CONTENT "#include \"${file}\"\n")
        if(own_name STREQUAL arg_OUTPUT)
            break()
        endif()
    endforeach()

    set(scripts "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
    _recs_settling_commands(settle "${output}.checked")
    add_custom_command(
        OUTPUT "${output}.checked"
        COMMAND "${CMAKE_COMMAND}" "-DGENERATED=${file}" "-DHEADERS=${headers}" "-DFLAGS_FILE=${flags_file}"
                "-DSTAMP=${output}.checked" "-DBUILD_DIR=${CMAKE_BINARY_DIR}" "-DUPDATE_TARGET=${update}"
                -P "${scripts}/recs_check.cmake"
        ${settle}
        DEPENDS ${headers} "${flags_file}" "${scripts}/recs_check.cmake" "${scripts}/recs_fingerprint.cmake"
        DEPFILE "${output}.checked.d"
        COMMENT "Checking that ${own_name} is up to date"
        VERBATIM)
    add_custom_target(${step} DEPENDS "${output}.checked")
endfunction()

# Sets the properties directly, since target_link_libraries() refuses to mix its two signatures.
function(_recs_use target property value)
    get_target_property(type ${target} TYPE)
    if(NOT type STREQUAL "INTERFACE_LIBRARY")
        set_property(TARGET ${target} APPEND PROPERTY ${property} "${value}")
    endif()
    set_property(TARGET ${target} APPEND PROPERTY INTERFACE_${property} "${value}")
endfunction()

function(_recs_finish step)
    get_target_property(target ${step} RECS_TARGET)
    get_target_property(flags_file ${step} RECS_FLAGS_FILE)
    get_property(options TARGET ${step} PROPERTY RECS_OPTIONS)
    _recs_write_flags(${target} "${flags_file}" "${options}")
    _recs_wait_for_inputs(${step} ${target})
endfunction()
