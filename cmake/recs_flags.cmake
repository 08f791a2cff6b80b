# Writes what a target is compiled with as a file for `recs-gen --arguments`, one argument to a line.
#
# It is a file and not a command line because only file(GENERATE) can evaluate $<COMPILE_LANGUAGE:CXX>,
# and because it is rewritten only when it changes, which makes it a dependency like any other.

function(_recs_write_flags target file options)
    get_target_property(type ${target} TYPE)
    get_target_property(directory ${target} SOURCE_DIR)
    set(side "")
    if(type STREQUAL "INTERFACE_LIBRARY")
        set(side INTERFACE_)
    endif()

    _recs_toolchain_flags(toolchain)
    _recs_directory_flags(directory_flags "${directory}")
    _recs_standard_flag(standard ${target} "${side}")
    set(includes "$<TARGET_PROPERTY:${target},${side}INCLUDE_DIRECTORIES>")
    foreach(implicit IN LISTS CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES)
        # Naming one of these would move it ahead of the C++ library, which breaks #include_next.
        string(REGEX REPLACE "[][+.*?^$()|]" "\\\\\\0" pattern "${implicit}")
        set(includes "$<FILTER:${includes},EXCLUDE,^${pattern}/?$>")
    endforeach()
    _recs_lines(includes -I "${includes}")
    _recs_lines(definitions -D "$<TARGET_PROPERTY:${target},${side}COMPILE_DEFINITIONS>")
    _recs_lines(compile_options "" "$<TARGET_PROPERTY:${target},${side}COMPILE_OPTIONS>")
    # The generator's own options go before `--`. After it they would be dropped as unknown compiler flags.
    set(own "--explain|--werror")
    _recs_lines(own_options "" "$<FILTER:${options},INCLUDE,^(${own})$>")
    _recs_lines(extra_flags "" "$<FILTER:${options},EXCLUDE,^(${own}|--)$>")
    _recs_lines(toolchain "" "${toolchain}")
    _recs_target_flags(target_flags ${target} "${side}")

    string(CONCAT content "${own_options}--\n" "${includes}" "${definitions}" "${directory_flags}" "${standard}"
           "${compile_options}" "${target_flags}" "${extra_flags}" "${toolchain}")
    file(GENERATE OUTPUT "${file}" CONTENT "${content}" CONDITION "$<COMPILE_LANGUAGE:CXX>" TARGET ${target})
endfunction()

# One line for each element that is not empty once generator expressions are evaluated.
function(_recs_lines result prefix list)
    set(${result} "$<$<NOT:$<STREQUAL:$<JOIN:${list},>,>>:${prefix}$<JOIN:${list},\n${prefix}>\n>" PARENT_SCOPE)
endfunction()

function(_recs_shell_line result flags)
    string(REPLACE ">" "$<ANGLE-R>" flags "${flags}")
    set(${result} "SHELL:${flags}\n" PARENT_SCOPE)
endfunction()

function(_recs_directory_flags result directory)
    get_directory_property(flags DIRECTORY "${directory}" DEFINITION CMAKE_CXX_FLAGS)
    _recs_shell_line(lines "${flags}")
    get_directory_property(build_type DIRECTORY "${directory}" DEFINITION CMAKE_BUILD_TYPE)
    set(configs ${CMAKE_CONFIGURATION_TYPES} ${build_type})
    list(REMOVE_DUPLICATES configs)
    foreach(config IN LISTS configs)
        string(TOUPPER "${config}" upper)
        get_directory_property(flags DIRECTORY "${directory}" DEFINITION CMAKE_CXX_FLAGS_${upper})
        _recs_shell_line(line "${flags}")
        string(APPEND lines "$<$<CONFIG:${config}>:${line}>")
    endforeach()
    set(${result} "${lines}" PARENT_SCOPE)
endfunction()

function(_recs_standard_flag result target side)
    set(standard 20)
    foreach(newer IN ITEMS 23 26)
        set(by_feature "$<IN_LIST:cxx_std_${newer},$<TARGET_PROPERTY:${target},${side}COMPILE_FEATURES>>")
        set(by_property "$<STREQUAL:$<TARGET_PROPERTY:${target},CXX_STANDARD>,${newer}>")
        set(standard "$<IF:$<OR:${by_feature},${by_property}>,${newer},${standard}>")
    endforeach()
    get_property(extensions TARGET ${target} PROPERTY CXX_EXTENSIONS)
    set(dialect c++)
    if(NOT MSVC AND (extensions OR "${extensions}" STREQUAL ""))
        set(dialect gnu++)
    endif()
    set(${result} "-std=${dialect}${standard}\n" PARENT_SCOPE)
endfunction()

# What CMake adds by itself: COMPILE_FLAGS, a shared library's export symbol, and the precompiled
# headers, which a header may rely on without including them.
function(_recs_target_flags result target side)
    set(lines "SHELL:$<TARGET_GENEX_EVAL:${target},$<TARGET_PROPERTY:${target},COMPILE_FLAGS>>\n")

    get_target_property(type ${target} TYPE)
    if(type MATCHES "^(SHARED|MODULE)_LIBRARY$")
        get_target_property(symbol ${target} DEFINE_SYMBOL)
        if(symbol MATCHES "-NOTFOUND$")
            string(MAKE_C_IDENTIFIER "${target}_EXPORTS" symbol)
        endif()
        _recs_lines(symbol -D "${symbol}")
        string(APPEND lines "${symbol}")
    endif()

    get_target_property(owner ${target} PRECOMPILE_HEADERS_REUSE_FROM)
    if(NOT owner)
        set(owner ${target})
    endif()
    _recs_lines(precompiled --precompiled= "$<TARGET_PROPERTY:${owner},${side}PRECOMPILE_HEADERS>")
    set(${result} "${lines}${precompiled}" PARENT_SCOPE)
endfunction()

# When cross-compiling, libclang must see the target's macros, widths and system headers.
function(_recs_toolchain_flags result)
    set(flags "")
    if(CMAKE_SYSROOT)
        list(APPEND flags "--sysroot=${CMAKE_SYSROOT}")
    elseif(APPLE AND IS_DIRECTORY "${CMAKE_OSX_SYSROOT}")
        list(APPEND flags -isysroot "${CMAKE_OSX_SYSROOT}")
    endif()

    set(triple "${CMAKE_CXX_COMPILER_TARGET}")
    if(CMAKE_CROSSCOMPILING AND NOT triple AND NOT MSVC)
        execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -dumpmachine OUTPUT_VARIABLE triple
                        OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
    endif()
    if(triple)
        list(APPEND flags "--target=${triple}")
    endif()

    if(CMAKE_CROSSCOMPILING AND CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES AND NOT MSVC)
        # Clang's built-in headers belong between the C++ library and the C library.
        list(APPEND flags -nostdlibinc)
        foreach(directory IN LISTS CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES)
            if(directory MATCHES "/c\\+\\+(/|$)")
                list(APPEND flags -isystem "${directory}")
            else()
                list(APPEND flags -idirafter "${directory}")
            endif()
        endforeach()
    endif()
    set(${result} "${flags}" PARENT_SCOPE)
endfunction()
